package floatcheck

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/printer"
	"go/token"
	"go/types"
	"math"
	"strings"

	"example.com/oncemore/replay/replayvet/internal/program"
	"golang.org/x/tools/go/ast/edge"
	"golang.org/x/tools/go/ast/inspector"
	"golang.org/x/tools/go/types/typeutil"
)

// A risk says whether fusing an operation with an addition would change the result.
type risk int

const (
	none   risk = iota
	remote      // Only on overflow, or with a constant that only the compiler can see.
	likely
)

// product finds a product that the compiler may fuse with an addition. The fix is a conversion to its own type.
func (c *checker) product(at inspector.Cursor) []program.Finding {
	var value ast.Expr
	level := none
	switch n := at.Node().(type) {
	case *ast.BinaryExpr:
		value, level = n, c.riskOf(n.X, n.Op, n.Y)
	case *ast.AssignStmt:
		value, level = n.Lhs[0], c.riskOf(n.Lhs[0], operators[n.Tok], n.Rhs[0])
	case *ast.CallExpr:
		path, name := program.Name(typeutil.Callee(c.Info, n))
		value, level = n, libraryProducts[strings.TrimSuffix(path, "/v2")+"."+strings.TrimPrefix(name, "Rand.")]
	}
	if level == none || c.Info.Types[value].Value != nil {
		return nil
	}
	t := c.Info.TypeOf(value)
	if mayBe(t, types.IsComplex) && level == likely {
		return []program.Finding{{Message: "complex arithmetic differs between processors; work on the real and imaginary parts"}}
	}
	if !isFloat(t) || !c.mayBeAdded(at) {
		return nil
	}
	var f program.Finding
	name, ok := c.typeName(t, value.Pos(), &f.Imports)
	advice := fmt.Sprintf("write %s(%s)", name, types.ExprString(value))
	if n, compound := at.Node().(*ast.AssignStmt); compound {
		f.Edits, advice = c.expand(at, n, name)
	} else if at.ParentEdgeKind() == edge.ParenExpr_X {
		f.Edits = program.Wrap(" "+name, at.Parent().Node(), "")
	} else {
		f.Edits = program.Wrap(" "+name+"(", value, ")")
	}
	if !ok {
		f.Edits, advice = nil, "convert it to its own type, which has no name here"
	}
	if level == likely {
		f.Message = "some processors fuse this product with an addition, and round it differently; " + advice
	}
	return []program.Finding{f}
}

var operators = map[token.Token]token.Token{token.MUL_ASSIGN: token.MUL, token.QUO_ASSIGN: token.QUO}

// libraryProducts are the functions that end in a product, which may be inlined. Those of rand are exact.
var libraryProducts = map[string]risk{"math.Pow10": likely, "math.Ldexp": remote, "math/rand.Float64": remote, "math/rand.Float32": remote}

func (c *checker) riskOf(x ast.Expr, op token.Token, y ast.Expr) risk {
	scale, exact := c.powerOfTwo(y)
	switch {
	case op != token.MUL && op != token.QUO:
		return none
	case mayBe(c.Info.TypeOf(x), types.IsComplex):
		return likely
	case op == token.MUL && !exact:
		scale, exact = c.powerOfTwo(x)
		if !exact {
			return likely
		}
		x = y
	case op == token.QUO && exact: // The compiler multiplies by the reciprocal.
		scale = 1 / scale
	case op == token.QUO && c.Info.Types[y].Value == nil && !c.anyStep(y, c.isMathCall):
		return remote // Inlining may show that the divisor is a power of two.
	case op == token.QUO:
		return none
	}
	// A power of two scales exactly, except for the tiny numbers that a damped speed decays to.
	if scale >= 1 || c.fromInteger(x) {
		return remote
	}
	return likely
}

