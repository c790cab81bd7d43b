package floats

import (
	"math"
	"math/bits"
)

// Sin returns the sine of x radians.
func Sin(x float64) float64 {
	if x == 0 {
		return x // Keep the sign of zero.
	}
	return sine(reduce(x))
}

// Cos returns the cosine of x radians.
func Cos(x float64) float64 {
	quarters, rest := reduce(x)
	return sine(quarters+1, rest)
}

// Sincos returns Sin(x) and Cos(x).
func Sincos(x float64) (sin, cos float64) {
	if x == 0 {
		return x, 1
	}
	quarters, rest := reduce(x)
	return sine(quarters, rest), sine(quarters+1, rest)
}

// Tan returns the tangent of x radians.
func Tan(x float64) float64 {
	sin, cos := Sincos(x)
	if math.IsNaN(sin) {
		return math.NaN()
	}
	return sin / cos
}

// sine returns the sine of some quarter turns and an angle of at most π/4.
func sine(quarters int32, angle wide) float64 {
	x := angle.hi
	if math.IsNaN(x) {
		return math.NaN()
	}
	x2 := float64(x * x)
	x4 := float64(x2 * x2)
	x8 := float64(x4 * x4)
	var y float64
	if quarters&1 == 0 {
		series := mulAdd(x8,
			cubic(x2, -1.0/39916800, 1.0/6227020800, -1.0/1307674368000, 1.0/355687428096000),
			cubic(x2, -1.0/6, 1.0/120, -1.0/5040, 1.0/362880))
		y = x + mulAdd(float64(x*x2), series, angle.lo)
	} else {
		series := mulAdd(x8,
			cubic(x2, 1.0/479001600, -1.0/87178291200, 1.0/20922789888000, -1.0/6402373705728000),
			cubic(x2, 1.0/24, -1.0/720, 1.0/40320, -1.0/3628800))
		y = wide{1, -float64(x * angle.lo)}.plus(wide{float64(x2 * -0.5), float64(x4 * series)}).rounded()
	}
	// The second half of a turn has the opposite sign.
	return math.Float64frombits(math.Float64bits(y) ^ uint64(quarters&2)<<62)
}

// reduce splits an angle into quarter turns and a rest of at most π/4, which is NaN unless x is finite.
func reduce(x float64) (quarters int32, rest wide) {
	size := math.Abs(x)
	if size < 0x1p20 {
		n, quarters := nearest(x * (2 / math.Pi))
		rest := wide{hi: mulAdd(-n, halfPi.hi, float64(x))}.plus(wide{hi: float64(-n * halfPi.lo)})
		// Close to a quarter turn, the subtraction leaves too few good bits.
		if math.Abs(rest.hi) >= size*0x1p-26 {
			return quarters, rest
		}
	}
	if !(size <= math.MaxFloat64) {
		return 0, wide{hi: math.NaN()}
	}
	quarters, rest = reduceExactly(size)
	if x < 0 {
		return -quarters, wide{-rest.hi, -rest.lo}
	}
	return quarters, rest
}

// reduceExactly is reduce for any finite x of 1 or more, by Payne and Hanek's method: it multiplies x by 2/π
// in integers, and skips the leading bits of 2/π, which would add only whole turns.
func reduceExactly(x float64) (quarters int32, rest wide) {
	mantissa := math.Float64bits(x)&(1<<52-1) | 1<<52
	exponent := int(math.Float64bits(x)>>52) - 1075
	first := exponent + 62 // The bit that puts the product's point two bits from its top.
	word := func(i int) uint64 {
		i += first / 64
		return twoOverPi[i]<<(first%64) | twoOverPi[i+1]>>(64-first%64)
	}
	hi, lo := bits.Mul64(mantissa, word(1))
	below, _ := bits.Mul64(mantissa, word(2))
	lo, carry := bits.Add64(lo, below, 0)
	hi += mantissa*word(0) + carry

	quarters = int32(hi >> 62)
	hi, lo = hi<<2|lo>>62, lo<<2
	sign := 1.0
	if hi >= 1<<63 { // The next quarter turn is nearer.
		quarters, hi, lo, sign = quarters+1, ^hi, ^lo, -1
	}
	zeros := bits.LeadingZeros64(hi)
	radians, _ := bits.Mul64(hi<<zeros|lo>>(64-zeros), quarterPi)
	unit := float64(sign * twoTo(-63-zeros))
	upper, lower := float64(int64(radians>>11)<<10), float64(int32(radians&(1<<11-1)))
	return quarters, wide{hi: float64(upper * float64(2*unit))}.plus(wide{hi: float64(lower * unit)})
}
