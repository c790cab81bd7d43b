package floats

import "math"

// Exp returns e to the power of x.
func Exp(x float64) float64 { return exp(wide{hi: float64(x)}) }

// Exp2 returns 2 to the power of x.
func Exp2(x float64) float64 {
	if math.IsInf(x, 0) {
		return Exp(x)
	}
	return exp(ln2.times(wide{hi: float64(x)}))
}

// Expm1 returns Exp(x) - 1, and is more accurate than that where x is close to 0.
func Expm1(x float64) float64 {
	switch {
	case x == 0:
		return x // Keep the sign of zero.
	case math.IsNaN(x):
		return math.NaN()
	case math.Abs(x) > 40:
		return Exp(x) - 1
	}
	y, exponent := expParts(wide{hi: float64(x)})
	scale := twoTo(exponent)
	return mulAdd(y.lo, scale, mulAdd(y.hi, scale, -1))
}

// Pow returns x to the power of y. A result that a float64 can hold, such as Pow(10, 3), is exact.
func Pow(x, y float64) float64 {
	switch {
	case y == 0 || x == 1:
		return 1
	case math.IsNaN(x) || math.IsNaN(y):
		return math.NaN()
	case y == 2:
		return float64(x * x)
	case y == -1:
		return 1 / x
	case x > 0 && y == 0.5:
		return math.Sqrt(x)
	case math.Signbit(x):
		whole := y == math.Trunc(y)
		if !whole && x != 0 && !math.IsInf(x, 0) {
			return math.NaN()
		}
		if whole && math.Abs(y) < 0x1p53 && int64(y)&1 == 1 {
			return -Pow(-x, y)
		}
		return Pow(-x, y)
	case x == 0 || math.IsInf(x, 0) || math.Abs(y) > 0x1p64:
		if (x > 1) == (y > 0) {
			return math.Inf(1)
		}
		return 0
	}
	return exp(log(x).times(wide{hi: float64(y)}))
}

// Cbrt returns the cube root of x.
func Cbrt(x float64) float64 {
	switch {
	case math.IsNaN(x):
		return math.NaN()
	case x == 0 || math.IsInf(x, 0):
		return x
	}
	return math.Copysign(exp(log(math.Abs(x)).times(third)), x)
}

// Sinh returns the hyperbolic sine of x.
func Sinh(x float64) float64 {
	switch {
	case math.IsNaN(x):
		return math.NaN()
	case math.Abs(x) > 20:
		return math.Copysign(Cosh(x), x)
	}
	e := Expm1(math.Abs(x))
	return math.Copysign(float64((e+e/(e+1))/2), x)
}

// Cosh returns the hyperbolic cosine of x.
func Cosh(x float64) float64 {
	if math.IsNaN(x) {
		return math.NaN()
	}
	half := exp(wide{math.Abs(x) - ln2.hi, -ln2.lo})
	return half + 0.25/half
}

// Tanh returns the hyperbolic tangent of x.
func Tanh(x float64) float64 {
	if math.IsNaN(x) {
		return math.NaN()
	}
	e := Expm1(float64(2 * min(math.Abs(x), 20)))
	return math.Copysign(e/(e+2), x)
}

func exp(x wide) float64 {
	switch size := x.rounded(); {
	case math.Abs(size) < 700:
		y, exponent := expParts(x)
		return float64(y.rounded() * twoTo(exponent))
	case math.Abs(size) < 750: // The power of two may be out of range by itself.
		y, exponent := expParts(x)
		return float64(float64(y.rounded()*twoTo(exponent/2)) * twoTo(exponent-exponent/2))
	case size > 0:
		return math.Inf(1)
	case size < 0:
		return 0
	}
	return math.NaN()
}

// expParts returns e to the power of x as y × 2^exponent. It takes whole sixteenths of ln 2 out of x.
func expParts(x wide) (y wide, exponent int) {
	n, sixteenths := nearest(x.rounded() * (16 / math.Ln2))
	n = float64(n / -16)
	r := mulAdd(n, ln2.hi, x.hi) + mulAdd(n, ln2.lo, x.lo)
	r2 := float64(r * r)
	series := mulAdd(float64(r2*r2), cubic(r, 1.0/720, 1.0/5040, 1.0/40320, 1.0/362880), cubic(r, 1.0/2, 1.0/6, 1.0/24, 1.0/120))
	power := powersOfTwo[sixteenths&15]
	return wide{power.hi, mulAdd(power.rounded(), mulAdd(r2, series, r), power.lo)}, int(sixteenths >> 4)
}

// twoTo returns 2 to the power of n, for n from -1022 to 1023.
func twoTo(n int) float64 { return math.Float64frombits(uint64(n+1023) << 52) }
