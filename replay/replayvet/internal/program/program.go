// Package program loads a game, and works out which of its functions the simulation may run.
// The checker's rules read the result.
package program

import (
	"cmp"
	"errors"
	"go/ast"
	"go/token"
	"go/types"
	"iter"
	"slices"
	"strings"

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
	// Unported is set if the game has no world yet, so that the roots are its ebiten.Games.
	Unported bool

	whole, simulation *flow
	reached           map[*ssa.Function]*Func
	ported, drawn     map[*ssa.Function]bool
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

// Load reads the packages that match the patterns. Of config it needs only Dir, Env and BuildFlags.
func Load(config packages.Config, patterns ...string) (*Program, error) {
	followed, err := load(config, patterns)
	if err != nil {
		return nil, err
	}
	slices.SortFunc(followed, func(a, b *packages.Package) int { return cmp.Compare(a.PkgPath, b.PkgPath) })
	p := &Program{Fset: followed[0].Fset, Packages: followed, byTypes: map[*types.Package]*packages.Package{}}
	for _, pkg := range followed {
		p.byTypes[pkg.Types] = pkg
	}
	p.SSA, _ = ssautil.Packages(followed, ssa.InstantiateGenerics)
	p.SSA.Build()

	p.whole = newFlow(p.SSA, nil, p.declared())
	roots := p.roots()
	if len(roots) == 0 {
		return nil, errors.New("found no Step(input.Frame), port.New or ebiten.Game to start from; name the game's main package, or ./... for all")
	}
	p.simulation = newFlow(p.SSA, p.whole, roots)
	p.reach(roots)
	p.findDrawn()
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

// findDrawn follows the calls of each function outside the simulation that takes an image.
func (p *Program) findDrawn() {
	p.drawn = map[*ssa.Function]bool{}
	var visit func(*ssa.Function)
	visit = func(fn *ssa.Function) {
		if p.drawn[fn] {
			return
		}
		p.drawn[fn] = true
		for site := range Instructions[ssa.CallInstruction](fn) {
			for _, callee := range slices.Concat(p.whole.callees[site], p.whole.callbacks[site]) {
				visit(callee)
			}
		}
	}
	for _, fn := range p.All() {
		if p.reached[fn] == nil && slices.ContainsFunc(fn.Params, func(v *ssa.Parameter) bool { return Is(v.Type(), Engine, "Image") }) {
			visit(fn)
		}
	}
}

// Drawn reports whether drawing may run fn.
func (p *Program) Drawn(fn *ssa.Function) bool { return p.drawn[fn] }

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
	for fn.Parent() != nil {
		fn = fn.Parent()
	}
	fn = cmp.Or(fn.Origin(), fn)
	if fn.Pkg == nil {
		return nil
	}
	return p.byTypes[fn.Pkg.Pkg]
}

// Own reports whether a package is in the user's module or workspace.
func Own(pkg *packages.Package) bool { return pkg != nil && pkg.Module != nil && pkg.Module.Main }

// FileAt returns the file that holds a position, and its package. They are nil if it is in none of Packages.
func (p *Program) FileAt(pos token.Pos) (*ast.File, *packages.Package) {
	for _, pkg := range p.Packages {
		for _, file := range pkg.Syntax {
			if file.FileStart <= pos && pos <= file.FileEnd {
				return file, pkg
			}
		}
	}
	return nil, nil
}

// Instructions yields those of fn's instructions that are of type T.
func Instructions[T ssa.Instruction](fn *ssa.Function) iter.Seq[T] {
	return func(yield func(T) bool) {
		for _, block := range fn.Blocks {
			for _, instruction := range block.Instrs {
				if t, ok := instruction.(T); ok && !yield(t) {
					return
				}
			}
		}
	}
}

// Name returns the import path of a function's package, and its name there: "Now", or "Rand.IntN" for a method.
// An instance has the name of its generic function.
func Name(fn *ssa.Function) (path, name string) {
	object, ok := cmp.Or(fn.Origin(), fn).Object().(*types.Func)
	if !ok {
		return "", fn.Name()
	}
	return NameOf(object)
}

// NameOf is Name for a function as the type checker has it.
func NameOf(object *types.Func) (path, name string) {
	if object.Pkg() == nil {
		return "", object.Name()
	}
	if receiver := object.Signature().Recv(); receiver != nil {
		if named := namedOf(receiver.Type()); named != nil {
			return object.Pkg().Path(), named.Obj().Name() + "." + object.Name()
		}
	}
	return object.Pkg().Path(), object.Name()
}

// Is reports whether t is the named type of a package, or a pointer to it.
func Is(t types.Type, path, name string) bool {
	named := namedOf(t)
	return named != nil && named.Obj().Name() == name && named.Obj().Pkg() != nil && named.Obj().Pkg().Path() == path
}

func namedOf(t types.Type) *types.Named {
	if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
		t = pointer.Elem()
	}
	named, _ := types.Unalias(t).(*types.Named)
	return named
}

// label names f in a path: by its type or else its package, and for a literal by the function around it.
func (f *Func) label() string {
	outer := f.Function
	for outer.Parent() != nil {
		outer = outer.Parent()
	}
	_, name := Name(outer)
	if outer.Synthetic == "package initializer" {
		name = "func" // A literal in the declaration of a variable.
	}
	if strings.Contains(name, ".") {
		return name
	}
	return f.Source.Name + "." + name
}
