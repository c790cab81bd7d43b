package floatcheck

import (
	"fmt"
	"go/ast"
	"slices"
	"strings"

	"example.com/oncemore/replay/replayvet/internal/program"
	"golang.org/x/tools/go/ast/edge"
	"golang.org/x/tools/go/ast/inspector"
)

// These functions differ between processors. Package floats has a twin for each of the first list.
var (
	withTwin    = strings.Fields("Acos Asin Atan Atan2 Cbrt Cos Cosh Exp Exp2 Expm1 Hypot Log Log10 Log1p Log2 Pow Sin Sincos Sinh Tan Tanh")
	withoutTwin = strings.Fields("Acosh Asinh Atanh Erf Erfc Erfcinv Erfinv Gamma J0 J1 Jn Lgamma Y0 Y1 Yn")
	inGeoM      = strings.Fields("GeoM.Apply GeoM.Concat GeoM.Invert GeoM.IsInvertible GeoM.Rotate GeoM.Scale GeoM.Skew")
	inRand      = strings.Fields("ExpFloat64 NormFloat64 Rand.ExpFloat64 Rand.NormFloat64 Zipf.Uint64")
)

// function finds any mention of a function whose results differ, since a call through a value differs as well.
func (c *checker) function(at inspector.Cursor) []program.Finding {
	var ident *ast.Ident
	var receiver ast.Expr
	switch n := at.Node().(type) {
	case *ast.SelectorExpr:
		ident, receiver = n.Sel, n.X
	case *ast.Ident:
		if at.ParentEdgeKind() != edge.SelectorExpr_Sel { // It may come from a dot import.
			ident = n
		}
	}
	path, name := program.Name(c.Info.Uses[ident])
	var f program.Finding
	var advice string
	switch {
	case path == "math" && slices.Contains(withTwin, name):
		name, advice = "math."+name, "use floats."+name
		if floats, ok := c.ImportName(ident.Pos(), floatsPath); ok && receiver != nil {
			f.Edits = []program.Edit{{Pos: at.Node().Pos(), End: ident.Pos(), Text: floats + "."}}
			f.Imports = []string{floatsPath}
		}
	case path == "math" && slices.Contains(withoutTwin, name):
		name, advice = "math."+name, "compute it with package floats, or from a table"
	case path == "math/cmplx" && !slices.Contains([]string{"Conj", "Inf", "IsInf", "IsNaN", "NaN"}, name):
		name, advice = "cmplx."+name, "use package floats on the real and imaginary parts"
	case strings.HasPrefix(path, "math/rand") && slices.Contains(inRand, name):
		name, advice = "rand."+name, "shape the result of Float64 with package floats, as in -floats.Log(1 - u)"
	case path == program.Engine && slices.Contains(inGeoM, name) && (name == "GeoM.Apply" || !c.isDrawingOption(receiver)):
		advice = "keep GeoM for drawing, and write out the arithmetic here"
	default:
		return nil
	}
	f.Message = fmt.Sprintf("%s differs between processors; %s", name, advice)
	return []program.Finding{f}
}

// isDrawingOption reports whether an expression is a field of one of Ebitengine's structs, as op.GeoM is.
func (c *checker) isDrawingOption(e ast.Expr) bool {
	field, ok := e.(*ast.SelectorExpr)
	return ok && strings.HasPrefix(c.Info.Uses[field.Sel].Pkg().Path(), program.Engine)
}
