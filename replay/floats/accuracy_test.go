package floats

import (
	"flag"
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

var samples = flag.Int("samples", 20000, "arguments in each range to compare with math; one in 200 is also compared with the true value")

// A span is a range of arguments: an even spread, or with spread set, an even spread of exponents.
type span struct {
	low, high float64
	spread    bool
}

func (s span) draw(r *rand.Rand) float64 {
	if s.spread {
		low, high := math.Float64bits(s.low), math.Float64bits(s.high)
		return math.Float64frombits(low + r.Uint64N(high-low))
	}
	return s.low + float64((s.high-s.low)*float64(r.Float64()))
}

func within(limit float64) span { return span{low: -limit, high: limit} }

var positive = span{math.SmallestNonzeroFloat64, math.MaxFloat64, true}

// A function is one of ours, with math's and the true one. Those of one argument ignore y.
type function struct {
	name       string
	ours, std  func(x, y float64) float64
	truth      func(x, y *big.Float) *big.Float
	x, y       span    // Ordinary arguments.
	fromMath   float64 // The most ulps between ours and math's for them, which includes the error of math.
	farX, farY span    // Extreme arguments.
	fromTruth  float64 // The most ulps between ours and the true value for either.
}

func unary(name string, ours, std func(float64) float64, truth func(*big.Float) *big.Float, x span, fromMath float64, far span, fromTruth float64) function {
	return function{
		name: name, x: x, fromMath: fromMath, farX: far, fromTruth: fromTruth,
		ours:  func(x, _ float64) float64 { return ours(x) },
		std:   func(x, _ float64) float64 { return std(x) },
		truth: func(x, _ *big.Float) *big.Float { return truth(x) },
	}
}

func trueLeg(x *big.Float) *big.Float  { return root(sub(one, mul(x, x))) }
func trueSinh(x *big.Float) *big.Float { return quo(sub(trueExp(x), quo(one, trueExp(x))), two) }
func trueCosh(x *big.Float) *big.Float { return sub(trueExp(x), trueSinh(x)) }

var small = span{1e-20, 1, true}

var functions = []function{
	unary("Sin", Sin, math.Sin, trueSin, within(100), 2, positive, 1),
	unary("Cos", Cos, math.Cos, trueCos, within(100), 2, positive, 1),
	unary("Tan", Tan, math.Tan, func(x *big.Float) *big.Float { return quo(trueSin(x), trueCos(x)) }, within(100), 16, positive, 2.5),
	unary("Atan", Atan, math.Atan, func(x *big.Float) *big.Float { return trueAtan2(x, one) }, within(10), 2, span{1e-20, 1e20, true}, 1.5),
	unary("Asin", Asin, math.Asin, func(x *big.Float) *big.Float { return trueAtan2(x, trueLeg(x)) }, within(0.99), 8, small, 2.5),
	unary("Acos", Acos, math.Acos, func(x *big.Float) *big.Float { return trueAtan2(trueLeg(x), x) }, span{low: -0.99, high: 0.7}, 4, span{low: 0.7, high: 1}, 2.5),
	unary("Exp", Exp, math.Exp, trueExp, within(100), 2, span{low: -745, high: 709.7}, 1),
	unary("Exp2", Exp2, math.Exp2, func(x *big.Float) *big.Float { return trueExp(mul(x, trueLn2)) }, within(100), 1, span{low: -1074, high: 1024}, 1),
	unary("Expm1", Expm1, math.Expm1, func(x *big.Float) *big.Float { return sub(trueExp(x), one) }, within(2), 3, small, 2.5),
	unary("Log", Log, math.Log, trueLog, span{low: 0, high: 100}, 1, positive, 0.51),
	unary("Log2", Log2, math.Log2, func(x *big.Float) *big.Float { return quo(trueLog(x), trueLn2) }, span{low: 2, high: 100}, 2, span{low: 0.5, high: 2}, 0.51),
	unary("Log10", Log10, math.Log10, func(x *big.Float) *big.Float { return quo(trueLog(x), trueLog(exactly(10))) }, span{low: 2, high: 100}, 3, positive, 0.51),
	unary("Log1p", Log1p, math.Log1p, func(x *big.Float) *big.Float { return trueLog(add(x, one)) }, span{low: -1, high: 10}, 1, span{1e-20, 1e20, true}, 1),
	unary("Cbrt", Cbrt, math.Cbrt, func(x *big.Float) *big.Float { return trueExp(quo(trueLog(x), exactly(3))) }, span{low: 0, high: 1000}, 1, positive, 0.6),
	unary("Sinh", Sinh, math.Sinh, trueSinh, within(30), 4, span{1e-20, 710, true}, 3),
	unary("Cosh", Cosh, math.Cosh, trueCosh, within(30), 3, span{1e-20, 710, true}, 1.5),
	unary("Tanh", Tanh, math.Tanh, func(x *big.Float) *big.Float { return quo(trueSinh(x), trueCosh(x)) }, within(5), 4, span{1e-20, 30, true}, 3),
	{"Atan2", Atan2, math.Atan2, trueAtan2, within(100), within(100), 2, span{1e-20, 1e20, true}, within(1), 2},
	{
		"Hypot", Hypot, math.Hypot, func(x, y *big.Float) *big.Float { return root(add(mul(x, x), mul(y, y))) },
		within(100), within(100), 2, span{5e-324, 1e308, true}, span{5e-324, 1e308, true}, 1.25,
	},
	{
		"Pow", Pow, math.Pow, func(x, y *big.Float) *big.Float { return trueExp(mul(trueLog(x), y)) },
		span{low: 0, high: 100}, within(4), 12, span{low: 0.7, high: 1.4}, within(1900), 1,
	},
}

// ulps returns the distance from got to want, in units in the last place of want.
func ulps(got float64, want *big.Float) float64 {
	if math.IsNaN(got) {
		return math.Inf(1)
	}
	difference := sub(exactly(got), want)
	n, _ := difference.SetMantExp(difference, -max(want.MantExp(nil)-53, -1074)).Float64()
	return math.Abs(n)
}

func TestResultsAreCloseToMathsAndToTheTruth(t *testing.T) {
	for _, f := range functions {
		r := rand.New(rand.NewPCG(1, 2))
		var fromMath, fromTruth, mathFromTruth float64
		for i := range *samples {
			x, y := f.x.draw(r), f.y.draw(r)
			got, std := f.ours(x, y), f.std(x, y)
			if got != std {
				fromMath = max(fromMath, ulps(got, big.NewFloat(std)))
			}
			if i%200 == 0 {
				truth := f.truth(exactly(x), exactly(y))
				mathFromTruth = max(mathFromTruth, ulps(std, truth))
				x, y = f.farX.draw(r), f.farY.draw(r)
				fromTruth = max(fromTruth, ulps(got, truth), ulps(f.ours(x, y), f.truth(exactly(x), exactly(y))))
			}
		}
		t.Logf("%-5s %2.0f ulps from math, and %.2f from the truth (math: %.2f)", f.name, fromMath, fromTruth, mathFromTruth)
		if fromMath > f.fromMath || fromTruth > f.fromTruth {
			t.Errorf("%s may be only %v and %v away", f.name, f.fromMath, f.fromTruth)
		}
	}
}

func TestAnglesCloseToAQuarterTurnKeepTheirPrecision(t *testing.T) {
	angles := []float64{6381956970095103 * 0x1p797} // No float64 is closer to one.
	for n := 1.0; n < 1e9; n = math.Ceil(n * 1.2) {
		angle := n * (math.Pi / 2)
		angles = append(angles, angle, -angle, 29*angle, angle*(1+0x1p-25), angle*(1-0x1p-27))
	}
	for _, x := range angles {
		sin, cos := Sincos(x)
		if ulps(sin, trueSin(exactly(x))) > 1 || ulps(cos, trueCos(exactly(x))) > 1 || sin != Sin(x) || cos != Cos(x) {
			t.Errorf("Sincos(%v) = %v, %v", x, sin, cos)
		}
	}
}

var sink float64

func BenchmarkBesideMath(b *testing.B) {
	for _, f := range functions {
		r := rand.New(rand.NewPCG(1, 2))
		var xs, ys [1024]float64
		for i := range xs {
			xs[i], ys[i] = f.x.draw(r), f.y.draw(r)
		}
		run := func(name string, call func(x, y float64) float64) {
			b.Run(f.name+"/"+name, func(b *testing.B) {
				for i := range b.N {
					sink = call(xs[i%len(xs)], ys[i%len(ys)])
				}
			})
		}
		run("floats", f.ours)
		run("math", f.std)
	}
}
