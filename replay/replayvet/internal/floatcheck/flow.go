package floatcheck

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"example.com/oncemore/replay/replayvet/internal/program"
	"golang.org/x/tools/go/ast/edge"
	"golang.org/x/tools/go/ast/inspector"
	"golang.org/x/tools/go/types/typeutil"
)

// A place is where a value rests between two expressions. The order of statements is ignored, since
// the compiler may inline any call, and pass a stored value straight to a later load.
type place struct {
	object types.Object // A variable, a field or a function.
	name   string       // In place of that, a method's name, which any interface may call it by.
}

// elements is the one place for all that is held in arrays and slices.
var elements = place{name: "[]"}

func placeOf(object types.Object) place {
	switch o := object.(type) {
	case *types.Var:
		return place{object: o.Origin()}
	case *types.Func:
		if o.Signature().Recv() != nil {
			return place{name: o.Name()}
		}
		return place{object: o.Origin()}
	}
	return place{}
}

// index notes the places that an expression reads.
func (c *checker) index(at inspector.Cursor) {
	read := func(p place) { c.reads[p] = append(c.reads[p], at) }
	switch n := at.Node().(type) {
	case *ast.Ident:
		if v, ok := c.Info.Defs[n].(*types.Var); ok && v.Kind() == types.ResultVar {
			read(placeOf(v)) // A bare return reads it.
		} else if p := placeOf(c.Info.Uses[n]); p != (place{}) {
			read(p)
		}
	case *ast.IndexExpr:
		if isFloat(c.Info.TypeOf(n)) {
			read(elements)
		}
	case *ast.RangeStmt:
		if n.Value != nil && isFloat(c.Info.TypeOf(n.Value)) {
			read(elements)
		}
	case *ast.CallExpr:
		if to := program.StructOf(c.Info.TypeOf(n)); to != nil && c.Info.Types[n.Fun].IsType() {
			from := program.StructOf(c.Info.TypeOf(n.Args[0]))
			for i := 0; from != nil && i < from.NumFields(); i++ {
				field := placeOf(from.Field(i))
				c.converted[field] = append(c.converted[field], placeOf(to.Field(i)))
			}
		}
	}
}

// A flow follows one value forwards. Where it loses track, it assumes that the value is added.
type flow struct {
	*checker
	seen map[result]bool
}

// A result is the value in a place, or one of the values that a function returns.
type result struct {
	place
	index int
}

// mayBeAdded reports whether an expression's value may get to an addition or subtraction with no conversion on the way.
func (c *checker) mayBeAdded(at inspector.Cursor) bool {
	f := flow{c, map[result]bool{}}
	if assignment, ok := at.Node().(*ast.AssignStmt); ok {
		return f.stored(assignment.Lhs[0])
	}
	return f.added(at, 0)
}

// added follows one of the values of an expression to where it is used.
func (f flow) added(at inspector.Cursor, index int) bool {
	parent := at.Parent()
	role, i := at.ParentEdge()
	i += index
	switch n := parent.Node().(type) {
	case *ast.BinaryExpr:
		return n.Op == token.ADD || n.Op == token.SUB
	case *ast.UnaryExpr:
		return n.Op == token.AND || f.added(parent, 0)
	case *ast.IncDecStmt:
		return true
	case *ast.ParenExpr:
		return f.added(parent, index)
	case *ast.TypeAssertExpr:
		return n.Type == nil || f.added(parent, 0)
	case *ast.SelectorExpr:
		if role == edge.SelectorExpr_Sel {
			return f.added(parent, 0)
		}
		method, ok := f.Info.Uses[n.Sel].(*types.Func)
		if !ok {
			return false
		}
		receiver := method.Origin().Signature().Recv()
		return !isFloat(receiver.Type()) || f.read(placeOf(receiver), 0)
	case *ast.AssignStmt:
		if n.Tok == token.ASSIGN || n.Tok == token.DEFINE {
			return role == edge.AssignStmt_Rhs && f.stored(n.Lhs[i])
		}
		return n.Tok == token.ADD_ASSIGN || n.Tok == token.SUB_ASSIGN
	case *ast.ValueSpec:
		return f.stored(n.Names[i])
	case *ast.KeyValueExpr:
		return role == edge.KeyValueExpr_Value && f.added(parent, 0)
	case *ast.CompositeLit:
		return f.composed(n, i)
	case *ast.ReturnStmt:
		return f.returned(at, i)
	case *ast.Field:
		for earlier, ok := parent.PrevSibling(); ok; earlier, ok = earlier.PrevSibling() {
			i += len(earlier.Node().(*ast.Field).Names)
		}
		return f.returned(at, i)
	case *ast.CallExpr:
		return f.argument(n, i)
	}
	return false
}

