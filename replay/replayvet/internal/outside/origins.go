package outside

import (
	"cmp"
	"fmt"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strings"

	"example.com/oncemore/replay/replayvet/internal/program"
	"golang.org/x/tools/go/ssa"
)

// origins finds the variables that the simulation reads, and that other code sets from the
// clock, a flag or the like. They are package-level, or captured by a function literal.
type origins struct {
	*checker
	writes    map[ssa.Value][]write     // By the variable, or the allocation, that they change.
	arguments map[ssa.Value][]ssa.Value // What is passed for each parameter and captured variable.
	seen      map[query]bool
}

// A write stores a value, or is a call that may.
type write struct {
	field *types.Var // The last that it selects, if any.
	value ssa.Value
	block *ssa.BasicBlock
}

// A query asks about a value, or only one field in it.
type query struct {
	value ssa.Value
	field *types.Var
}

// An origin is where a value comes into the program.
type origin struct {
	name string
	kind *kind
	pos  token.Pos
}

func newOrigins(c *checker) *origins {
	o := &origins{checker: c, writes: map[ssa.Value][]write{}, arguments: map[ssa.Value][]ssa.Value{}}
	for instruction := range program.Instructions[ssa.Instruction](c.All()...) {
		o.note(instruction)
	}
	return o
}

func (o *origins) note(instruction ssa.Instruction) {
	store := func(address, value ssa.Value) {
		root, field := placeOf(address)
		o.writes[root] = append(o.writes[root], write{field, value, instruction.Block()})
	}
	switch i := instruction.(type) {
	case *ssa.Store:
		store(i.Addr, i.Val)
	case *ssa.MapUpdate:
		store(i.Map, i.Value)
	case *ssa.MakeClosure:
		for index, v := range i.Fn.(*ssa.Function).FreeVars {
			o.arguments[v] = append(o.arguments[v], i.Bindings[index])
		}
	case *ssa.Call:
		callee := i.Call.StaticCallee()
		for index, arg := range i.Call.Args {
			if boxed, ok := arg.(*ssa.MakeInterface); ok {
				arg = boxed.X
			}
			switch _, loaded := arg.(*ssa.UnOp); {
			case callee != nil && callee.Blocks != nil:
				o.arguments[callee.Params[index]] = append(o.arguments[callee.Params[index]], i.Call.Args[index])
			case callee != nil && !loaded && program.IsKind[*types.Pointer](arg.Type()): // As in flag.IntVar(&speed, ...).
				store(arg, i)
			}
		}
	}
}

// placeOf follows fields, elements and pointers back to a variable or some other value, and gives the last field on the way.
func placeOf(v ssa.Value) (root ssa.Value, field *types.Var) {
	for {
		switch step := v.(type) {
		case *ssa.FieldAddr:
			v, field = step.X, cmp.Or(field, program.FieldOf(step))
		case *ssa.IndexAddr:
			v = step.X
		case *ssa.Slice:
			v = step.X
		case *ssa.UnOp:
			if step.Op != token.MUL {
				return v, field
			}
			v = step.X
		default:
			return v, field
		}
	}
}

// check reports f's first read of each such variable.
func (o *origins) check(f *program.Func) {
	reported := map[ssa.Value]bool{}
	var loads []*ssa.UnOp
	for load := range program.Instructions[*ssa.UnOp](f.Function) {
		if root, _ := placeOf(load); o.outlives(root) && !onlySelectsFields(load) && !isGlobalGenerator(root, load.Type()) {
			loads = append(loads, load)
		}
	}
	slices.SortFunc(loads, func(a, b *ssa.UnOp) int { return int(positionOf(a) - positionOf(b)) })
	for _, load := range loads {
		root, field := placeOf(load)
		o.seen = map[query]bool{}
		from := o.originOf(root, field)
		if from == nil || reported[root] || from.kind == file && holdsAssets(root.Type(), map[types.Type]bool{}) {
			continue
		}
		reported[root] = true
		subject := from.name
		if variables[root.String()] == nil {
			at := o.Fset.Position(from.pos)
			subject = fmt.Sprintf("%s is set from %s (%s:%d), which", root.Name(), from.name, filepath.Base(at.Filename), at.Line)
		}
		o.report(f, positionOf(load), "%s %s; put the value in the setup", subject, from.kind.does)
	}
}

// positionOf returns where a variable is read. Some loads have no position, but what uses them has.
func positionOf(load *ssa.UnOp) token.Pos {
	for _, instruction := range load.Block().Instrs[slices.Index(load.Block().Instrs, ssa.Instruction(load)):] {
		if instruction.Pos().IsValid() {
			return instruction.Pos()
		}
	}
	return load.Parent().Pos()
}

// outlives reports whether v is a variable that was there before the simulation started.
func (o *origins) outlives(v ssa.Value) bool {
	switch v := v.(type) {
	case *ssa.Global:
		return true
	case *ssa.FreeVar:
		return o.Reached(v.Parent().Parent()) == nil || slices.ContainsFunc(o.arguments[v], o.outlives)
	}
	return false
}

