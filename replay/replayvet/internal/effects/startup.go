package effects

import (
	"go/token"
	"slices"

	"example.com/oncemore/replay/replayvet/internal/program"
	"golang.org/x/tools/go/ssa"
)

// startupOrder finds the package-level slices that start-up code fills in the order of a map, and the simulation reads.
// Other effects of order are left out there, since most are harmless, as when init inverts a table.
func (a *analysis) startupOrder() (findings []program.Finding) {
	for instr := range instructions(a.All()...) {
		if a.Reached(instr.Parent()) != nil || a.StartupUser(instr.Pos()) == nil {
			continue
		}
		o := &follower{analysis: a, seen: map[ssa.Value]bool{}, startup: true}
		if _, key := o.source(instr); o.table != nil {
			why := reason{text: "the order of the package-level variable " + o.table.Name()}
			findings = append(findings, o.finding(a.reader(o.table), instr, why, key))
		}
	}
	return findings
}

// kept judges a place that is left holding unsorted elements.
func (o *follower) kept(p place, pos token.Pos) reason {
	if o.startup {
		table, ok := p.root.(*ssa.Global)
		if !ok || o.reader(table) == nil || o.sortedAnywhere(table) {
			return reason{}
		}
		o.table = table
	}
	return reason{reasons[appended], pos}
}

// reader returns a function of the simulation that uses a variable, or nil.
func (a *analysis) reader(g *ssa.Global) *program.Func {
	for _, f := range a.Funcs {
		for instr := range instructions(f.Function) {
			if slices.ContainsFunc(instr.Operands(nil), func(op *ssa.Value) bool { return *op == g }) {
				return f
			}
		}
	}
	return nil
}

func (a *analysis) sortedAnywhere(g *ssa.Global) bool {
	for call := range program.Instructions[*ssa.Call](a.All()...) {
		if sortsInPlace[calleeName(call)] && slices.ContainsFunc(a.places(call.Call.Args[0], elements), func(p place) bool { return p.root == g }) {
			return true
		}
	}
	return false
}
