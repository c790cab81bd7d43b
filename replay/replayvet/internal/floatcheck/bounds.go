package floatcheck

import (
	"go/ast"
	"go/token"
	"go/types"
	"math"
)

// An interval holds all the values that an expression may have.
type interval struct {
	low, high float64
	nan       bool // It may also be NaN.
}

var anything = interval{math.Inf(-1), math.Inf(1), true}

// portableRange returns what an integer type holds on every processor.
func portableRange(t *types.Basic) interval { return rangeOf(t, "386") }

func rangeOf(t *types.Basic, arch string) interval {
	count := math.Ldexp(1, 8*int(types.SizesFor("gc", arch).Sizeof(t)))
	if t.Info()&types.IsUnsigned != 0 {
		return interval{low: 0, high: count - 1}
	}
	return interval{low: -count / 2, high: count/2 - 1}
}

// bounds knows the usual ways to keep a float in range.
func (c *checker) bounds(e ast.Expr) interval {
	e = c.definition(e)
	if x, ok := c.constant(e); ok {
		return interval{low: x, high: x}
	}
	if t, ok := c.Info.TypeOf(e).Underlying().(*types.Basic); ok && t.Info()&types.IsInteger != 0 {
		return rangeOf(t, "amd64")
	}
	known, ok := c.intervals[e]
	if !ok {
		known = c.operationBounds(e)
		c.intervals[e] = known
	}
	return known
}

func (c *checker) operationBounds(e ast.Expr) interval {
	switch n := e.(type) {
	case *ast.BinaryExpr:
		return combine(c.bounds(n.X), n.Op, c.bounds(n.Y))
	case *ast.CallExpr:
		if c.Info.Types[n.Fun].IsType() {
			return rounded(c.bounds(n.Args[0]))
		}
		return c.callBounds(c.mathName(n), n.Args)
	}
	return anything
}

func (c *checker) callBounds(name string, args []ast.Expr) interval {
	switch {
	case name == "Float64" || name == "Float32":
		return interval{low: 0, high: 1}
	case name == "" || len(args) == 0:
		return anything
	}
	x := c.bounds(args[0])
	switch name {
	case "Sin", "Cos":
		return interval{-1, 1, true}
	case "Abs", "Sqrt", "Hypot":
		return interval{0, math.Inf(1), true}
	case "Floor", "Ceil", "Round", "Trunc":
		return interval{math.Floor(x.low), math.Ceil(x.high), x.nan}
	case "Min", "Max":
		pick := map[string]func(a, b float64) float64{"Min": math.Min, "Max": math.Max}[name]
		for _, arg := range args[1:] {
			y := c.bounds(arg)
			x = interval{pick(x.low, y.low), pick(x.high, y.high), x.nan || y.nan}
		}
		return x
	}
	return anything
}

func combine(x interval, op token.Token, y interval) interval {
	apply := map[token.Token]func(a, b float64) float64{
		token.ADD: func(a, b float64) float64 { return a + b },
		token.SUB: func(a, b float64) float64 { return a - b },
		token.MUL: func(a, b float64) float64 { return a * b },
		token.QUO: func(a, b float64) float64 { return a / b },
	}[op]
	if apply == nil || op == token.QUO && y.low <= 0 && y.high >= 0 {
		return anything
	}
	a, b, c, d := apply(x.low, y.low), apply(x.low, y.high), apply(x.high, y.low), apply(x.high, y.high)
	if math.IsNaN(min(a, b, c, d)) {
		return anything
	}
	return rounded(interval{min(a, b, c, d), max(a, b, c, d), x.nan || y.nan})
}

// rounded widens an interval to hold what float32 would round its ends to.
func rounded(x interval) interval {
	return interval{min(x.low, float64(float32(x.low))), max(x.high, float64(float32(x.high))), x.nan}
}
