package program

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// implicitMethods has the methods that packages look for in a value of any type.
var implicitMethods = map[string][]string{
	"fmt":           {"String", "Error"},
	"log":           {"String", "Error"},
	"encoding/json": {"MarshalJSON", "MarshalText", "UnmarshalJSON", "UnmarshalText"},
}

// callsAfterStep recognises the methods whose argument runs once the step is over.
var callsAfterStep = isFunc(Library+"/replay/port", "Env.Sound", "Env.Live")

// call connects a call to each callee, as the flow finds them.
func (f *flow) call(site ssa.CallInstruction) {
	c := site.Common()
	switch builtin, _ := c.Value.(*ssa.Builtin); {
	case c.StaticCallee() != nil:
		f.connect(site, c.StaticCallee(), nil)
	case builtin == nil:
		f.watch(c.Value, func(l label) {
			switch {
			case c.IsInvoke():
				if fn := f.methodOf(l, c.Value.Type(), c.Method); fn != nil {
					f.connect(site, fn, l.t)
				}
			case l == label{}: // Such a function carries the labels of what it was made from.
				f.copy(c.Value, siteKey{site}, c.Value.Type())
				f.external(site, siteKey{site}, "")
			case l.fn != nil && types.Identical(l.fn.Signature, c.Signature()):
				f.connect(site, l.fn, nil)
			}
		})
	case builtin.Name() == "copy":
		f.copy(c.Args[1], c.Args[0], c.Args[0].Type())
	case builtin.Name() == "append" && site.Value() != nil:
		f.assign(c.Args[0], site.Value(), c.Args[0].Type())
		f.copy(c.Args[1], site.Value(), c.Args[0].Type())
	case builtin.Name() == "ssa:wrapnilchk":
		f.assign(c.Args[0], site.Value(), c.Args[0].Type())
	}
}

// methodOf returns a label's method, if the label is a type that implements the interface.
func (f *flow) methodOf(l label, face types.Type, m *types.Func) *ssa.Function {
	if l.t == nil || !types.AssignableTo(l.t, face) {
		return nil
	}
	return method(f.prog, l.t, m.Pkg(), m.Name())
}

// connect passes a call's arguments to a callee, and the results back. A call through an interface has a receiver.
func (f *flow) connect(site ssa.CallInstruction, callee *ssa.Function, receiver types.Type) {
	if slices.Contains(f.callees[site], callee) {
		return
	}
	f.callees[site] = append(f.callees[site], callee)
	if callee.Blocks == nil {
		path, _ := Name(callee.Object())
		switch {
		case callsAfterStep(callee), path == Engine+"/audio": // A player reads its stream on another goroutine.
		case callee.Signature.Recv() != nil && within(path, "container", "sync"):
			f.external(site, poolKey{path}, path)
		default:
			f.external(site, siteKey{site}, path)
		}
		return
	}
	params := f.enter(callee, receiver)
	for i, arg := range site.Common().Args {
		f.assign(arg, params[i], arg.Type())
	}
	if v := site.Value(); v != nil {
		for i := range callee.Signature.Results().Len() {
			f.assign(resultKey{callee, i, true}, result(v, i), callee.Signature.Results().At(i).Type())
		}
	}
}

// enter adds a function, and returns its parameters. If it is called through an interface, they are those after the receiver.
func (f *flow) enter(fn *ssa.Function, receiver types.Type) []*ssa.Parameter {
	f.add(fn)
	if receiver == nil || fn.Blocks == nil {
		return fn.Params
	}
	f.assign(boxKey{receiver}, fn.Params[0], receiver)
	return fn.Params[1:]
}

// external stands in for a callee with no source. That may call the functions and interfaces that it is handed,
// and may pass them, or return, anything that it was given. The pool is the node for all that.
func (f *flow) external(site ssa.CallInstruction, pool any, path string) {
	callBack := func(fn *ssa.Function, receiver types.Type) {
		if fn == nil || slices.Contains(f.callbacks[site], fn) {
			return
		}
		f.callbacks[site] = append(f.callbacks[site], fn)
		for _, param := range f.enter(fn, receiver) {
			f.emit(pool, param, param.Type())
		}
		for i := range fn.Signature.Results().Len() {
			f.copy(resultKey{fn, i, true}, pool, fn.Signature.Results().At(i).Type())
		}
	}
	for i, arg := range site.Common().Args {
		if !holdsLabels(arg.Type(), 0) {
			continue
		}
		f.copy(arg, pool, arg.Type())
		if i == 0 && isAlias(arg.Type()) && within(path, "maps", "slices") { // These may change their first argument.
			f.copy(pool, arg, arg.Type())
		}
		f.watch(arg, func(l label) {
			switch t := arg.Type().Underlying().(type) {
			case *types.Signature:
				if l.fn != nil && types.Identical(l.fn.Signature, t) && !isElement(site, t) {
					callBack(l.fn, nil)
				}
			case *types.Interface:
				for m := range t.Methods() {
					if !isElement(site, t) {
						callBack(f.methodOf(l, t, m), l.t)
					}
				}
			}
			for _, name := range implicitMethods[path] {
				if l.t != nil {
					callBack(method(f.prog, l.t, nil, name), l.t)
				}
			}
		})
	}
	if v := site.Value(); v != nil {
		results := site.Common().Signature().Results()
		for i := range results.Len() {
			f.emit(pool, result(v, i), results.At(i).Type())
		}
	}
}

// emit passes a value from a callee with no source, which may have made it, if it is a function.
func (f *flow) emit(pool, to any, t types.Type) {
	f.copy(pool, to, t)
	if IsKind[*types.Signature](t) {
		f.put(f.node(to), label{})
	}
}

// isElement reports whether an argument is only an element to a generic callee, as in slices.Contains(all, one).
func isElement(site ssa.CallInstruction, t types.Type) bool {
	callee := site.Common().StaticCallee()
	return callee != nil && slices.ContainsFunc(callee.TypeArgs(), func(arg types.Type) bool { return types.Identical(arg.Underlying(), t) })
}
