package art

import (
	"math"
	"testing"
)

func TestSinAndAngleAreCloseToTheRealOnes(t *testing.T) {
	const size = 1000
	for angle := -Turn; angle <= Turn; angle += 7 {
		sin, cos := math.Sincos(2 * math.Pi * float64(angle) / Turn)
		x, y := int(math.Round(cos*size)), int(math.Round(sin*size))
		if Abs(Sin(angle, size)-y) > 2 || Abs(Cos(angle, -size)+x) > 2 {
			t.Fatalf("angle %d gives %d,%d, not %d,%d", angle, Cos(angle, size), Sin(angle, size), x, y)
		}
		if off := Mod(Angle(x, y)-angle+Turn/2, Turn) - Turn/2; Abs(off) > 5 {
			t.Fatalf("the angle of %d,%d is off by %d", x, y, off)
		}
	}
}
