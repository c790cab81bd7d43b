package program

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"
	"golang.org/x/tools/go/types/typeutil"
)

// A flow resolves calls by variable type analysis: it propagates functions and concrete types along
// assignments, with one node for each variable and for each field of a struct type.
// Package callgraph/vta does the same, but needs the body of every function. Without the standard
// library's it loses callbacks and iterators, and it cannot say what a field such as Game.Start holds.
type flow struct {
	prog *ssa.Program
	// whole is the flow of the whole program, if this one is of the simulation alone. Variables that outlive a call
	// take their contents from it, but parameters do not, so a helper that Draw also calls brings in nothing of Draw's.
	whole *flow

	funcs              []*ssa.Function
	callees, callbacks map[ssa.CallInstruction][]*ssa.Function

	added     map[*ssa.Function]bool
	nodes     map[any]*node // By an ssa.Value or one of the key types below.
	canonical *typeutil.Map
	work      []func()
}

type (
	fieldKey struct {
		of    types.Type
		index int
	}
	// resultKey is one of the values of a tuple, or of the results of a function.
	resultKey struct {
		of       ssa.Value
		index    int
		returned bool
	}
	// boxKey is what values of a concrete type hold while they are in interfaces.
	boxKey struct{ of types.Type }
	// poolKey is all that a package with no source was given to keep, such as the elements of a list.List.
	poolKey struct{ path string }
	// siteKey is all that one call gave to a function with no source.
	siteKey struct{ site ssa.CallInstruction }
)

// A label is what flows: a function, or the concrete type in an interface.
// The zero label is a function that a package with no source made, such as an iterator.
type label struct {
	fn *ssa.Function
	t  types.Type
}

// node has the labels of a variable. A pointer, slice, map or channel has those of its elements.
type node struct {
	labels   []label
	has      map[label]bool
	watchers []func(label)
}

// newFlow analyses the roots and all that they may call.
func newFlow(prog *ssa.Program, whole *flow, roots []*ssa.Function) *flow {
	f := &flow{
		prog: prog, whole: whole, added: map[*ssa.Function]bool{}, nodes: map[any]*node{}, canonical: new(typeutil.Map),
		callees: map[ssa.CallInstruction][]*ssa.Function{}, callbacks: map[ssa.CallInstruction][]*ssa.Function{},
	}
	if whole != nil {
		f.canonical = whole.canonical
	}
	for _, root := range roots {
		f.add(root)
		for _, param := range root.Params {
			f.inherit(param, f.node(param))
		}
	}
	for len(f.work) > 0 {
		next := f.work[0]
		f.work = f.work[1:]
		next()
	}
	return f
}

// canon returns one value for all identical types.
func (f *flow) canon(t types.Type) types.Type {
	if known, ok := f.canonical.At(t).(types.Type); ok {
		return known
	}
	f.canonical.Set(t, t)
	return t
}

func (f *flow) node(key any) *node {
	n := f.nodes[key]
	if n == nil {
		n = &node{}
		f.nodes[key] = n
		switch key := key.(type) {
		case *ssa.Function:
			f.put(n, label{fn: key})
		case *ssa.Global, *ssa.FreeVar, fieldKey, boxKey, poolKey:
			f.inherit(key, n)
		}
	}
	return n
}

func (f *flow) inherit(key any, n *node) {
	if f.whole != nil {
		for _, l := range f.whole.node(key).labels {
			f.put(n, l)
		}
	}
}

func (f *flow) put(n *node, l label) {
	if n.has[l] {
		return
	}
	if n.has == nil {
		n.has = map[label]bool{}
	}
	n.has[l] = true
	n.labels = append(n.labels, l)
	for _, watcher := range n.watchers {
		f.work = append(f.work, func() { watcher(l) })
	}
}

// watch calls watcher with each label that a node has or gains.
func (f *flow) watch(key any, watcher func(label)) {
	n := f.node(key)
	n.watchers = append(n.watchers, watcher)
	for _, l := range n.labels {
		f.work = append(f.work, func() { watcher(l) })
	}
}

// copy makes the labels of one node flow to another, if a value of type t can have any.
func (f *flow) copy(from, to any, t types.Type) {
	if _, constant := from.(*ssa.Const); !constant && holdsLabels(t, 0) {
		n := f.node(to)
		f.watch(from, func(l label) { f.put(n, l) })
	}
}

// assign is copy, but both ways for a type through which the original can be changed.
func (f *flow) assign(from, to any, t types.Type) {
	f.copy(from, to, t)
	if isAlias(t) {
		f.copy(to, from, t)
	}
}

// isAlias reports whether a value can be changed through a copy of it. An array may hold references.
func isAlias(t types.Type) bool { return isReference(t) || IsKind[*types.Array](t) }