// powerOfTwo returns the magnitude of a constant, and whether that is a power of two.
func (c *checker) powerOfTwo(e ast.Expr) (float64, bool) {
	size, _ := c.constant(e)
	fraction, _ := math.Frexp(math.Abs(size))
	return math.Abs(size), fraction == 0.5
}

func (c *checker) constant(e ast.Expr) (float64, bool) {
	value := c.Info.Types[e].Value
	if value == nil || constant.ToFloat(value).Kind() != constant.Float {
		return 0, false
	}
	x, _ := constant.Float64Val(constant.ToFloat(value))
	return x, true
}

func (c *checker) fromInteger(e ast.Expr) bool {
	call, ok := c.definition(e).(*ast.CallExpr)
	return ok && c.Info.Types[call.Fun].IsType() && !isFloat(c.Info.TypeOf(call.Args[0]))
}

// expand rewrites x *= y as x = T(x * y). If evaluating x has effects, it takes the address of x first.
func (c *checker) expand(at inspector.Cursor, n *ast.AssignStmt, typeName string) (edits []program.Edit, advice string) {
	target, factor, op := n.Lhs[0], n.Rhs[0], operators[n.Tok]
	opening, closing := "", ")"
	if _, ok := factor.(*ast.BinaryExpr); ok {
		opening, closing = "(", "))"
	}
	var text strings.Builder
	_ = printer.Fprint(&text, c.Fset, target) // A Builder does not fail.
	start := fmt.Sprintf("= %s(%s %s %s", typeName, text.String(), op, opening)
	advice = fmt.Sprintf("write %s %s%s%s", text.String(), start, types.ExprString(factor), closing)
	if c.hasEffects(target) {
		advice = fmt.Sprintf("assign it through a pointer, as in *p = %s(*p %s k)", typeName, op)
		if role := at.ParentEdgeKind(); role != edge.BlockStmt_List && role != edge.CaseClause_Body || !c.Info.Types[target].Addressable() {
			return nil, advice
		}
		pointer := "target"
		for strings.Contains(types.ExprString(factor)+typeName, pointer) {
			pointer += "2"
		}
		edits = append(edits, program.Insert(n.Pos(), "{\n"+pointer+" := &"))
		start, closing = fmt.Sprintf("\n*%s = %s(*%[1]s %[3]s %[4]s", pointer, typeName, op, opening), closing+"\n}"
	}
	return append(edits, program.Edit{Pos: n.TokPos, End: n.TokPos + token.Pos(len(n.Tok.String())), Text: start}, program.Insert(n.End(), closing)), advice
}

// hasEffects reports whether an expression has a call or a receive. A float in it counts too, since that may need a fix of its own.
func (c *checker) hasEffects(target ast.Expr) bool {
	for node := range ast.Preorder(target) {
		switch n := node.(type) {
		case *ast.CallExpr:
			builtin, _ := typeutil.Callee(c.Info, n).(*types.Builtin)
			if builtin == nil && (!c.Info.Types[n.Fun].IsType() || isFloat(c.Info.TypeOf(n.Args[0]))) {
				return true
			}
		case *ast.UnaryExpr:
			if n.Op == token.ARROW {
				return true
			}
		}
	}
	return false
}

// typeName returns how to write a type at a position, if it can be written there, and adds the import that this needs.
func (c *checker) typeName(t types.Type, pos token.Pos, imports *[]string) (string, bool) {
	_, pkg := c.FileAt(pos)
	importable := false
	name := types.TypeString(t, func(other *types.Package) string {
		if other == pkg.Types {
			return ""
		}
		imported, free := c.ImportName(pos, other.Path())
		importable = free && imported == other.Name() && !strings.Contains(other.Path(), "internal")
		*imports = append(*imports, other.Path())
		return imported
	})
	if meaning, err := types.Eval(c.Fset, pkg.Types, pos, name); err == nil {
		return name, meaning.IsType() && types.Identical(meaning.Type, t)
	}
	_, member, _ := strings.Cut(name, ".")
	return name, importable && token.IsExported(member)
}
