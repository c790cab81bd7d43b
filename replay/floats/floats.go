// Package floats has the functions of package math whose results differ between processors,
// in versions that give the same bits on all of them. Their signatures and special cases are
// those of math. replayvet -fix puts them into a game.
//
// Replays depend on these bits, so no release will change a result, even to make it more accurate.
//
// Functions such as math.Sqrt, Abs, Floor, Round, Mod, Min and Max are exact, and need no replacement.
package floats

import "math"

// IEEE 754 fixes the results of +, -, *, / and Sqrt, but Go may fuse a product with an addition and round only
// once. A conversion forbids that, so every product here has one. So has an argument that is added to
// something, since a call may be inlined and its argument may be a product.
//
// Each function reduces its argument to a small range, and sums the Taylor series there.

// Integer is any integer type.
type Integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr
}

// To converts x to an integer type, as T(x) does. Where T cannot hold x, and Go leaves the result to
// the processor, To wraps around like a conversion between integers: To[uint8](-1.5) is 255.
// NaN, the infinities and all else that does not fit in 64 bits give 0.
//
// An int has only 32 bits on some processors, so use int64 for what may be larger.
func To[T Integer, F ~float32 | ~float64](x F) T {
	switch {
	case x >= -0x1p63 && x < 0x1p63:
		return T(int64(x))
	case x > 0 && x < 0x1p64:
		return T(uint64(x))
	}
	return 0
}

// Hypot returns Sqrt(p*p + q*q), without needless overflow or underflow.
func Hypot(p, q float64) float64 {
	sum := mulAdd(p, p, float64(q*q))
	scale := 0x1p600
	switch {
	case sum > 0x1p-900 && sum < 0x1p900:
		return math.Sqrt(sum)
	case math.IsInf(p, 0) || math.IsInf(q, 0):
		return math.Inf(1)
	case math.IsNaN(sum):
		return math.NaN()
	case sum > 1:
		scale = 0x1p-600
	}
	p, q = float64(p*scale), float64(q*scale)
	return float64(math.Sqrt(mulAdd(p, p, float64(q*q))) / scale)
}

// mulAdd returns a*b + c, rounded twice. math.FMA would also be the same everywhere, but is very slow on wasm and 386.
func mulAdd(a, b, c float64) float64 { return float64(a*b) + c }

// cubic returns a + bx + cx² + dx³, in two halves that a processor can work on at once.
func cubic(x, a, b, c, d float64) float64 {
	return mulAdd(float64(x*x), mulAdd(x, d, c), mulAdd(x, b, a))
}

// nearest rounds x, of magnitude below 2³¹, to a whole number, and returns that in both types.
func nearest(x float64) (float64, int32) {
	const shift = 0x1.8p52 // A float64 of this size has no bits for a fraction.
	shifted := float64(x) + shift
	return shifted - shift, int32(math.Float64bits(shifted))
}

// A wide is the number hi + lo, which has more precision than one float64.
type wide struct{ hi, lo float64 }

func (a wide) rounded() float64 { return a.hi + a.lo }

// plus returns a + b and keeps the rounding error. Unless a.hi is zero, it must be the larger in magnitude.
func (a wide) plus(b wide) wide {
	hi := a.hi + b.hi
	return wide{hi, (a.hi - hi + b.hi) + (a.lo + b.lo)}
}

// times returns a × b.
func (a wide) times(b wide) wide {
	aTop, bTop := top(a.hi), top(b.hi)
	aRest, bRest := a.hi-aTop+a.lo, b.hi-bTop+b.lo
	return wide{float64(aTop * bTop), mulAdd(aTop, bRest, float64(aRest*b.rounded()))}
}

// top returns the first 26 bits of x. The product of two such numbers is exact.
func top(x float64) float64 { return math.Float64frombits(math.Float64bits(x) &^ (1<<27 - 1)) }