// read follows a value from a place to all the expressions that read it.
func (f flow) read(p place, index int) bool {
	if f.seen[result{p, index}] {
		return false
	}
	f.seen[result{p, index}] = true
	return slices.ContainsFunc(f.reads[p], func(at inspector.Cursor) bool {
		switch n := at.Node().(type) {
		case *ast.RangeStmt:
			return f.stored(n.Value)
		case *ast.Ident:
			if fn, ok := f.Info.Uses[n].(*types.Func); ok {
				// A method of the same name may have fewer results.
				return index < fn.Signature().Results().Len() && f.calledAt(at, index)
			}
		}
		return f.added(at, 0)
	}) || slices.ContainsFunc(f.converted[p], func(field place) bool { return f.read(field, 0) })
}

// calledAt follows a result from a mention of its function. A function that is used as a value may be called anywhere.
func (f flow) calledAt(at inspector.Cursor, index int) bool {
	switch at.ParentEdgeKind() {
	case edge.SelectorExpr_Sel, edge.IndexExpr_X, edge.IndexListExpr_X, edge.ParenExpr_X:
		return f.calledAt(at.Parent(), index)
	case edge.CallExpr_Fun:
		return f.added(at.Parent(), index)
	default:
		return true
	}
}

func (f flow) stored(target ast.Expr) bool {
	switch n := ast.Unparen(target).(type) {
	case *ast.Ident:
		return f.read(placeOf(f.Info.ObjectOf(n)), 0)
	case *ast.SelectorExpr:
		return f.stored(n.Sel)
	case *ast.IndexExpr:
		return !program.IsKind[*types.Map](f.Info.TypeOf(n.X)) && f.read(elements, 0)
	}
	return true // A pointer may lead anywhere.
}

func (f flow) composed(literal *ast.CompositeLit, i int) bool {
	fields := program.StructOf(f.Info.TypeOf(literal))
	if fields == nil {
		return !program.IsKind[*types.Map](f.Info.TypeOf(literal)) && f.read(elements, 0)
	}
	if pair, ok := literal.Elts[i].(*ast.KeyValueExpr); ok {
		return f.stored(pair.Key)
	}
	return f.read(placeOf(fields.Field(i)), 0)
}

func (f flow) returned(at inspector.Cursor, i int) bool {
	for function := range at.Enclosing((*ast.FuncDecl)(nil), (*ast.FuncLit)(nil)) {
		declared, ok := function.Node().(*ast.FuncDecl)
		return !ok || f.read(placeOf(f.Info.Defs[declared.Name]), i)
	}
	return false
}

func (f flow) argument(call *ast.CallExpr, i int) bool {
	if callee := f.Info.Types[call.Fun]; callee.IsType() {
		return basics(callee.Type) == nil // Only a conversion to an interface does not round.
	}
	switch callee := typeutil.Callee(f.Info, call).(type) {
	case *types.Builtin:
		return callee.Name() == "complex" || callee.Name() == "append" && f.read(elements, 0)
	case *types.Func:
		if path, name := program.Name(callee); !f.HasSource(callee) {
			return path == "math" && (name == "Dim" || name == "Modf") || strings.HasPrefix(name, "GeoM.")
		}
		signature := callee.Origin().Signature()
		// A call through an interface or a method expression is not followed.
		if signature.Params().Len() == f.Info.TypeOf(call.Fun).(*types.Signature).Params().Len() && typeutil.StaticCallee(f.Info, call) != nil {
			if signature.Variadic() && i >= signature.Params().Len()-1 {
				return f.read(elements, 0)
			}
			return f.read(placeOf(signature.Params().At(i)), 0)
		}
	}
	return true
}
