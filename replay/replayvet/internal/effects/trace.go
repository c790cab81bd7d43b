package effects

import (
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"
)

// places returns where a path from v may lead. It goes no further back than the values in stop.
func (a *analysis) places(v ssa.Value, path string, stop ...ssa.Value) []place {
	t := tracer{analysis: a, stop: stop, seen: map[place]bool{}}
	t.trace(v, path)
	return t.found
}

// A tracer follows a value back to its sources within one function.
type tracer struct {
	*analysis
	stop  []ssa.Value
	seen  map[place]bool
	found []place
}

func (t *tracer) trace(v ssa.Value, path string) {
	here := place{v, path}
	if t.seen[here] || isCyclic(path) || !fits(v.Type(), path) {
		return
	}
	t.seen[here] = true
	if is[*ssa.Const](v) || is[*ssa.Function](v) || t.holdsPlainFunction(v) && path != deref {
		return
	}
	if outlives(v) || slices.Contains(t.stop, v) {
		t.found = append(t.found, here)
		return
	}
	if from, longer, _ := operand(v, path); from != nil {
		t.trace(from, longer)
		return
	}
	if t.assigned(v, path) {
		return
	}
	switch v := v.(type) {
	case *ssa.FreeVar:
		t.found = append(t.found, place{v.Parent(), captured(v) + path})
	case *ssa.Phi:
		for _, edge := range v.Edges {
			t.trace(edge, path)
		}
	case *ssa.Call:
		t.returned(v, 0, path)
	case *ssa.Extract:
		t.returned(v.Tuple.(*ssa.Call), v.Index, path)
	case *ssa.MakeClosure: // What it captured was assigned, so the path is another function's.
	default:
		t.found = append(t.found, here)
	}
}

// holdsPlainFunction reports whether v is a package-level variable whose functions capture nothing.
func (t *tracer) holdsPlainFunction(v ssa.Value) bool {
	return is[*ssa.Global](v) && len(t.byRoot[v]) > 0 &&
		!slices.ContainsFunc(t.byRoot[v], func(s assignment) bool { return s.path != deref || !is[*ssa.Function](s.value) })
}

// fits reports whether a value of type t can have the field that path starts with.
// Paths from the wrong implementation of an interface end here.
func fits(t types.Type, path string) bool {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		t, path = pointer.Elem(), strings.TrimPrefix(path, deref)
	}
	fields, ok := t.Underlying().(*types.Struct)
	if !ok || path == "" {
		return true
	}
	for f := range fields.Fields() {
		if strings.HasPrefix(path, field(f)) {
			return true
		}
	}
	return false
}

// assigned follows what was assigned along a path from v, and reports whether anything was. Only the longest
// assignments count, so that a copy whose slice has been replaced no longer leads to the original.
func (t *tracer) assigned(v ssa.Value, path string) bool {
	longest := -1
	for _, s := range t.byRoot[v] {
		if _, ok := s.beyond(path); ok {
			longest = max(longest, len(s.path))
		}
	}
	for _, s := range t.byRoot[v] {
		if rest, ok := s.beyond(path); ok && len(s.path) == longest {
			t.trace(s.value, rest)
		}
	}
	return longest >= 0
}

// returned follows a path from one result of a call.
func (t *tracer) returned(call *ssa.Call, index int, path string) {
	name, args, callees := calleeName(call), call.Call.Args, t.callees(call)
	throughElement := strings.Count(path, deref) > 1
	fresh := len(callees) == 0
	switch {
	case name == "append" && throughElement:
		t.trace(args[0], path)
		t.trace(args[1], path)
		return
	case name == "append" && !clipped(args[0]), returnsItsArgument[name], copiesItsArgument[name] && throughElement:
		t.trace(args[0], path)
		fresh = name == "append" && is[*ssa.Const](args[0])
	case t.isOnce(call): // The result is the same every time, and so is part of the variable.
		t.trace(call.Call.Value, deref+"()"+path)
		return
	}
	for _, callee := range callees {
		for _, p := range t.results(callee, index, path) {
			if from := argument(call, p.root); from != nil {
				t.trace(from, p.path)
			} else {
				fresh = true
			}
		}
	}
	if fresh {
		t.found = append(t.found, place{call, path})
	}
}

// clipped reports whether a slice has no spare capacity, so that append copies it.
func clipped(v ssa.Value) bool {
	slice, ok := v.(*ssa.Slice)
	return ok && slice.Max != nil || calleeName(v) == "slices.Clip"
}

type result struct {
	place
	index int
}

// results returns where a path from one result of f may lead.
func (a *analysis) results(f *ssa.Function, index int, path string) []place {
	return memo(a.returns, result{place{f, path}, index}, func() (found []place) {
		for instr := range instructions(f) {
			if r, ok := instr.(*ssa.Return); ok {
				found = append(found, a.places(r.Results[index], path)...)
			}
		}
		// A variable whose address is compared stands for "none" among the results, and callers do not write to it.
		return slices.DeleteFunc(distinct(found), func(p place) bool { return is[*ssa.Global](p.root) && a.compared[p.root] })
	})
}

// argument returns what a callee's root stands for at a call, or nil if it is the callee's own.
func argument(call ssa.CallInstruction, root ssa.Value) ssa.Value {
	switch root := root.(type) {
	case *ssa.Global:
		return root
	case *ssa.Function:
		return call.Common().Value
	case *ssa.Parameter:
		if i, args := slices.Index(root.Parent().Params, root), arguments(call); i < len(args) {
			return args[i]
		}
	}
	return nil
}

// arguments returns a call's arguments, with the receiver first.
func arguments(call ssa.CallInstruction) []ssa.Value {
	if call.Common().IsInvoke() {
		return append([]ssa.Value{call.Common().Value}, call.Common().Args...)
	}
	return call.Common().Args
}
