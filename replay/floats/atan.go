package floats

import "math"

// Atan returns the arctangent of x, in radians.
func Atan(x float64) float64 { return Atan2(x, 1) }

// Asin returns the arcsine of x, in radians, or NaN if x is outside [-1, 1].
func Asin(x float64) float64 { return Atan2(x, otherLeg(x)) }

// Acos returns the arccosine of x, in radians, or NaN if x is outside [-1, 1].
func Acos(x float64) float64 { return Atan2(otherLeg(x), x) }

// otherLeg returns Sqrt(1 - x²), in a way that stays accurate where x is close to 1.
func otherLeg(x float64) float64 {
	square := wide{hi: float64(x)}.times(wide{hi: float64(x)})
	return math.Sqrt(1 - square.hi - square.lo)
}

// Atan2 returns the angle from the positive x axis to the point (x, y), from -π to π.
func Atan2(y, x float64) float64 {
	rise, run := math.Abs(y), math.Abs(x)
	var angle wide
	switch {
	case rise < run:
		angle = arctangent(rise / run)
	case rise > run:
		angle = arctangent(run / rise)
		angle = wide{halfPi.hi - angle.hi, halfPi.lo - angle.lo}
	case rise != run:
		return math.NaN()
	case rise != 0:
		angle = arctangents[16] // Two infinities also make a diagonal.
	}
	if math.Signbit(x) {
		angle = wide{mulAdd(2, halfPi.hi, -angle.hi), mulAdd(2, halfPi.lo, -angle.lo)}
	}
	return math.Copysign(angle.rounded(), y)
}

// arctangent takes x from 0 to 1. With c from the table, atan x = atan c + atan((x-c) / (1+xc)).
func arctangent(x float64) wide {
	i := int32(x * 16)
	c := float64(float64(i) / 16)
	t := (x - c) / mulAdd(x, c, 1)
	t2 := float64(t * t)
	series := mulAdd(float64(t2*t2), cubic(t2, -1.0/7, 1.0/9, -1.0/11, 1.0/13), mulAdd(t2, 1.0/5, -1.0/3))
	return wide{arctangents[i].hi, t + mulAdd(float64(t*t2), series, arctangents[i].lo)}
}
