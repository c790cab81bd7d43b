package effects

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

// globals finds the simulation's writes to package-level variables, and its reads of those that a menu changes.
func (a *analysis) globals() (findings []program.Finding) {
	written, once := map[*ssa.Global]bool{}, map[*ssa.Function]bool{}
	for _, f := range a.Funcs {
		if a.runsOnce(f.Function, once) {
			continue
		}
		for instr := range instructions(f.Function) {
			for _, e := range a.writes.effects(instr) {
				g := a.blames(e, f.Function)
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
	name := g.RelString(f.Source.Types)
	name = name[strings.LastIndex(name, "/")+1:]
	switch {
	case e.kind == random:
		return fmt.Sprintf("this draws from the package-level generator %s, which a replay does not reset; keep a generator in the world", name)
	case e.root != g && !is[*ssa.Function](e.root):
		return fmt.Sprintf("this changes the package-level variable %s, whose memory the world shares; give the world a copy", name)
	}
	return fmt.Sprintf("this changes the package-level variable %s, which a replay does not reset; keep it in the world, or change a copy", name)
}

// position returns where to report an instruction.
func (a *analysis) position(instr ssa.Instruction) token.Pos {
	pos := instr.Pos()
	if call, ok := instr.(ssa.CallInstruction); ok && !pos.IsValid() && len(call.Common().Args) == 1 && function(call.Common().Args[0]) != nil {
		pos = function(call.Common().Args[0]).Pos() // It calls an iterator with a loop's body.
	}
	return a.CallStart(cmp.Or(pos, instr.Parent().Pos()))
}

// blames returns the variable that a write in f changes, if f is the place to report that. It is the innermost
// function that knows both the variable and that it is written.
func (a *analysis) blames(e effect, f *ssa.Function) *ssa.Global {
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
	if calleeName(call) == "(*sync.Once).Do" {
		once, _ := spelled(call.Common().Args[0], deref)
		return is[*ssa.Global](once.root)
	}
	p, _ := spelled(call.Common().Value, "")
	return is[*ssa.Global](p.root) && slices.ContainsFunc(a.byRoot[p.root], func(s assignment) bool {
		return strings.HasPrefix(calleeName(s.value), "sync.Once")
	})
}

// simulated returns those of the calls that the simulation makes, or all if it makes none.
func (a *analysis) simulated(calls []ssa.CallInstruction) []ssa.CallInstruction {
	return preferring(calls, func(call ssa.CallInstruction) bool { return a.Reached(call.Parent()) != nil })
}

func preferring[T any](all []T, preferred func(T) bool) []T {
	if !slices.ContainsFunc(all, preferred) {
		return all
	}
	return slices.DeleteFunc(slices.Clone(all), func(v T) bool { return !preferred(v) })
}

// An owner says whose memory a place is. The zero value stands for nobody's, as with a nil pointer.
type owner struct {
	global *ssa.Global
	other  bool // The memory is sometimes not a package-level variable's.
}

func (o *owner) add(p owner) {
	o.global, o.other = cmp.Or(o.global, p.global), o.other || p.other
	if o.other {
		o.global = nil
	}
}

// fieldOwner judges a path by what the program assigns to its fields, in any value of their types.
// Within one struct the innermost field that is ever assigned decides, since it may replace a shared slice.
func (a *analysis) fieldOwner(path string) owner {
	return memo(a.owners, place{nil, path}, func() (result owner) {
		for i, end := len(path)-1, len(path); i >= 0 && result.global == nil; i-- {
			if path[i] != '.' || end < len(path) && !strings.Contains(path[i:end], deref) {
				continue
			}
			stores := slices.DeleteFunc(slices.Clone(a.byField[firstField(path[i:])]), func(s assignment) bool {
				_, ok := s.beyond(path[i:])
				return !ok || clonesWorld(s.at.Parent())
			})
			var o owner
			for _, s := range preferring(stores, func(s assignment) bool { return a.Reached(s.at.Parent()) != nil }) {
				rest, _ := s.beyond(path[i:])
				o.add(a.valueOwner(s.value, rest))
			}
			if o != (owner{}) {
				result, end = o, i
			}
		}
		return result
	})
}

// clonesWorld reports whether f is a world's Clone, whose copies say nothing about the world that is played.
func clonesWorld(f *ssa.Function) bool {
	receiver := f.Signature.Recv()
	return f.Name() == "Clone" && receiver != nil && f.Prog.MethodSets.MethodSet(receiver.Type()).Lookup(nil, "Step") != nil
}

// valueOwner judges a path from a value, and from a parameter by what its callers pass.
func (a *analysis) valueOwner(v ssa.Value, path string) owner {
	return memo(a.owners, place{v, path}, func() (all owner) {
		for _, p := range a.places(v, path) {
			o := owner{other: true}
			if g, ok := p.root.(*ssa.Global); ok {
				o = owner{global: g}
			} else if outlives(p.root) {
				o = a.fieldOwner(p.path)
			}
			param, ok := p.root.(*ssa.Parameter)
			if ok && o.global == nil && (!o.other || strings.HasPrefix(p.path, deref)) && strings.Count(p.path, ".") < 3 {
				var passed owner
				for _, call := range a.simulated(a.callers[param.Parent()]) {
					passed.add(owner{other: !slices.Contains(a.Callees(call), param.Parent())})
					if !passed.other {
						passed.add(a.valueOwner(argument(call, param), p.path))
					}
				}
				passed.other = passed.other || len(a.callers[param.Parent()]) == 0
				if passed.global != nil || o == (owner{}) && !strings.Contains(p.path, ".") {
					o = passed
				}
			}
			all.add(o)
		}
		return all
	})
}

// settings finds reads of a number, string or flag that a Draw, or an Update outside the simulation, changes.
// Elements of tables are left out, because a loading screen fills those just once.
func (a *analysis) settings(reported map[*ssa.Global]bool) (findings []program.Finding) {
	type setter struct {
		place
		by *ssa.Function
	}
	setters, once := map[ssa.Value][]setter{}, map[*ssa.Function]bool{}
	for _, f := range a.All() {
		if name := strings.ToLower(f.Name()); a.Reached(f) == nil && a.SourceOf(f) != nil && (name == "update" || name == "draw") {
			for _, w := range a.writes.summary(f) {
				if g, ok := w.root.(*ssa.Global); ok && !reported[g] && !strings.Contains(w.path, element) {
					setters[g] = append(setters[g], setter{w.place, f})
				}
			}
		}
	}
	for _, f := range a.Funcs {
		for load := range program.Instructions[*ssa.UnOp](f.Function) {
			if load.Op != token.MUL || !is[*types.Basic](load.Type().Underlying()) || len(setters) == 0 || a.runsOnce(f.Function, once) {
				continue
			}
			for _, p := range a.places(load.X, deref) {
				if i := slices.IndexFunc(setters[p.root], func(s setter) bool { return p.overlaps(s.place) }); i >= 0 {
					findings = append(findings, program.Finding{Func: f, Pos: cmp.Or(load.Pos(), load.X.Pos()), Message: fmt.Sprintf(
						"this reads the package-level variable %s, which %s changes outside the simulation; put the value in the setup or the frame",
						p.root.Name(), setters[p.root][i].by.RelString(a.SourceOf(setters[p.root][i].by).Types))})
				}
			}
		}
	}
	return findings
}

// line names a position, for a message at another.
func (a *analysis) line(pos, from token.Pos) string {
	at := a.Fset.Position(pos)
	if at.Filename == a.Fset.Position(from).Filename {
		return fmt.Sprint("line ", at.Line)
	}
	return fmt.Sprint(filepath.Base(at.Filename), ":", at.Line)
}