// onlySelectsFields reports whether a pointer is loaded only to select a field, whose own load is then checked.
func onlySelectsFields(load *ssa.UnOp) bool {
	return !slices.ContainsFunc(*load.Referrers(), func(user ssa.Instruction) bool {
		_, selects := user.(*ssa.FieldAddr)
		return !selects
	})
}

// isGlobalGenerator reports whether a value is a generator in a package-level variable.
// To draw from one is to write to it, which another rule finds.
func isGlobalGenerator(root ssa.Value, t types.Type) bool {
	_, global := root.(*ssa.Global)
	return global && strings.Contains(t.String(), "math/rand")
}

// holdsAssets reports whether t leads to pictures, sounds or fonts, which games load from files and worlds only point to.
func holdsAssets(t types.Type, seen map[types.Type]bool) bool {
	if seen[t] {
		return false
	}
	seen[t] = true
	if named, ok := types.Unalias(t).(*types.Named); ok && named.Obj().Pkg() != nil {
		if path := named.Obj().Pkg().Path(); strings.HasPrefix(path, ebiten) || path == "golang.org/x/image/font" || path == "image" && types.IsInterface(t) {
			return true
		}
	}
	switch t := t.Underlying().(type) {
	case interface{ Elem() types.Type }:
		return holdsAssets(t.Elem(), seen)
	case *types.Struct:
		return slices.ContainsFunc(slices.Collect(t.Fields()), func(v *types.Var) bool { return holdsAssets(v.Type(), seen) })
	}
	return false
}

// variables are those of the standard library that differ between runs.
var variables = map[string]*kind{"os.Args": flags, "os.Stdin": machine, "time.Local": machine, "crypto/rand.Reader": random}

// originOf works back from a value to something outside that it depends on, or returns nil.
func (o *origins) originOf(v ssa.Value, field *types.Var) *origin {
	root, selected := placeOf(v)
	loadedAt := v.Pos()
	if selected != nil && (field == nil || !composite(selected.Type())) {
		field = selected
	}
	if o.seen[query{root, field}] {
		return nil
	}
	o.seen[query{root, field}] = true
	var next []query
	for _, w := range o.writes[root] {
		_, global := root.(*ssa.Global)
		if global && o.Reached(w.block.Parent()) != nil { // Such a write is a finding of its own.
			continue
		}
		if w.field == nil || field == nil || w.field == field || composite(w.field.Type()) {
			next = append(next, query{w.value, field}, query{conditionOf(w.block), nil})
		}
	}
	switch v := root.(type) {
	case *ssa.Global:
		if k := variables[v.String()]; k != nil {
			return &origin{v.String(), k, loadedAt}
		}
	case *ssa.Parameter, *ssa.FreeVar:
		for _, arg := range o.arguments[v] {
			next = append(next, query{arg, field})
		}
	case *ssa.MakeClosure: // Its body is checked if it is called.
	case *ssa.Call:
		for _, fn := range o.listedCallees(v) {
			if k := o.kinds[fn]; k != sound && k != speaker && k != window && o.Reached(v.Parent()) == nil {
				return &origin{nameOf(fn), k, v.Pos()}
			}
		}
		next = append(next, o.inputsOf(v, field)...)
	case ssa.Instruction:
		for _, operand := range v.Operands(nil) {
			next = append(next, query{*operand, field})
		}
		if _, merges := v.(*ssa.Phi); merges {
			for _, block := range v.Block().Preds {
				next = append(next, query{conditionOf(block), nil})
			}
		}
	}
	for _, q := range next {
		if q.value == nil {
			continue
		}
		if from := o.originOf(q.value, q.field); from != nil {
			return from
		}
	}
	return nil
}

// inputsOf returns what a call's result depends on: what its callee returns, or with no source for that, its arguments.
func (o *origins) inputsOf(call *ssa.Call, field *types.Var) (inputs []query) {
	if callee := call.Call.StaticCallee(); callee != nil && callee.Blocks != nil {
		for exit := range program.Instructions[*ssa.Return](callee) {
			for _, v := range exit.Results {
				if !isError(v.Type()) {
					inputs = append(inputs, query{v, field}, query{conditionOf(exit.Block()), nil})
				}
			}
		}
		return inputs
	}
	for _, operand := range call.Operands(nil) {
		inputs = append(inputs, query{*operand, field})
	}
	return inputs
}

// conditionOf returns the condition on which a block runs, if it is a branch of an if or a switch that is not about an error.
func conditionOf(block *ssa.BasicBlock) ssa.Value {
	if !slices.Contains([]string{"if.then", "if.else", "switch.body"}, block.Comment) {
		return nil
	}
	condition := program.Condition(block.Preds[0])
	if comparison, ok := condition.(*ssa.BinOp); ok && isError(comparison.X.Type()) {
		return nil
	}
	return condition
}

func isError(t types.Type) bool { return t == types.Universe.Lookup("error").Type() }

// composite reports whether a value of type t may have fields in it.
func composite(t types.Type) bool { return !program.IsKind[*types.Basic](t) }
