package program

import (
	"go/ast"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/ast/edge"
	"golang.org/x/tools/go/ast/inspector"
)

// Code is a node of syntax that the simulation depends on. It is in one of the simulation's
// functions, or in start-up code that computes a package-level variable which they read.
type Code struct {
	inspector.Cursor
	// User is the function around the node, or for start-up code one that reads the variable.
	User    *Func
	startup bool
}

// StartupUser returns the User of the start-up code that begins at pos, or nil. A call also counts at its parenthesis, as in package ssa.
func (p *Program) StartupUser(pos token.Pos) *Func { return p.startup[pos] }

// A gatherer fills in Program.Code.
type gatherer struct {
	*Program
	bodies          map[string][]inspector.Cursor       // The declarations of functions, by bodyKey.
	setters         map[types.Object][]inspector.Cursor // The start-up statements that may set a variable.
	noted, included map[ast.Node]bool
}

func (p *Program) gatherCode(root inspector.Cursor) {
	g := gatherer{p, map[string][]inspector.Cursor{}, map[types.Object][]inspector.Cursor{}, map[ast.Node]bool{}, map[ast.Node]bool{}}
	functions := map[ast.Node]inspector.Cursor{}
	var starts []inspector.Cursor
	for at := range root.Preorder() {
		switch n := at.Node().(type) {
		case *ast.FuncLit:
			functions[n] = at
		case *ast.FuncDecl:
			functions[n] = at
			key := bodyKey(p.Info.Defs[n.Name].(*types.Func))
			g.bodies[key] = append(g.bodies[key], at)
			if n.Recv == nil && (n.Name.Name == "init" || n.Name.Name == "main") {
				starts = append(starts, at)
			}
		case *ast.ValueSpec:
			if at.Parent().ParentEdgeKind() == edge.File_Decls {
				starts = append(starts, at)
			}
		}
	}
	for _, at := range starts {
		g.noteSetters(at)
	}
	for _, f := range p.Funcs {
		if at, ok := functions[f.Syntax()]; ok {
			g.include(at, f, false)
		}
	}
	for i := 0; i < len(p.Code); i++ { //nolint:intrange // The loop also visits the code that it adds.
		code := p.Code[i]
		name, _ := code.Node().(*ast.Ident)
		if v, ok := p.Info.Uses[name].(*types.Var); ok && (v.Kind() == types.PackageVar || code.startup) {
			for _, setter := range g.setters[v.Origin()] {
				g.include(setter, code.User, true)
			}
		}
	}
}

// bodyKey gives all methods of one name the same key, since an interface may call any of them.
func bodyKey(fn *types.Func) string {
	if fn.Signature().Recv() != nil {
		return fn.Name()
	}
	return fn.Origin().FullName()
}

// include adds a subtree. Start-up code brings in the functions that it calls.
func (g gatherer) include(tree inspector.Cursor, user *Func, startup bool) {
	tree.Inspect(nil, func(at inspector.Cursor) bool {
		_, literal := at.Node().(*ast.FuncLit)
		if g.included[at.Node()] || literal && at != tree && (!startup || inTable(at)) {
			return false
		}
		g.included[at.Node()] = true
		g.Code = append(g.Code, Code{at, user, startup})
		if startup {
			g.startup[at.Node().Pos()] = user
			if call, ok := at.Node().(*ast.CallExpr); ok {
				g.startup[call.Lparen] = user
			}
			for _, body := range g.called(at) {
				g.include(body, user, true)
			}
		}
		return true
	})
}

// called returns the functions that a name may call.
func (g gatherer) called(at inspector.Cursor) []inspector.Cursor {
	name, _ := at.Node().(*ast.Ident)
	if fn, ok := g.Info.Uses[name].(*types.Func); ok && g.HasSource(fn) && !inTable(at) {
		return g.bodies[bodyKey(fn)]
	}
	return nil
}

// inTable reports whether a function is only put in a table. If the simulation calls it from there, it is checked anyway.
func inTable(function inspector.Cursor) bool {
	role := withQualifier(function).ParentEdgeKind()
	return role == edge.CompositeLit_Elts || role == edge.KeyValueExpr_Value
}

// noteSetters notes which statements of start-up code may set each variable.
func (g gatherer) noteSetters(tree inspector.Cursor) {
	if g.noted[tree.Node()] {
		return
	}
	g.noted[tree.Node()] = true
	for at := range tree.Preorder((*ast.Ident)(nil)) {
		statement := at
		for statement != tree && statement.Parent().ParentEdgeKind() != edge.FuncDecl_Body {
			statement = statement.Parent()
		}
		if _, inSignature := statement.Node().(*ast.FuncDecl); inSignature {
			continue
		}
		note := func(v *types.Var) { g.setters[v] = append(g.setters[v], statement) }
		if v, ok := g.Info.ObjectOf(at.Node().(*ast.Ident)).(*types.Var); ok && !v.IsField() && g.MaySet(at) {
			note(v)
		}
		for _, body := range g.called(at) {
			for param := range g.Info.Defs[body.Node().(*ast.FuncDecl).Name].(*types.Func).Signature().Params().Variables() {
				note(param)
			}
			g.noteSetters(body)
		}
	}
}

// MaySet reports whether a mention of a variable may change what it holds.
func (p *Program) MaySet(at inspector.Cursor) bool {
	switch at.ParentEdgeKind() {
	case edge.AssignStmt_Lhs, edge.ValueSpec_Names, edge.IncDecStmt_X, edge.RangeStmt_Key, edge.RangeStmt_Value, edge.SliceExpr_X:
		return true
	case edge.UnaryExpr_X:
		return at.Parent().Node().(*ast.UnaryExpr).Op == token.AND
	case edge.SelectorExpr_X:
		if method, ok := p.Info.Uses[at.Parent().Node().(*ast.SelectorExpr).Sel].(*types.Func); ok {
			return isReference(method.Signature().Recv().Type())
		}
		return p.MaySet(at.Parent())
	case edge.SelectorExpr_Sel, edge.IndexExpr_X, edge.StarExpr_X, edge.ParenExpr_X:
		return p.MaySet(at.Parent())
	default:
		return isReference(p.Info.TypeOf(at.Node().(ast.Expr)))
	}
}
