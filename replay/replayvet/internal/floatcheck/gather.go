package floatcheck

import (
	"go/ast"
	"go/token"
	"go/types"

	"example.com/oncemore/replay/replayvet/internal/program"
	"golang.org/x/tools/go/ast/edge"
	"golang.org/x/tools/go/ast/inspector"
)

// gather finds the code to check: the simulation's functions, and what computes the variables that they read.
func (c *checker) gather(root inspector.Cursor) {
	functions := map[ast.Node]inspector.Cursor{}
	var starts []inspector.Cursor
	for at := range root.Preorder() {
		switch n := at.Node().(type) {
		case *ast.FuncLit:
			functions[n] = at
		case *ast.FuncDecl:
			functions[n] = at
			p := placeOf(c.info.Defs[n.Name])
			c.bodies[p] = append(c.bodies[p], at)
			if n.Recv == nil && (n.Name.Name == "init" || n.Name.Name == "main") {
				starts = append(starts, at)
			}
		case *ast.ValueSpec:
			if at.Parent().ParentEdgeKind() == edge.File_Decls {
				starts = append(starts, at)
			}
		case *ast.Ident:
			c.noteSource(at)
		}
	}
	seen := map[ast.Node]bool{}
	for _, at := range starts {
		c.noteSetters(at, seen)
	}
	for _, f := range c.Funcs {
		if at, ok := functions[f.Syntax()]; ok {
			c.include(at, f, false)
		}
	}
	for i := 0; i < len(c.code); i++ { //nolint:intrange // The loop also visits the code that it adds.
		name, _ := c.code[i].Node().(*ast.Ident)
		if v, ok := c.info.Uses[name].(*types.Var); ok && (v.Kind() == types.PackageVar || c.early[name]) {
			for _, setter := range c.setters[placeOf(v)] {
				c.include(setter, c.users[name], true)
			}
		}
	}
}

// include adds code to check. If it runs before the game starts, that brings in the functions that it calls.
func (c *checker) include(code inspector.Cursor, user *program.Func, early bool) {
	code.Inspect(nil, func(at inspector.Cursor) bool {
		_, literal := at.Node().(*ast.FuncLit)
		if c.users[at.Node()] != nil || literal && at != code && (!early || onlyKept(at)) {
			return false
		}
		c.users[at.Node()], c.early[at.Node()] = user, early
		c.code = append(c.code, at)
		if early {
			for _, body := range c.called(at) {
				c.include(body, user, true)
			}
		}
		return true
	})
}

// called returns the functions that a name may call.
func (c *checker) called(at inspector.Cursor) []inspector.Cursor {
	name, _ := at.Node().(*ast.Ident)
	if fn, ok := c.info.Uses[name].(*types.Func); ok && c.hasSource(fn) && !onlyKept(at) {
		return c.bodies[placeOf(fn)]
	}
	return nil
}

// onlyKept reports whether a function is put in a table. If the simulation calls it from there, it is checked anyway.
func onlyKept(function inspector.Cursor) bool {
	if function.ParentEdgeKind() == edge.SelectorExpr_Sel {
		function = function.Parent()
	}
	role := function.ParentEdgeKind()
	return role == edge.CompositeLit_Elts || role == edge.KeyValueExpr_Value
}

// noteSetters notes which statements may set each variable, in code that runs before the game starts.
func (c *checker) noteSetters(code inspector.Cursor, seen map[ast.Node]bool) {
	if seen[code.Node()] {
		return
	}
	seen[code.Node()] = true
	for at := range code.Preorder((*ast.Ident)(nil)) {
		statement := at
		for statement != code && statement.Parent().ParentEdgeKind() != edge.FuncDecl_Body {
			statement = statement.Parent()
		}
		if _, inSignature := statement.Node().(*ast.FuncDecl); inSignature {
			continue
		}
		note := func(v types.Object) { c.setters[placeOf(v)] = append(c.setters[placeOf(v)], statement) }
		if v, ok := c.info.ObjectOf(at.Node().(*ast.Ident)).(*types.Var); ok && !v.IsField() && c.maySet(at) {
			note(v)
		}
		for _, body := range c.called(at) {
			for param := range c.info.Defs[body.Node().(*ast.FuncDecl).Name].(*types.Func).Signature().Params().Variables() {
				note(param)
			}
			c.noteSetters(body, seen)
		}
	}
}

// maySet reports whether a mention of a variable may change what it holds.
func (c *checker) maySet(at inspector.Cursor) bool {
	switch at.ParentEdgeKind() {
	case edge.AssignStmt_Lhs, edge.ValueSpec_Names, edge.IncDecStmt_X, edge.RangeStmt_Key, edge.RangeStmt_Value, edge.SliceExpr_X:
		return true
	case edge.UnaryExpr_X:
		return at.Parent().Node().(*ast.UnaryExpr).Op == token.AND
	case edge.SelectorExpr_X:
		if method, ok := c.info.Uses[at.Parent().Node().(*ast.SelectorExpr).Sel].(*types.Func); ok {
			return isReference(method.Signature().Recv().Type())
		}
		return c.maySet(at.Parent())
	case edge.SelectorExpr_Sel, edge.IndexExpr_X, edge.StarExpr_X, edge.ParenExpr_X:
		return c.maySet(at.Parent())
	default:
		return isReference(c.info.TypeOf(at.Node().(ast.Expr)))
	}
}

func isReference(t types.Type) bool {
	switch t.Underlying().(type) {
	case *types.Pointer, *types.Slice, *types.Map:
		return true
	}
	return false
}

// noteSource keeps the value of a local variable, until something else sets the variable.
func (c *checker) noteSource(at inspector.Cursor) {
	name := at.Node().(*ast.Ident)
	v, ok := c.info.ObjectOf(name).(*types.Var)
	if !ok || v.Kind() != types.LocalVar || !c.maySet(at) {
		return
	}
	delete(c.sources, v)
	if n, ok := at.Parent().Node().(*ast.AssignStmt); ok && c.info.Defs[name] == v && len(n.Lhs) == len(n.Rhs) {
		c.sources[v] = n.Rhs[at.ParentEdgeIndex()]
	}
}