// holdsLabels reports whether t is a function or an interface, or leads to one by way of anything but a field.
func holdsLabels(t types.Type, depth int) bool {
	const deepest = 8 // A type may be its own element.
	switch t := t.Underlying().(type) {
	case *types.Signature, *types.Interface:
		return true
	case *types.Map:
		return depth < deepest && (holdsLabels(t.Key(), depth+1) || holdsLabels(t.Elem(), depth+1))
	case interface{ Elem() types.Type }:
		return depth < deepest && holdsLabels(t.Elem(), depth+1)
	}
	return false
}

func (f *flow) field(of types.Type, index int) any {
	s := StructOf(of)
	if v := s.Field(index); v.Pkg() != nil && within(v.Pkg().Path(), "container") {
		return poolKey{v.Pkg().Path()}
	}
	return fieldKey{f.canon(s), index}
}

// result returns the node of one of an instruction's values.
func result(v ssa.Value, index int) any {
	if _, several := v.Type().(*types.Tuple); several {
		return resultKey{of: v, index: index}
	}
	return v
}

func (f *flow) add(fn *ssa.Function) {
	if f.added[fn] || fn.Blocks == nil {
		return
	}
	f.added[fn] = true
	f.funcs = append(f.funcs, fn)
	for instruction := range Instructions[ssa.Instruction](fn) {
		f.instruction(instruction)
		for _, operand := range instruction.Operands(nil) {
			if mentioned, ok := (*operand).(*ssa.Function); ok && f.whole == nil {
				f.add(mentioned)
			}
		}
	}
}

func (f *flow) instruction(instruction ssa.Instruction) {
	switch i := instruction.(type) {
	case ssa.CallInstruction:
		f.call(i)
	case *ssa.Return:
		for index, v := range i.Results {
			f.assign(v, resultKey{i.Parent(), index, true}, v.Type())
		}
	case *ssa.MakeClosure:
		f.copy(i.Fn, i, i.Type())
		for index, v := range i.Bindings {
			f.assign(v, i.Fn.(*ssa.Function).FreeVars[index], v.Type())
		}
	case *ssa.MakeInterface:
		t := f.canon(i.X.Type())
		f.put(f.node(i), label{t: t})
		f.assign(i.X, boxKey{t}, t)
	case *ssa.TypeAssert:
		if types.IsInterface(i.AssertedType) {
			f.copy(i.X, result(i, 0), i.AssertedType)
		} else {
			f.assign(boxKey{f.canon(i.AssertedType)}, result(i, 0), i.AssertedType)
		}
	case *ssa.Store:
		f.assign(i.Val, i.Addr, i.Val.Type())
	case *ssa.MapUpdate:
		f.assign(i.Key, i.Map, i.Key.Type())
		f.assign(i.Value, i.Map, i.Value.Type())
	case *ssa.Send:
		f.assign(i.X, i.Chan, i.X.Type())
	case *ssa.UnOp:
		if i.Op == token.MUL || i.Op == token.ARROW {
			f.element(i.X, i)
		}
	case *ssa.Lookup:
		f.element(i.X, i)
	case *ssa.Next:
		over := i.Iter.(*ssa.Range).X
		if m, ok := over.Type().Underlying().(*types.Map); ok {
			f.assign(over, result(i, 1), m.Key())
			f.assign(over, result(i, 2), m.Elem())
		}
	case *ssa.Extract:
		f.assign(result(i.Tuple, i.Index), i, i.Type())
	case *ssa.Field:
		f.assign(f.field(i.X.Type(), i.Field), i, i.Type())
	case *ssa.FieldAddr:
		f.assign(f.field(i.X.Type(), i.Field), i, i.Type())
	case *ssa.Phi, *ssa.Index, *ssa.IndexAddr, *ssa.Slice, *ssa.ChangeType, *ssa.ChangeInterface, *ssa.SliceToArrayPointer:
		v := i.(ssa.Value)
		for _, operand := range i.Operands(nil) {
			if *operand != nil && holdsLabels((*operand).Type(), 0) {
				f.assign(*operand, v, v.Type())
			}
		}
	}
}

// element notes that v, or the first of its values, comes out of a pointer, map or channel.
func (f *flow) element(of, v ssa.Value) {
	if container, ok := of.Type().Underlying().(interface{ Elem() types.Type }); ok {
		f.assign(of, result(v, 0), container.Elem())
	}
}

// funcsIn returns the functions that a value may be.
func (f *flow) funcsIn(v ssa.Value) (funcs []*ssa.Function) {
	for _, l := range f.node(v).labels {
		if l.fn != nil {
			funcs = append(funcs, l.fn)
		}
	}
	return funcs
}

// typesReturned returns the concrete types that fn's first result may have.
func (f *flow) typesReturned(fn *ssa.Function) (all []types.Type) {
	if t := fn.Signature.Results().At(0).Type(); !types.IsInterface(t) {
		return []types.Type{t}
	}
	for _, l := range f.node(resultKey{fn, 0, true}).labels {
		all = append(all, l.t)
	}
	return slices.DeleteFunc(all, func(t types.Type) bool { return t == nil })
}
