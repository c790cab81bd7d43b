package effects

import (
	"fmt"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"
)

// A place is a piece of memory, named by a path from a root. The root is a package-level variable, a parameter,
// a function (for what it captured), or the instruction that made the memory.
//
// A path spells out each dereference, which is what tells a copy from an alias: with a pointer w as the root,
// w.items[i].hp is "*" ".items;" "*" "[]" ".hp;".
type place struct {
	root ssa.Value
	path string
}

// The steps of a path, besides fields.
const (
	deref    = "*"
	element  = "[]"
	mapKey   = "[key]"
	elements = deref + element
)

// maxDerefs bounds paths through linked structures.
const maxDerefs = 8

// field returns the step for a struct's field or a captured variable. Its address tells it from others of that name.
func field[T *types.Var | *ssa.FreeVar](f T) string { return fmt.Sprintf(".%p;", f) }

func fieldOf(t types.Type, index int) string {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		t = pointer.Elem()
	}
	if fields, ok := t.Underlying().(*types.Struct); ok {
		return field(fields.Field(index).Origin())
	}
	return ".;" // A type parameter.
}

// firstField returns the field that path starts with, or "".
func firstField(path string) string {
	if !strings.HasPrefix(path, ".") {
		return ""
	}
	return path[:strings.Index(path, ";")+1]
}

// endless reports whether path goes round a linked structure, where a shorter path says as much.
func endless(path string) bool {
	first := firstField(strings.TrimLeft(path, "*[]"))
	return strings.Count(path, deref) > maxDerefs || first != "" && strings.Count(path, first) > 1
}

// overlaps reports whether two places may share memory. Pointers to one type may be equal, so it compares paths
// from the last pointer to a struct.
func (p place) overlaps(q place) bool {
	a, b := p.path, q.path
	if i, j := strings.LastIndex(a, "*."), strings.LastIndex(b, "*."); p.root != q.root || i > 0 || j > 0 {
		if i < 0 || j < 0 || p.root != q.root && (i == 0 && isVariable(p.root) || j == 0 && isVariable(q.root)) {
			return false
		}
		a, b = a[i:], b[j:]
	}
	if len(a) > len(b) {
		a, b = b, a
	}
	return strings.HasPrefix(b, a) && !strings.Contains(b[len(a):], deref)
}

func isVariable(v ssa.Value) bool { return is[*ssa.Alloc](v) || is[*ssa.Global](v) }

// outlives reports whether a root was there before its function was called.
func outlives(root ssa.Value) bool {
	return is[*ssa.Global](root) || is[*ssa.Parameter](root) || is[*ssa.Function](root)
}

// operand restates a path from v as a path from the value that v selects from. It returns nil if there is none.
func operand(v ssa.Value, path string) (from ssa.Value, longer string, index ssa.Value) {
	inside := strings.TrimPrefix(path, deref)
	switch v := v.(type) {
	case *ssa.FieldAddr:
		return v.X, deref + fieldOf(v.X.Type(), v.Field) + inside, nil
	case *ssa.IndexAddr:
		return v.X, elements + inside, v.Index
	case *ssa.Field:
		return v.X, fieldOf(v.X.Type(), v.Field) + path, nil
	case *ssa.Index:
		return v.X, element + path, v.Index
	case *ssa.Lookup:
		return v.X, elements + path, v.Index
	case *ssa.UnOp:
		if v.Op == token.MUL {
			return v.X, deref + path, nil
		}
	case *ssa.Slice, *ssa.SliceToArrayPointer, *ssa.ChangeType, *ssa.ChangeInterface, *ssa.MakeInterface, *ssa.TypeAssert:
		return *v.(ssa.Instruction).Operands(nil)[0], path, nil
	case *ssa.Extract:
		if next, ok := v.Tuple.(*ssa.Next); ok {
			return next.Iter.(*ssa.Range).X, deref + [...]string{"", mapKey, element}[v.Index] + path, nil
		}
		if !is[*ssa.Call](v.Tuple) {
			return v.Tuple, path, nil
		}
	}
	return nil, "", nil
}

// spelled returns the place that the source names, with no regard to aliases, and the indexes on the way.
func spelled(v ssa.Value, path string) (p place, indexes []ssa.Value) {
	for {
		from, longer, index := operand(v, path)
		if captured, ok := v.(*ssa.FreeVar); ok {
			from, longer = binding(captured), path
		}
		if from == nil {
			return place{v, path}, indexes
		}
		if index != nil {
			indexes = append(indexes, index)
		}
		v, path = from, longer
	}
}

// binding returns the variable that a function literal captured, or nil for a method value's receiver.
func binding(v *ssa.FreeVar) ssa.Value {
	for _, use := range uses(v.Parent()) {
		if closure, ok := use.(*ssa.MakeClosure); ok {
			return closure.Bindings[slices.Index(v.Parent().FreeVars, v)]
		}
	}
	return nil
}

func uses(v ssa.Value) []ssa.Instruction {
	if v.Referrers() == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(*v.Referrers()), func(i ssa.Instruction) bool { return is[*ssa.DebugRef](i) })
}

// An assignment puts a value at the end of a path.
type assignment struct {
	path  string
	value ssa.Value
	at    ssa.Instruction
}

// beyond returns what is left of path after the assignment's, if it leads through a pointer in the assigned value.
func (s assignment) beyond(path string) (string, bool) {
	rest, ok := strings.CutPrefix(path, s.path)
	return rest, ok && strings.Contains(rest, deref)
}

// index records the assignments in f, by root and by last field.
func (a *analysis) index(f *ssa.Function) {
	for instr := range instructions(f) {
		add := func(target ssa.Value, path string, value ssa.Value) {
			p, _ := spelled(target, path)
			a.byRoot[p.root] = append(a.byRoot[p.root], assignment{p.path, value, instr})
			if i := strings.LastIndex(p.path, "."); i >= 0 {
				last := firstField(p.path[i:])
				a.byField[last] = append(a.byField[last], assignment{p.path[i:], value, instr})
			}
		}
		switch instr := instr.(type) {
		case *ssa.Store:
			add(instr.Addr, deref, instr.Val)
		case *ssa.MapUpdate:
			add(instr.Map, elements, instr.Value)
			add(instr.Map, deref+mapKey, instr.Key)
		case *ssa.MakeClosure:
			for i, captured := range instr.Fn.(*ssa.Function).FreeVars {
				add(instr, field(captured), instr.Bindings[i])
			}
		case ssa.CallInstruction:
			for _, callee := range slices.Concat(a.callees(instr), a.Callbacks(instr)) {
				a.callers[callee] = append(a.callers[callee], instr)
			}
		}
	}
}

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
	if t.seen[here] || endless(path) || !fits(v.Type(), path) {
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
		t.found = append(t.found, place{v.Parent(), field(v) + path})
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
		if strings.HasPrefix(path, field(f.Origin())) {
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
		return distinct(found)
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
