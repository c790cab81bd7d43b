package program

import (
	"cmp"
	"go/ast"
	"go/types"
	"maps"
	"slices"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/ssa"
)

// declared returns the packages' initializers, functions and methods. What is generic is there as its instances.
func (p *Program) declared() (funcs []*ssa.Function) {
	for _, pkg := range p.Packages {
		members := p.SSA.Package(pkg.Types).Members
		for _, name := range slices.Sorted(maps.Keys(members)) {
			if fn, ok := members[name].(*ssa.Function); ok && fn.TypeParams().Len() == 0 {
				funcs = append(funcs, fn)
			}
		}
		for _, t := range p.typesIn(pkg) {
			for method := range p.SSA.MethodSets.MethodSet(t).Methods() {
				if fn := p.SSA.MethodValue(method); fn != nil {
					funcs = append(funcs, fn)
				}
			}
		}
	}
	return funcs
}

// typesIn returns a pointer to each concrete type that a package declares or instantiates, in the order of its source.
func (p *Program) typesIn(pkg *packages.Package) (all []types.Type) {
	found := map[*ast.Ident]types.Type{}
	for name, object := range pkg.TypesInfo.Defs {
		if _, ok := object.(*types.TypeName); ok {
			found[name] = object.Type()
		}
	}
	for name, instance := range pkg.TypesInfo.Instances {
		found[name] = instance.Type
	}
	for _, name := range slices.SortedFunc(maps.Keys(found), func(a, b *ast.Ident) int { return cmp.Compare(a.Pos(), b.Pos()) }) {
		named, ok := found[name].(*types.Named)
		if ok && !types.IsInterface(named) && named.TypeParams().Len() == named.TypeArgs().Len() && p.byTypes[named.Obj().Pkg()] != nil {
			all = append(all, types.NewPointer(named))
		}
	}
	return all
}

// roots returns the functions from which the simulation starts. Steps come first, so that paths start there if they can.
func (p *Program) roots() []*ssa.Function {
	var steps, others, updates []*ssa.Function
	for _, pkg := range p.Packages {
		if !Own(pkg) {
			continue
		}
		if step := p.SSA.Package(pkg.Types).Func("Step"); step != nil && takes(step, Library+"/input", "Frame") {
			steps = append(steps, step)
		}
		for _, t := range p.typesIn(pkg) {
			if step := p.methods(t, "Step"); step != nil && takes(step[0], Library+"/input", "Frame") {
				steps = append(steps, step...)
				others = append(others, p.methods(t, "Ending", "State", "Clone")...)
			}
			if game := p.methods(t, "Update", "Draw", "Layout"); len(game) == 3 && takes(game[1], Engine, "Image") {
				updates = append(updates, game[0])
			}
		}
		others = append(others, p.marked(pkg)...)
	}
	for _, fn := range p.All() {
		for store := range Instructions[*ssa.Store](fn) {
			if field, ok := store.Addr.(*ssa.FieldAddr); ok && Is(field.X.Type(), Library+"/replay", "Game") &&
				structOf(field.X.Type()).Field(field.Field).Name() == "Start" {
				others = append(others, p.whole.funcsIn(store.Val)...)
			}
		}
		for site := range Instructions[ssa.CallInstruction](fn) {
			if !slices.ContainsFunc(p.whole.callees[site], is(Library+"/replay/port", "New")) {
				continue
			}
			for _, newGame := range p.whole.funcsIn(site.Common().Args[1]) {
				others = append(others, newGame)
				for _, t := range p.whole.typesReturned(newGame) {
					steps = append(steps, p.methods(t, "Update")...)
					others = append(others, p.methods(t, "Ending")...)
				}
			}
		}
	}
	if len(steps) == 0 && len(updates) > 0 {
		p.Unported = true
		steps = updates
	}
	return slices.Concat(steps, others)
}

// marked returns the functions whose doc comment has the directive //replay:root.
func (p *Program) marked(pkg *packages.Package) (funcs []*ssa.Function) {
	for _, fn := range p.All() {
		declaration, ok := fn.Syntax().(*ast.FuncDecl)
		if ok && declaration.Doc != nil && p.SourceOf(fn) == pkg &&
			slices.ContainsFunc(declaration.Doc.List, func(c *ast.Comment) bool { return c.Text == "//replay:root" }) {
			funcs = append(funcs, fn)
		}
	}
	return funcs
}

// methods returns those of the named methods that t has.
func (p *Program) methods(t types.Type, names ...string) (funcs []*ssa.Function) {
	for _, name := range names {
		if fn := method(p.SSA, t, nil, name); fn != nil {
			funcs = append(funcs, fn)
		}
	}
	return funcs
}

// method returns a concrete type's method, or nil. Only an unexported name needs a package.
func method(prog *ssa.Program, t types.Type, pkg *types.Package, name string) *ssa.Function {
	if selection := prog.MethodSets.MethodSet(t).Lookup(pkg, name); selection != nil {
		return prog.MethodValue(selection)
	}
	return nil
}

// takes reports whether fn's one parameter is of a named type.
func takes(fn *ssa.Function, path, name string) bool {
	params := fn.Signature.Params()
	return params.Len() == 1 && Is(params.At(0).Type(), path, name)
}

// is returns a test for some functions of a package.
func is(path string, names ...string) func(*ssa.Function) bool {
	return func(fn *ssa.Function) bool {
		in, name := Name(fn)
		return in == path && slices.Contains(names, name)
	}
}
