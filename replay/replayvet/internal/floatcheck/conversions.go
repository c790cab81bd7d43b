package floatcheck

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"math"
	"slices"
	"strings"

	"example.com/oncemore/replay/replayvet/internal/program"
	"golang.org/x/tools/go/ast/inspector"
	"golang.org/x/tools/go/types/typeutil"
)

// conversion finds a float that becomes an integer, unless it is sure to fit. It has a message only where it is likely not to.
func (c *checker) conversion(at inspector.Cursor) []program.Finding {
	call, ok := at.Node().(*ast.CallExpr)
	if !ok || !c.Info.Types[call.Fun].IsType() || c.Info.Types[call].Value != nil {
		return nil
	}
	x := call.Args[0]
	from, to := c.Info.TypeOf(x), c.Info.TypeOf(call)
	if !isFloat(from) || !mayBe(to, types.IsInteger) {
		return nil
	}
	room, bounds := portableRange(basics(to)[0]), c.bounds(x)
	fits := bounds.low > room.low-1 && bounds.high < room.high+1
	if fits && !bounds.nan {
		return nil
	}
	var f program.Finding
	name := types.ExprString(call.Fun)
	advice := fmt.Sprintf("use floats.To[%s]", name)
	if mayBe(from, types.IsInteger) || isFloat(to) {
		advice += " where the one type is a float and the other an integer"
	} else if floats, ok := c.ImportName(call.Pos(), floatsPath); ok {
		f.Edits = []program.Edit{program.Insert(call.Pos(), floats+".To["), program.Insert(call.Fun.End(), "]"), program.Insert(call.End(), "")}
		f.Imports = []string{floatsPath}
	}
	unbounded := func(e ast.Expr) bool { return c.mayBeHuge(e, room.high) }
	if !fits && (room.high <= math.MaxUint16 || room.low == 0 && bounds.low <= -1 || c.anyStep(x, unbounded)) {
		f.Message = fmt.Sprintf("a float that is NaN or out of range for %s converts differently on some processors; %s", name, advice)
	}
	return []program.Finding{f}
}

// mayBeHuge reports whether an operation takes ordinary numbers past a limit.
func (c *checker) mayBeHuge(e ast.Expr, limit float64) bool {
	switch n := e.(type) {
	case *ast.BinaryExpr:
		const ordinary = 1e4 // About the size of a level, in pixels.
		x, _ := c.constant(n.X)
		y, fixed := c.constant(n.Y)
		divisor := c.bounds(n.Y)
		return n.Op == token.QUO && !fixed && divisor.low <= 0 && divisor.high >= 0 ||
			n.Op == token.MUL && max(math.Abs(x), math.Abs(y)) > limit/ordinary
	case *ast.CallExpr:
		return slices.Contains([]string{"Exp", "Exp2", "Expm1", "Pow", "Pow10", "Tan", "Sinh", "Cosh", "Inf", "NaN"}, c.mathName(n))
	}
	return false
}

// definition looks through parentheses, and through a local variable that is set only where it is declared.
func (c *checker) definition(e ast.Expr) ast.Expr {
	e = ast.Unparen(e)
	name, _ := e.(*ast.Ident)
	v, ok := c.Info.Uses[name].(*types.Var)
	if !ok || v.Kind() != types.LocalVar {
		return e
	}
	declared, later := c.Mentions(v)[0], c.Mentions(v)[1:]
	if n, ok := declared.Parent().Node().(*ast.AssignStmt); ok && declared.Node().Pos() == v.Pos() &&
		len(n.Lhs) == len(n.Rhs) && !slices.ContainsFunc(later, c.MaySet) {
		return c.definition(n.Rhs[declared.ParentEdgeIndex()])
	}
	return e
}

// anyStep reports whether any step of the float arithmetic in an expression matches.
func (c *checker) anyStep(e ast.Expr, match func(ast.Expr) bool) bool {
	seen := map[ast.Expr]bool{}
	var search func(ast.Expr) bool
	search = func(e ast.Expr) bool {
		e = c.definition(e)
		if seen[e] || !isFloat(c.Info.TypeOf(e)) || c.Info.Types[e].Value != nil {
			return false
		}
		seen[e] = true
		switch n := e.(type) {
		case *ast.UnaryExpr:
			return search(n.X)
		case *ast.BinaryExpr:
			return match(n) || search(n.X) || search(n.Y)
		case *ast.CallExpr:
			return match(n) || (c.mathName(n) != "" || c.Info.Types[n.Fun].IsType()) && slices.ContainsFunc(n.Args, search)
		}
		return false
	}
	return search(e)
}

// mathName returns the name of a function of math, floats or rand that is called, or "Min" or "Max" for a built-in.
func (c *checker) mathName(call *ast.CallExpr) string {
	callee := typeutil.Callee(c.Info, call)
	if builtin, ok := callee.(*types.Builtin); ok {
		return map[string]string{"min": "Min", "max": "Max"}[builtin.Name()]
	}
	if path, name := program.Name(callee); path == "math" || path == floatsPath || strings.HasPrefix(path, "math/rand") {
		return strings.TrimPrefix(name, "Rand.")
	}
	return ""
}

func (c *checker) isMathCall(e ast.Expr) bool {
	call, ok := e.(*ast.CallExpr)
	return ok && c.mathName(call) != ""
}
