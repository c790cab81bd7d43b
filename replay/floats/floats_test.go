package floats

import (
	"encoding/binary"
	"hash/fnv"
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

// edges holds the arguments that have special cases, each with both signs.
var edges = func() (all []float64) {
	for _, x := range []float64{
		0, 5e-324, 0x1p-1022, 1e-300, 0.5, 1 - 0x1p-53, 1, 1 + 0x1p-52, 2, 2.5, 3, 709, 711, 746, 1024, 1076,
		0x1p53 - 1, 0x1p53, 0x1p63, 0x1p65, 1e300, math.MaxFloat64, math.Inf(1), math.NaN(),
	} {
		all = append(all, x, -x)
	}
	return all
}()

// Replays depend on these bits. If this test fails, undo the change: never update a hash.
func TestNoResultEverChanges(t *testing.T) {
	want := map[string]uint64{
		"Sin":   0x171d3c3e79397553,
		"Cos":   0x51ff8a9e9155cbdd,
		"Tan":   0x0af2e44a841080a8,
		"Atan":  0xf2361df62546907c,
		"Asin":  0xbd95e35ff9eac561,
		"Acos":  0x7df317114cbcc424,
		"Exp":   0xf7bcd899ecac72b7,
		"Exp2":  0x5a5312488d7be423,
		"Expm1": 0x722c288520a4bab4,
		"Log":   0xc2ee4a3092168a66,
		"Log2":  0xbd62826d5dc311a7,
		"Log10": 0x36ef28154925f34e,
		"Log1p": 0x94e08a543a34cd5e,
		"Cbrt":  0x6949e8ec3e44a374,
		"Sinh":  0xebedc746a6aa0e77,
		"Cosh":  0xf3484fe58a96bcca,
		"Tanh":  0xa352e4fc19760948,
		"Atan2": 0x332492b59dfb2a22,
		"Hypot": 0xcb6fdc7805eb7a69,
		"Pow":   0x1fa7f62465edfcdc,
	}
	for _, f := range functions {
		hash := fnv.New64a()
		note := func(x, y float64) {
			hash.Write(binary.LittleEndian.AppendUint64(nil, math.Float64bits(f.ours(x, y))))
		}
		r := rand.New(rand.NewPCG(1, 2))
		for range 20000 {
			note(f.x.draw(r), f.y.draw(r))
			note(f.farX.draw(r), f.farY.draw(r))
			note(math.Float64frombits(r.Uint64()), math.Float64frombits(r.Uint64()))
		}
		for _, x := range edges {
			for _, y := range edges {
				note(x, y)
			}
		}
		if hash.Sum64() != want[f.name] {
			t.Errorf("%q: %#016x, but replays need %#016x", f.name, hash.Sum64(), want[f.name])
		}
	}
}

func TestSpecialCasesAreThoseOfMath(t *testing.T) {
	special := func(x float64) bool { return x == 0 || math.IsInf(x, 0) || math.IsNaN(x) }
	for _, f := range functions {
		for _, x := range edges {
			for _, y := range edges {
				got, want := f.ours(x, y), f.std(x, y)
				switch {
				case math.IsNaN(got) && math.IsNaN(want), math.Float64bits(got) == math.Float64bits(want):
				case f.name == "Atan2" && got == -want && y < 0 && x/y == 0: // Where x/y underflows, math loses the sign.
				case special(got) || special(want) || math.Signbit(got) != math.Signbit(want),
					(special(x) || f.y != span{} && special(y)) && f.name != "Hypot":
					t.Errorf("%s(%v, %v) = %v, want %v", f.name, x, y, got, want)
				}
			}
		}
	}
}

func TestResultsThatAFloatCanHoldAreExact(t *testing.T) {
	check := func(name string, of, got, want float64) {
		t.Helper()
		if got != want {
			t.Errorf("%s of %v is %v, want %v", name, of, got, want)
		}
	}
	for n := -1074; n < 1024; n++ {
		x, power := float64(n), math.Ldexp(1, n)
		check("Exp2", x, Exp2(x), power)
		check("Pow of 2", x, Pow(2, x), power)
		check("Log2", power, Log2(power), x)
	}
	for n := range 23 {
		check("Log10", math.Pow10(n), Log10(math.Pow10(n)), float64(n))
		check("Log10", math.Pow10(-n), Log10(math.Pow10(-n)), float64(-n))
	}
	for n := range int64(1000) {
		x := float64(n + 2)
		for y, power := 1.0, -x; math.Abs(power) < 0x1p53; y, power = y+1, power*-x {
			check("Pow", -x, Pow(-x, y), power)
		}
		check("Pow to 1.5", x*x, Pow(x*x, 1.5), x*x*x)
		check("Cbrt", -x*x*x, Cbrt(-x*x*x), -x)
		check("Hypot", x, Hypot(3*x, 4*x), 5*x)
		square, _ := mul(big.NewFloat(x/7), big.NewFloat(x/7)).Float64()
		check("Pow to 2", x/7, Pow(x/7, 2), square)
	}
	check("Exp", 0, Exp(0), 1)
	check("Exp", 1, Exp(1), math.E)
	check("Log", math.E, Log(math.E), 1)
	check("Sin", math.Pi/2, Sin(math.Pi/2), 1)
	check("Cos", math.Pi, Cos(math.Pi), -1)
	check("Cosh", 0, Cosh(0), 1)
	check("Asin", 1, Asin(1), math.Pi/2)
	check("Acos", -1, Acos(-1), math.Pi)
	for eighths, p := range [][2]float64{{7, 0}, {7, 7}, {0, 7}, {-7, 7}, {-7, 0}} {
		check("Atan2", float64(eighths), Atan2(p[1], p[0]), float64(eighths)*(math.Pi/4))
	}
}

func TestToTruncatesAndWraps(t *testing.T) {
	type cell int16
	type metres float32
	for i, c := range [][2]any{
		{To[int](-2.9), -2},
		{To[cell](metres(300.5)), cell(300)},
		{To[uint8](255.9), uint8(255)},
		{To[uint8](300.0), uint8(44)},
		{To[uint8](-1.5), uint8(255)},
		{To[uint32](float32(-1)), uint32(math.MaxUint32)},
		{To[int32](0x1p31), int32(math.MinInt32)},
		{To[int32](0x1p40 + 5), int32(5)},
		{To[int64](-0x1p63), int64(math.MinInt64)},
		{To[uint64](0x1.8p63), uint64(3 << 62)},
		{To[uint64](-2.0), uint64(math.MaxUint64 - 1)},
		{To[uint64](0x1p64), uint64(0)},
		{To[int64](-1e300), int64(0)},
		{To[int](math.Inf(1)), 0},
		{To[int](math.Inf(-1)), 0},
		{To[int](float32(math.NaN())), 0},
	} {
		if c[0] != c[1] {
			t.Errorf("case %d gives %v, want %v", i, c[0], c[1])
		}
	}
}
