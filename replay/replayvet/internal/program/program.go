// Package program loads a game, and works out which of its functions the simulation may run.
// The checker's rules read the result.
package program

import (
	"cmp"
	"errors"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ast/inspector"
	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/ssa"
	"golang.org/x/tools/go/ssa/ssautil"
)

// Program is a game's code.
type Program struct {
	Fset *token.FileSet
	// Packages have syntax and types: they are the game's, and its dependencies. The standard
	// library, Ebitengine and this library are not among them, and their functions have no Blocks.
	Packages []*packages.Package
	SSA      *ssa.Program
	// Funcs are the functions in Packages that the simulation may run, the nearest to a root first.
	// Each function literal, body of a range over a function, and instance of a generic function is one of its own.
	Funcs []*Func
	// Code is their syntax, and that of the start-up code which computes their tables.
	Code []Code
	// Info has the types of all Packages together.
	Info *types.Info
	// Draws are the drawing methods of the games that are given to port.New, whose fields are all part of the world.
	Draws []*ssa.Function
	// Unported is set if the game has no world yet, so that the roots are its ebiten.Games.
	Unported bool

	whole, simulation *flow
	reached           map[*ssa.Function]*Func
	ported            map[*ssa.Function]bool
	outsideStep       []*ssa.Function
	startup           map[token.Pos]*Func
	mentions          map[*types.Var][]inspector.Cursor
	byTypes           map[*types.Package]*packages.Package
}

// Func is a function that the simulation may run.
type Func struct {
	*ssa.Function
	// Source is the package that declares it, or nil for a wrapper that package ssa made.
	Source *packages.Package
	// Ported is set if its path starts in a game that has a port.Env, or is to have one, and not in a world's own Step.
	Ported bool

	caller *Func     // The last on a shortest path from a root, or nil for a root.
	site   token.Pos // The call in caller.
}

// Contains reports whether a node is in f's declaration, which for a literal is that of the function around it.
func (f *Func) Contains(at inspector.Cursor) bool {
	return Contains(outermost(f.Function).Syntax(), at.Node())
}

// Load reads the packages that match the patterns. Of config it needs only Dir, Env and BuildFlags.
func Load(config packages.Config, patterns ...string) (*Program, error) {
	followed, err := load(config, patterns)
	if err != nil {
		return nil, err
	}
	slices.SortFunc(followed, func(a, b *packages.Package) int { return cmp.Compare(a.PkgPath, b.PkgPath) })
	p := &Program{Fset: followed[0].Fset, Packages: followed, startup: map[token.Pos]*Func{}}
	syntax := p.indexSyntax()
	p.SSA, _ = ssautil.Packages(followed, ssa.InstantiateGenerics)
	p.SSA.Build()

	p.whole = newFlow(p.SSA, nil, p.declared())
	roots := p.roots()
	if len(roots) == 0 {
		return nil, errors.New("found no Step(input.Frame), port.New or ebiten.Game to start from; name the game's main package, or ./... for all")
	}
	p.simulation = newFlow(p.SSA, p.whole, roots)
	p.reach(roots)
	p.gatherCode(syntax)
	p.outsideStep = p.Reachable(p.outsideRoots()...)
	return p, nil
}

// reach lists the simulation's functions breadth first, so that each has a shortest path.
func (p *Program) reach(roots []*ssa.Function) {
	p.reached = map[*ssa.Function]*Func{}
	var queue []*Func
	visit := func(fn *ssa.Function, caller *Func, site token.Pos) {
		if fn.Blocks != nil && p.reached[fn] == nil {
			p.reached[fn] = &Func{fn, p.SourceOf(fn), p.ported[fn] || caller != nil && caller.Ported, caller, site}
			queue = append(queue, p.reached[fn])
		}
	}
	for _, root := range roots {
		visit(root, nil, token.NoPos)
	}
	for len(queue) > 0 {
		f := queue[0]
		queue = queue[1:]
		if f.Source != nil {
			p.Funcs = append(p.Funcs, f)
		}
		for site := range Instructions[ssa.CallInstruction](f.Function) {
			for _, callee := range slices.Concat(p.Callees(site), p.Callbacks(site)) {
				visit(callee, f, site.Common().Pos())
			}
		}
	}
}

// Reachable returns the functions and all that they may call, in the simulation or outside it.
func (p *Program) Reachable(from ...*ssa.Function) (found []*ssa.Function) {
	seen := map[*ssa.Function]bool{}
	for queue := slices.Clone(from); len(queue) > 0; queue = queue[1:] {
		if fn := queue[0]; !seen[fn] {
			seen[fn], found = true, append(found, fn)
			for site := range Instructions[ssa.CallInstruction](fn) {
				queue = append(append(queue, p.whole.callees[site]...), p.whole.callbacks[site]...)
			}
		}
	}
	return found
}

// RunsOutsideStep reports whether drawing, a goroutine, or a function that is given to Env.Sound or Env.Live may run fn.
func (p *Program) RunsOutsideStep(fn *ssa.Function) bool { return slices.Contains(p.outsideStep, fn) }

// Reached returns fn as a part of the simulation, or nil if it is none.
func (p *Program) Reached(fn *ssa.Function) *Func { return p.reached[fn] }

// Callees returns what a call may call. That includes functions with no Blocks, and the wrappers
// that package ssa makes for method values and promoted methods, whose own calls can be asked about in turn.
func (p *Program) Callees(site ssa.CallInstruction) []*ssa.Function {
	return p.flowAt(site).callees[site]
}

// Callbacks returns what a callee with no Blocks is handed and may call, such as the comparison of a sort.
func (p *Program) Callbacks(site ssa.CallInstruction) []*ssa.Function {
	return p.flowAt(site).callbacks[site]
}

func (p *Program) flowAt(site ssa.CallInstruction) *flow {
	if p.reached[site.Parent()] != nil {
		return p.simulation
	}
	return p.whole
}

// All returns every function with Blocks, whether or not the simulation runs it.
func (p *Program) All() []*ssa.Function { return p.whole.funcs }

// SourceOf returns the package in whose syntax fn is, or nil.
func (p *Program) SourceOf(fn *ssa.Function) *packages.Package {
	if pkg := outermost(fn).Pkg; pkg != nil {
		return p.byTypes[pkg.Pkg]
	}
	return nil
}

// HasSource reports whether a function is declared in Packages.
func (p *Program) HasSource(fn *types.Func) bool { return p.byTypes[fn.Pkg()] != nil }

// Own reports whether a package is in the user's module or workspace.
func Own(pkg *packages.Package) bool { return pkg != nil && pkg.Module != nil && pkg.Module.Main }

// Label names a function that has source: by its type or else its package, and for a literal by the function around it.
func (p *Program) Label(fn *ssa.Function) string {
	_, name := Name(outermost(fn).Object())
	if strings.Contains(name, ".") {
		return name
	}
	return p.SourceOf(fn).Name + "." + cmp.Or(name, "func") // A literal in the declaration of a variable has no name.
}
