package effects

import (
	"cmp"
	"fmt"
	"go/token"
	"slices"
	"strings"

	"example.com/oncemore/replay/replayvet/internal/program"
	"golang.org/x/tools/go/ssa"
)

// globals finds the simulation's writes to package-level variables, and its reads of those that a menu changes.
func (a *analysis) globals() (findings []program.Finding) {
	written, once := map[*ssa.Global]bool{}, map[*ssa.Function]bool{}
	for _, f := range a.Funcs {
		if a.runsOnce(f.Function, once) {
			continue
		}
		for instr := range instructions(f.Function) {
			for _, e := range a.writes.effects(instr) {
				g := a.globalToReport(e, f.Function)
				if g == nil {
					continue
				}
				written[g] = true
				findings = append(findings, program.Finding{Func: f, Pos: a.position(instr), Message: describe(e, g, f)})
			}
		}
	}
	return append(findings, a.settings(written)...)
}

func describe(e effect, g *ssa.Global, f *program.Func) string {
	name := nameIn(f, g)
	switch {
	case e.kind == random:
		return fmt.Sprintf("this draws from the package-level generator %s, which a replay does not reset; keep a generator in the world", name)
	case e.root != g && !is[*ssa.Function](e.root):
		return fmt.Sprintf("this changes the package-level variable %s, whose memory the world shares; give the world a copy", name)
	}
	return fmt.Sprintf("this changes the package-level variable %s, which a replay does not reset; "+
		"keep it in the world, change a copy, or set it just once in main", name)
}

// nameIn returns a variable's name as f would spell it.
func nameIn(f *program.Func, g *ssa.Global) string {
	if g.Pkg.Pkg == f.Source.Types {
		return g.Name()
	}
	return g.Pkg.Pkg.Name() + "." + g.Name()
}

// position returns where to report an instruction.
func (a *analysis) position(instr ssa.Instruction) token.Pos {
	pos := instr.Pos()
	if call, ok := instr.(ssa.CallInstruction); ok && !pos.IsValid() && len(call.Common().Args) == 1 && function(call.Common().Args[0]) != nil {
		pos = function(call.Common().Args[0]).Pos() // It calls an iterator with a loop's body.
	}
	if load, ok := instr.(*ssa.UnOp); ok {
		pos = cmp.Or(pos, load.X.Pos())
	}
	return a.CallStart(cmp.Or(pos, instr.Parent().Pos()))
}

// globalToReport returns the variable that a write in f changes, if f is the place to report that. It is the innermost
// function that knows both the variable and that it is written.
func (a *analysis) globalToReport(e effect, f *ssa.Function) *ssa.Global {
	if e.reported || e.needs.parameter != nil || a.SourceOf(f) == nil {
		return nil
	}
	if g, ok := e.root.(*ssa.Global); ok {
		return g
	}
	return a.fieldOwner(e.path).global
}

// runsOnce reports whether only a package-level sync.Once runs f, so that f builds a constant.
func (a *analysis) runsOnce(f *ssa.Function, cache map[*ssa.Function]bool) bool {
	return memo(cache, f, func() bool {
		sites := a.simulated(a.callers[f])
		return len(sites) > 0 && !slices.ContainsFunc(sites, func(site ssa.CallInstruction) bool {
			return !a.isOnce(site) && !a.runsOnce(site.Parent(), cache)
		})
	})
}

// isOnce reports whether a call is of a package-level sync.Once, or of what sync.OnceValue and its like return.
func (a *analysis) isOnce(call ssa.CallInstruction) bool {
	if calleeName(call) == "sync.Once.Do" {
		once, _ := namedPlace(call.Common().Args[0], deref)
		return is[*ssa.Global](once.root)
	}
	p, _ := namedPlace(call.Common().Value, "")
	return is[*ssa.Global](p.root) && slices.ContainsFunc(a.byRoot[p.root], func(s assignment) bool {
		return strings.HasPrefix(calleeName(s.value), "sync.Once")
	})
}

var runsEachFrame = set("update draw layout layoutf")

// settings finds reads of a number, string or flag that a Draw, a Layout, or an Update outside the simulation, changes.
// Elements of tables are left out, because a loading screen fills those just once.
func (a *analysis) settings(reported map[*ssa.Global]bool) (findings []program.Finding) {
	type setter struct {
		place
		by *ssa.Function
	}
	setters, once := map[ssa.Value][]setter{}, map[*ssa.Function]bool{}
	for _, f := range a.All() {
		if a.Reached(f) == nil && a.SourceOf(f) != nil && runsEachFrame[strings.ToLower(f.Name())] {
			for _, w := range a.writes.summary(f) {
				if g, ok := w.root.(*ssa.Global); ok && !reported[g] && !strings.Contains(w.path, element) {
					setters[g] = append(setters[g], setter{w.place, f})
				}
			}
		}
	}
	for _, f := range a.Funcs {
		if len(setters) == 0 || a.runsOnce(f.Function, once) {
			continue
		}
		for instr := range instructions(f.Function) {
			for _, e := range a.reads.effects(instr) {
				i := slices.IndexFunc(setters[e.root], func(s setter) bool { return e.overlaps(s.place) })
				if i < 0 || e.reported || e.change != scalar {
					continue
				}
				by := setters[e.root][i].by
				findings = append(findings, program.Finding{Func: f, Pos: a.position(instr), Message: fmt.Sprintf(
					"this reads the package-level variable %s, which %s changes outside the simulation; put the value in the setup or the frame",
					nameIn(f, e.root.(*ssa.Global)), a.Label(by))})
			}
		}
	}
	return findings
}
