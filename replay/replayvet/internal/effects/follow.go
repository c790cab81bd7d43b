package effects

import (
	"cmp"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"example.com/oncemore/replay/replayvet/internal/program"
	"golang.org/x/tools/go/ssa"
)

// collected judges what becomes of a slice that a loop appends to.
func (o *follower) collected(l *loop, w write) reason {
	after := func(instr ssa.Instruction) bool { return !l.repeats[instr.Block()] }
	slice := w.root
	switch at := w.at.(type) {
	case *ssa.Store:
		if !l.nextSlot(at.Addr) {
			return o.variable(at.Addr, deref, at, after)
		}
		slice = at.Addr.(*ssa.IndexAddr).X
		if load, ok := slice.(*ssa.UnOp); ok {
			return o.variable(load.X, deref, at, after)
		}
	case *ssa.MapUpdate:
		return o.variable(at.Map, elements, at, after)
	default:
		if !w.local {
			return o.kept(w.place, token.NoPos)
		}
	}
	why, sorted := o.users(slices.DeleteFunc(o.aliases(slice), func(u use) bool { return !after(u.Instruction) }))
	if p, _ := namedPlace(slice, ""); !sorted && outlives(p.root) {
		return o.kept(p, token.NoPos)
	}
	return why
}

// variable judges the later reads of a place that holds unordered elements. Unless it is local, one must sort it.
func (o *follower) variable(addr ssa.Value, path string, store ssa.Instruction, after func(ssa.Instruction) bool) reason {
	p, _ := namedPlace(addr, path)
	f := store.Parent()
	if is[*ssa.FreeVar](addr) || f.Synthetic != "" && f.Parent() != nil {
		f = cmp.Or(f.Parent(), f)
	}
	var all []use
	for instr := range instructions(f) {
		if v, ok := instr.(ssa.Value); ok && after(instr) && (!instr.Pos().IsValid() || instr.Pos() > store.Pos()) {
			if q, _ := namedPlace(v, ""); q == p {
				all = append(all, o.aliases(v)...)
			}
		}
	}
	why, sorted := o.users(all)
	if !sorted && (!is[*ssa.Alloc](p.root) || p.path != deref) {
		return o.kept(p, store.Pos())
	}
	return why
}

// values judges the uses of an unordered slice or iterator.
func (o *follower) values(v ssa.Value) reason {
	why, _ := o.users(o.aliases(v))
	return why
}

type use struct {
	ssa.Instruction
	of ssa.Value
}

// aliases returns the uses of v, and of the values that hold the same elements.
func (o *follower) aliases(v ssa.Value) (all []use) {
	if v == nil || o.seen[v] {
		return nil
	}
	o.seen[v] = true
	for _, instr := range uses(v) {
		if is[*ssa.Phi](instr) || is[*ssa.ChangeType](instr) || is[*ssa.MakeInterface](instr) || keepsElements[calleeName(instr)] {
			all = append(all, o.aliases(instr.(ssa.Value))...)
		} else {
			all = append(all, use{instr, v})
		}
	}
	return all
}

var keepsElements = set("append slices.Collect slices.AppendSeq slices.Clone slices.Values slices.DeleteFunc sort.Reverse")

// users judges uses in the order of the source, up to the first that sorts the elements in place.
func (o *follower) users(all []use) (why reason, sorted bool) {
	slices.SortStableFunc(all, func(a, b use) int { return cmp.Compare(cmp.Or(a.Pos(), 1<<30), cmp.Or(b.Pos(), 1<<30)) })
	for _, u := range all {
		why, sorted = o.user(u)
		if sorted || why != (reason{}) {
			break
		}
	}
	return why, sorted
}

func (o *follower) user(u use) (why reason, sorted bool) {
	switch instr := u.Instruction.(type) {
	case *ssa.BinOp: // It compares with nil.
		return reason{}, false
	case *ssa.Slice:
		if instr.High != nil && instr.High.Name() == "0:int" {
			return reason{}, false
		}
	case *ssa.Store:
		return o.variable(instr.Addr, deref, instr, func(ssa.Instruction) bool { return true }), false
	case *ssa.IndexAddr:
		if l := rangeOver(instr); l != nil {
			return o.loop(l), false
		}
		return reason{"which element an index picks", instr.Pos()}, false
	case *ssa.Return:
		for _, call := range o.simulated(o.callers[instr.Parent()]) {
			if v := call.Value(); v != nil && (o.startup || o.Reached(call.Parent()) != nil) {
				why = cmp.Or(why, o.values(resultOf(v, slices.Index(instr.Results, u.of))))
			}
		}
		return why, false
	case *ssa.Call:
		name := calleeName(instr)
		switch {
		case sortsInPlace[name] || ignoresOrder[name] || logs.MatchString(name):
			return reason{}, sortsInPlace[name]
		case instr.Call.Value == u.of && len(instr.Call.Args) == 1:
			return o.callback(instr.Call.Args[0], false), false
		case name == "reflect.MapIter.Next" && program.Condition(instr.Block()) == instr:
			return o.loop(reflected(instr)), false
		case strings.HasPrefix(name, "reflect.MapIter."):
			return reason{}, false
		}
		if i, callees := slices.Index(arguments(instr), u.of), o.callees(instr); i >= 0 && len(callees) > 0 {
			for _, callee := range callees {
				inner, sorts := o.users(o.aliases(callee.Params[i]))
				why, sorted = cmp.Or(why, inner), sorted || sorts
			}
			return why, sorted
		}
	}
	return reason{reasons[appended], u.Pos()}, false
}

// resultOf returns one result of a call, or nil if it is unused.
func resultOf(call *ssa.Call, index int) ssa.Value {
	if !is[*types.Tuple](call.Type()) {
		return call
	}
	for _, use := range uses(call) {
		if part := use.(*ssa.Extract); part.Index == index {
			return part
		}
	}
	return nil
}

// rangeOver returns the range loop over a slice that takes its element at addr, or nil. The loop must not use the index.
func rangeOver(addr *ssa.IndexAddr) *loop {
	next, ok := addr.Index.(*ssa.BinOp)
	if !ok || next.Block().Comment != "rangeindex.loop" || len(uses(next)) > 2+len(next.Block().Preds)-1 || len(uses(addr)) != 1 {
		return nil
	}
	element, ok := uses(addr)[0].(*ssa.UnOp)
	if !ok {
		return nil
	}
	return &loop{header: next.Block(), body: next.Block().Succs[0], key: element, counter: next.X}
}

// reflected returns the loop around a call of reflect.MapIter's Next.
func reflected(next *ssa.Call) *loop {
	l := &loop{header: next.Block(), body: next.Block().Succs[0]}
	for _, use := range uses(next.Call.Args[0]) {
		if name := calleeName(use); strings.HasSuffix(name, ".Key") {
			l.key = use.(ssa.Value)
		} else if strings.HasSuffix(name, ".Value") {
			l.value = use.(ssa.Value)
		}
	}
	return l
}
