package effects

import (
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"
)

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

// index records the program's assignments, by root and by last field, and its comparisons and calls.
func (a *analysis) index() {
	for instr := range instructions(a.All()...) {
		add := func(target ssa.Value, path string, value ssa.Value) {
			p, _ := namedPlace(target, path)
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
			for i, v := range instr.Fn.(*ssa.Function).FreeVars {
				add(instr, captured(v), instr.Bindings[i])
			}
		case *ssa.BinOp:
			a.compared[instr.X], a.compared[instr.Y] = true, true
		case ssa.CallInstruction:
			for _, callee := range slices.Concat(a.callees(instr), a.Callbacks(instr)) {
				a.callers[callee] = append(a.callers[callee], instr)
			}
		}
	}
}
