package floats

import "math"

// Log returns the natural logarithm of x.
func Log(x float64) float64 {
	if !hasLog(x) {
		return specialLog(x)
	}
	return log(x).rounded()
}

// Log2 returns the binary logarithm of x. It is exact for powers of 2.
func Log2(x float64) float64 {
	if !hasLog(x) {
		return specialLog(x)
	}
	return log(x).times(log2E).rounded()
}

// Log10 returns the decimal logarithm of x. It is exact for powers of 10.
func Log10(x float64) float64 {
	if !hasLog(x) {
		return specialLog(x)
	}
	return log(x).times(log10E).rounded()
}

// Log1p returns Log(1 + x), and is more accurate than that where x is close to 0.
func Log1p(x float64) float64 {
	sum := 1 + float64(x)
	switch {
	case !hasLog(sum):
		return specialLog(sum)
	case sum == 1:
		return x
	}
	y, lost := log(sum), float64(x)-(sum-1)
	return y.hi + (y.lo + lost/sum)
}

// hasLog reports whether the logarithm of x is finite.
func hasLog(x float64) bool { return x > 0 && x <= math.MaxFloat64 }

func specialLog(x float64) float64 {
	switch {
	case x == 0:
		return math.Inf(-1)
	case x > 0:
		return x
	}
	return math.NaN()
}

// log returns a finite logarithm to about 64 bits, since Pow magnifies its error up to 700 times.
// With x = 2^exponent × m and c from the table, ln m = ln c + 2 atanh((m-c) / (m+c)).
func log(x float64) wide {
	exponent := int32(0)
	if x < 0x1p-1022 { // A subnormal number has no leading 1.
		x, exponent = float64(x*0x1p52), -52
	}
	// Counting from 0.75 puts m in [0.75, 1.5), so that nothing cancels where x is close to 1.
	above := int64(math.Float64bits(x) - math.Float64bits(0.75))
	exponent += int32(above >> 52)
	m := math.Float64frombits(math.Float64bits(x) - uint64(above>>52<<52))
	const shift = 0x1p48 // A float64 of this size counts in sixteenths.
	c := m + shift - shift
	entry := logarithms[math.Float64bits(m+shift)&31-12]

	f, inverse := m-c, 1/(m+c)
	s := float64(f * inverse)
	// The remainder of the division, f - s(2c + f), gives the rest of the quotient.
	sTop, fTop := top(s), top(f)
	remainder := mulAdd(-sTop, f-fTop, mulAdd(-sTop, fTop, mulAdd(-sTop, c+c, f)))
	s2 := float64(s * s)
	series := mulAdd(s2, cubic(s2, 2.0/5, 2.0/7, 2.0/9, 2.0/11), 2.0/3)
	rest := mulAdd(float64(s*s2), series, float64(remainder*(inverse+inverse)))

	n := float64(exponent)
	return wide{mulAdd(n, ln2.hi, entry.hi), mulAdd(n, ln2.lo, entry.lo)}.plus(wide{sTop + sTop, rest})
}
