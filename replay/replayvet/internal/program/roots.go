package program

import (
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

// typesIn returns a pointer to each concrete type that a package declares or instantiates, in a fixed order.
func (p *Program) typesIn(pkg *packages.Package) (all []types.Type) {
	found := map[string]types.Type{}
	for _, object := range pkg.TypesInfo.Defs {
		if _, ok := object.(*types.TypeName); ok {
			found[p.Fset.Position(object.Pos()).String()] = object.Type()
		}
	}
	for name, instance := range pkg.TypesInfo.Instances {
		found[p.Fset.Position(name.Pos()).String()] = instance.Type
	}
	for _, at := range slices.Sorted(maps.Keys(found)) {
		named, ok := found[at].(*types.Named)
		if ok && !types.IsInterface(named) && named.TypeParams().Len() == named.TypeArgs().Len() && p.byTypes[named.Obj().Pkg()] != nil {
			all = append(all, types.NewPointer(named))
		}
	}
	return all
}

// roots returns the functions from which the simulation starts. Steps come first, so that paths start there if they can.
func (p *Program) roots() []*ssa.Function {
	var steps, others []*ssa.Function
	var games []types.Type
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
				games = append(games, t)
			}
		}
	}
	ported := p.portRoots()
	if len(steps)+len(ported) == 0 {
		ported = p.gameRoots(games)
		p.Unported = len(ported) > 0
	}
	p.ported = map[*ssa.Function]bool{}
	for _, fn := range ported {
		p.ported[fn] = true
	}
	return slices.Concat(ported, steps, p.starts(), others, p.marked())
}

// starts returns what is stored in the Start of a replay.Game.
func (p *Program) starts() (funcs []*ssa.Function) {
	for store := range Instructions[*ssa.Store](p.All()...) {
		if field, ok := store.Addr.(*ssa.FieldAddr); ok && Is(field.X.Type(), Library+"/replay", "Game") && FieldOf(field).Name() == "Start" {
			funcs = append(funcs, p.whole.funcsIn(store.Val)...)
		}
	}
	return funcs
}

// portRoots returns the constructors that are given to port.New, each after the methods of its game.
func (p *Program) portRoots() (funcs []*ssa.Function) {
	for site := range Instructions[ssa.CallInstruction](p.All()...) {
		if !slices.ContainsFunc(p.whole.callees[site], isFunc(Library+"/replay/port", "New")) {
			continue
		}
		for _, newGame := range p.whole.funcsIn(site.Common().Args[1]) {
			for _, t := range p.whole.typesReturned(newGame) {
				funcs = append(funcs, p.methods(t, "Update", "Ending")...)
				p.Draws = append(p.Draws, p.methods(t, "Draw", "DrawFinalScreen")...)
			}
			funcs = append(funcs, newGame)
		}
	}
	return funcs
}

// gameRoots returns the Update of each ebiten.Game, and what a port would call from its constructor:
// the functions that return such a game, and those with which main prepares one.
func (p *Program) gameRoots(games []types.Type) (funcs []*ssa.Function) {
	for _, game := range games {
		funcs = append(funcs, p.methods(game, "Update")...)
	}
	isGame := func(t types.Type) bool {
		return slices.ContainsFunc(games, func(game types.Type) bool { return pointee(game) == pointee(t) })
	}
	for _, fn := range p.All() {
		if fn.Signature.Recv() == nil && fn.Signature.Results().Len() > 0 && slices.ContainsFunc(p.whole.typesReturned(fn), isGame) {
			funcs = append(funcs, fn)
		}
		if fn.Name() == "main" {
			funcs = append(funcs, p.preparers(fn, isGame)...)
		}
	}
	return funcs
}

// preparers returns the game's methods that main calls before it runs the game, and the functions whose results it stores in the game.
func (p *Program) preparers(main *ssa.Function, isGame func(types.Type) bool) (funcs []*ssa.Function) {
	for instruction := range Instructions[ssa.Instruction](main) {
		switch i := instruction.(type) {
		case *ssa.Store:
			field, selects := i.Addr.(*ssa.FieldAddr)
			if made, ok := i.Val.(*ssa.Call); ok && selects && isGame(field.X.Type()) {
				funcs = append(funcs, p.whole.callees[made]...)
			}
		case *ssa.Call:
			if slices.ContainsFunc(p.whole.callees[i], isFunc(Engine, "RunGame", "RunGameWithOptions")) {
				return funcs
			}
			if receiver := i.Call.Signature().Recv(); receiver != nil && isGame(receiver.Type()) {
				funcs = append(funcs, p.whole.callees[i]...)
			}
		}
	}
	return funcs
}

// marked returns the user's functions whose doc comment has the directive //replay:root.
func (p *Program) marked() (funcs []*ssa.Function) {
	for _, fn := range p.All() {
		declaration, ok := fn.Syntax().(*ast.FuncDecl)
		if ok && declaration.Doc != nil && Own(p.SourceOf(fn)) &&
			slices.ContainsFunc(declaration.Doc.List, func(c *ast.Comment) bool { return c.Text == "//replay:root" }) {
			funcs = append(funcs, fn)
		}
	}
	return funcs
}

// outsideRoots returns the functions that run beside the simulation, at times that a replay does not repeat.
func (p *Program) outsideRoots() (funcs []*ssa.Function) {
	for _, fn := range p.All() {
		if p.reached[fn] == nil && slices.ContainsFunc(fn.Params, func(v *ssa.Parameter) bool { return Is(v.Type(), Engine, "Image") }) {
			funcs = append(funcs, fn)
		}
		for site := range Instructions[ssa.CallInstruction](fn) {
			if _, ok := site.(*ssa.Go); ok {
				funcs = append(funcs, p.whole.callees[site]...)
			} else if args := site.Common().Args; slices.ContainsFunc(p.whole.callees[site], callsAfterStep) && len(args) > 0 {
				funcs = append(funcs, p.whole.funcsIn(args[len(args)-1])...)
			}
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

// isFunc returns a test for some functions of a package.
func isFunc(path string, names ...string) func(*ssa.Function) bool {
	return func(fn *ssa.Function) bool {
		in, name := Name(fn.Object())
		return in == path && slices.Contains(names, name)
	}
}
