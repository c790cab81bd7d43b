package floats

import (
	"math"
	"math/big"
	"testing"
)

// This file computes true values, slowly, from series alone.

// precision is enough to reduce the largest float64 by π.
const precision = 1280

func exactly(x float64) *big.Float   { return big.NewFloat(x).SetPrec(precision) }
func add(a, b *big.Float) *big.Float { return new(big.Float).Add(a, b) }
func sub(a, b *big.Float) *big.Float { return new(big.Float).Sub(a, b) }
func mul(a, b *big.Float) *big.Float { return new(big.Float).Mul(a, b) }
func quo(a, b *big.Float) *big.Float { return new(big.Float).Quo(a, b) }
func root(a *big.Float) *big.Float   { return new(big.Float).Sqrt(a) }

// series sums terms to the given number of bits. Term n is term n-1 × x × up/down.
func series(bits uint, first, x *big.Float, ratio func(n float64) (up, down float64)) *big.Float {
	sum := new(big.Float).SetPrec(bits).Set(first)
	term := new(big.Float).Copy(sum)
	x = new(big.Float).SetPrec(bits).Set(x)
	for n := 1.0; term.Sign() != 0 && sum.MantExp(nil)-term.MantExp(nil) < int(bits); n++ {
		up, down := ratio(n)
		sum.Add(sum, term.Mul(term, x).Mul(term, big.NewFloat(up)).Quo(term, big.NewFloat(down)))
	}
	return sum.SetPrec(precision)
}

// oddSeries returns x + sign×x³/3 + x⁵/5 + …, which is atanh x for a sign of 1 and atan x for -1.
func oddSeries(bits uint, x *big.Float, sign float64) *big.Float {
	return series(bits, x, mul(x, x), func(n float64) (float64, float64) { return sign * (2*n - 1), 2*n + 1 })
}

var (
	one     = exactly(1)
	two     = exactly(2)
	truePi  = mul(exactly(4), add(oddSeries(precision, quo(one, two), -1), oddSeries(precision, quo(one, exactly(3)), -1)))
	trueLn2 = mul(two, oddSeries(precision, quo(one, exactly(3)), 1))
)

const enoughBits = 192

// divide returns how many whole units there are in x, and the rest.
func divide(x, unit *big.Float) (*big.Int, *big.Float) {
	n, _ := quo(x, unit).Int(nil)
	return n, sub(x, mul(unit, new(big.Float).SetInt(n)))
}

func trueExp(x *big.Float) *big.Float {
	n, rest := divide(x, trueLn2)
	y := series(enoughBits, one, rest, func(n float64) (float64, float64) { return 1, n })
	return y.SetMantExp(y, int(n.Int64()))
}

func trueLog(x *big.Float) *big.Float {
	m := new(big.Float)
	exponent := x.MantExp(m)
	return add(mul(trueLn2, exactly(float64(exponent))), mul(two, oddSeries(enoughBits, quo(sub(m, one), add(m, one)), 1)))
}

func trueSin(x *big.Float) *big.Float {
	_, x = divide(x, mul(two, truePi))
	return series(enoughBits, x, mul(x, x), func(n float64) (float64, float64) { return -1, 2 * n * (2*n + 1) })
}

func trueCos(x *big.Float) *big.Float { return trueSin(add(x, quo(truePi, two))) }

func trueAtan2(y, x *big.Float) *big.Float {
	for range 3 { // Each turn halves the angle.
		x = add(x, root(add(mul(x, x), mul(y, y))))
	}
	return mul(exactly(8), oddSeries(enoughBits, quo(y, x), -1))
}

func TestTheTablesHoldWhatTheySay(t *testing.T) {
	check := func(name string, got wide, value *big.Float) {
		t.Helper()
		rough, _ := value.Float64()
		hi := math.Round(rough*0x1p32) / 0x1p32
		lo, _ := sub(value, exactly(hi)).Float64()
		if got.hi != hi || got.lo != lo && math.Abs(got.lo-lo) > 0x1p-150 {
			t.Errorf("%s has %v, want {%x, %v}", name, got, hi, lo)
		}
	}
	check("halfPi", halfPi, quo(truePi, two))
	check("ln2", ln2, trueLn2)
	check("log2E", log2E, quo(one, trueLn2))
	check("log10E", log10E, quo(one, trueLog(exactly(10))))
	check("third", third, quo(one, exactly(3)))
	for i, got := range powersOfTwo {
		check("powersOfTwo", got, trueExp(mul(trueLn2, exactly(float64(i)/16))))
	}
	for i, got := range logarithms {
		check("logarithms", got, trueLog(exactly(float64(12+i)/16)))
	}
	for i, got := range arctangents {
		check("arctangents", got, trueAtan2(exactly(float64(i)), exactly(16)))
	}
	rest := quo(two, truePi)
	for i, got := range twoOverPi {
		word, fraction := divide(rest, one)
		if got != word.Uint64() {
			t.Errorf("twoOverPi[%d] is %#x, want %#x", i, got, word)
		}
		rest = mul(fraction, exactly(0x1p64))
	}
	if want, _ := mul(truePi, exactly(0x1p62)).Uint64(); quarterPi != want {
		t.Errorf("quarterPi should be %#x", want)
	}
}
