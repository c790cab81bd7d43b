package art

// Turn is a full circle, in the units of every angle here.
const Turn = 4096

// Hash mixes a position and a salt into 31 well-spread bits.
func Hash(x, y, salt int) int {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca77 ^ uint32(salt+1)*0xc2b2ae3d
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return int((h ^ h>>15) >> 1)
}

// Mod is the remainder that is never negative.
func Mod(n, by int) int { return (n%by + by) % by }

// Div divides by a positive number and rounds down, below zero too.
func Div(n, by int) int { return (n - Mod(n, by)) / by }

// Clamp returns the number from low to high that is nearest to n.
func Clamp(n, low, high int) int { return max(low, min(n, high)) }

// Abs returns the absolute value of n.
func Abs(n int) int { return max(n, -n) }

// Sin returns size times the sine of angle, rounded. It is Bhaskara's
// approximation, which is good to one part in 500.
func Sin(angle, size int) int {
	const half = Turn / 2
	angle = Mod(angle, Turn)
	p := int64(angle % half * (half - angle%half))
	below := 5*half*half - 4*p
	n := int((16*p*int64(Abs(size)) + below/2) / below)
	if angle >= half != (size < 0) {
		return -n
	}
	return n
}

// Cos returns size times the cosine of angle, rounded.
func Cos(angle, size int) int { return Sin(angle+Turn/4, size) }

// Wave swings between -size and size once in each period of t.
func Wave(t, period, size int) int { return Sin(Mod(t, period)*Turn/period, size) }

// Angle returns the direction of x, y: clockwise on screen from the right.
func Angle(x, y int) int {
	const one, bulge = 1024, 178 // The arctangent's excess over a straight line.
	across, down := Abs(x), Abs(y)
	slope := min(across, down) * one / max(across, down, 1)
	angle := (Turn/8*slope + bulge*slope*(one-slope)/one) / one
	if down > across {
		angle = Turn/4 - angle
	}
	if x < 0 {
		angle = Turn/2 - angle
	}
	if y < 0 {
		angle = Turn - angle
	}
	return angle % Turn
}

// Noise returns the height at x of random hills, from 0 to size. The height is drawn
// afresh every width pixels, and repeats after period, which must be a multiple of
// width.
func Noise(x, width, period, size, salt int) int {
	x = Mod(x, period)
	from, to := Hash(x/width, 0, salt)%(size+1), Hash((x+width)%period/width, 0, salt)%(size+1)
	return (from*(width-x%width) + to*(x%width) + width/2) / width
}
