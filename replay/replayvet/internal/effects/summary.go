package effects

import (
	"slices"

	"golang.org/x/tools/go/ssa"
)

// An access is a write to a place, or a read of it.
type access struct {
	place
	change
	indexedBy uint64   // It has a bit for each parameter that is used as an index on the way.
	needs     callback // The access happens only if this holds.
	reported  bool     // It is to a package-level variable, and a callee is the place to report that.
}

// A callback says that a parameter holds a certain function. Without it, a helper would seem to do
// to each caller's data whatever any caller's function does.
type callback struct {
	parameter *ssa.Parameter
	function  *ssa.Function
}

// An effect is an access as one instruction makes it.
type effect struct {
	access
	indexes []ssa.Value
}

// A summarizer works out either the writes or the reads of functions, each on first demand.
// A recursive call adds nothing to a summary, which keeps the work linear.
type summarizer struct {
	*analysis
	direct    func(ssa.Instruction) (target place, how change, index ssa.Value)
	summaries map[*ssa.Function][]access
}

// summary returns the accesses of f and its callees that its callers can see.
func (s *summarizer) summary(f *ssa.Function) []access {
	return memo(s.summaries, f, func() (all []access) {
		for instr := range instructions(f) {
			for _, e := range s.effects(instr) {
				if !outlives(e.root) {
					continue
				}
				e.indexedBy, e.reported = 0, e.reported || s.globalToReport(e, f) != nil
				for _, part := range s.indexParts(e.indexes, true) {
					if i := slices.IndexFunc(f.Params, func(p *ssa.Parameter) bool { return part.root == p }); i >= 0 {
						e.indexedBy |= 1 << i
					}
				}
				all = append(all, e.access)
			}
		}
		return distinct(all)
	})
}

// effects returns the accesses of one instruction. Their roots go no further back than the values in stop.
func (s *summarizer) effects(instr ssa.Instruction, stop ...ssa.Value) (found []effect) {
	add := func(from ssa.Value, path string, e effect) {
		_, indexes := namedPlace(from, path)
		e.indexes = append(indexes, e.indexes...)
		for _, e.place = range s.places(from, path, stop...) {
			if !isStream(e.root) {
				found = append(found, e)
			}
		}
	}
	if target, how, index := s.direct(instr); target.root != nil {
		add(target.root, target.path, effect{access: access{change: how}, indexes: []ssa.Value{index}})
	}
	call, ok := instr.(ssa.CallInstruction)
	if !ok {
		return found
	}
	for _, callee := range s.callees(call) {
		for _, inner := range s.summary(callee) {
			e := effect{access: inner}
			e.needs, ok = needs(call, callee, inner.needs)
			for i, arg := range arguments(call) {
				if inner.indexedBy&(1<<i) != 0 {
					e.indexes = append(e.indexes, arg)
				}
			}
			if from := argument(call, inner.root); ok && from != nil {
				add(from, inner.path, e)
			}
		}
	}
	// A function with no source calls back with the elements of its first argument, and an iterator with its own.
	for i, arg := range call.Common().Args {
		if callee := function(arg); slices.Contains(s.Callbacks(call), callee) && !s.isOnce(call) {
			for _, inner := range s.summary(callee) {
				e := effect{access: access{change: inner.change, reported: inner.reported}}
				switch root := inner.root.(type) {
				case *ssa.Global:
					add(root, inner.path, e)
				case *ssa.Function:
					add(arg, inner.path, e)
				default:
					add(*call.Operands(nil)[min(i, 1)], elements+inner.path, e)
				}
			}
		}
	}
	return found
}

// needs restates a callee's condition for its caller, and reports whether it can hold at this call.
func needs(call ssa.CallInstruction, callee *ssa.Function, inner callback) (callback, bool) {
	if p, ok := call.Common().Value.(*ssa.Parameter); ok && !call.Common().IsInvoke() {
		return callback{p, callee}, true
	}
	if inner.parameter == nil {
		return inner, true
	}
	arg := argument(call, inner.parameter)
	if p, ok := arg.(*ssa.Parameter); ok {
		return callback{p, inner.function}, true
	}
	return callback{}, function(arg) == nil || function(arg) == inner.function
}

// function returns the function that v plainly is, or nil.
func function(v ssa.Value) *ssa.Function {
	switch v := v.(type) {
	case *ssa.MakeClosure:
		return function(v.Fn)
	case *ssa.ChangeType:
		return function(v.X)
	}
	f, _ := v.(*ssa.Function)
	return f
}
