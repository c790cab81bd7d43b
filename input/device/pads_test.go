package device

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestThePadInUseWins(t *testing.T) {
	two := func(a, b float64) []pad { return []pad{{id: 1, axes: [4]float64{b}}, {id: 2, axes: [4]float64{a}}} }
	for _, idle := range []float64{-0.45, -1} {
		_, poll := rig(t)
		poll(sample{pads: two(0, idle)})
		for _, c := range []struct {
			a, b float64
			want int32
		}{{1, idle, 100}, {1, 0, 100}, {1, -0.45, 100}, {0, -0.45, 0}, {0, -1, -100}, {1, -1, 100}} {
			if got := poll(sample{pads: two(c.a, c.b)}).Axis(0); got != c.want {
				t.Errorf("with B first at %v: A at %v and B at %v give %d, want %d", idle, c.a, c.b, got, c.want)
			}
		}
	}
}

func TestAStuckPadThatIsPluggedInTakesNothing(t *testing.T) {
	_, poll := rig(t)
	poll(stick(0))
	poll(stick(1))
	if got := poll(sample{pads: append(stick(1).pads, pad{id: 7, axes: [4]float64{-1}})}).Axis(0); got != 100 {
		t.Errorf("x is %d", got)
	}
}

func TestADriftingOrStuckPadLeavesAKeyboardPlayerAlone(t *testing.T) {
	for name, c := range map[string]struct {
		before []float64
		key    ebiten.Key
		want   int32
	}{
		"drifting":                       {[]float64{-0.45}, ebiten.KeySpace, 0},
		"stuck":                          {[]float64{-1}, ebiten.KeySpace, 0},
		"used, and put down":             {[]float64{0, 1, -0.45}, ebiten.KeyRight, 0},
		"in use, with a key for jumping": {[]float64{0, 1}, ebiten.KeySpace, 100},
	} {
		_, poll := rig(t)
		var last sample
		for _, x := range c.before {
			last = stick(x)
			poll(last)
		}
		poll(sample{pressed: keys(c.key), pads: last.pads})
		if got := poll(last).Axis(0); got != c.want {
			t.Errorf("%s: x is %d, want %d", name, got, c.want)
		}
	}
}

func TestEachOfEightDirectionsSpans45DegreesAtAnyDeadZone(t *testing.T) {
	for _, deadZone := range []float64{0.05, 0.25, 0.6} {
		for _, tilt := range []float64{deadZone - 0.01, deadZone + 0.01, 1} {
			degrees := map[image.Point]int{}
			for d := range 360 {
				sin, cos := math.Sincos((float64(d) + 0.25) * math.Pi / 180)
				p := pad{axes: [4]float64{tilt * cos, tilt * sin}}
				along := func(minus Control) int {
					return int(p.value(minus+1, deadZone, false) - p.value(minus, deadZone, false))
				}
				degrees[image.Pt(along(LeftStickLeft), along(LeftStickUp))]++
			}
			want := 45
			if tilt < deadZone {
				want = 360
			}
			for direction, got := range degrees {
				if got != want {
					t.Errorf("dead zone %v, tilt %v: %v spans %d°, want %d°", deadZone, tilt, direction, got, want)
				}
			}
		}
	}
}

func TestAnUnmappedPadsHatIsItsDpad(t *testing.T) {
	for _, c := range []struct {
		count, button int
		want          Control
	}{
		{16, 12, DpadUp}, {16, 13, DpadRight}, {16, 14, DpadDown}, {16, 15, DpadLeft}, {16, 11, RightStickPress},
		{14, 10, DpadUp}, {14, 13, DpadLeft}, {19, 16, DpadRight}, {19, 0, Bottom}, {10, 9, Start},
	} {
		var got pad
		got.setRawButtons(c.count, func(b int) bool { return b == c.button })
		if got != pressing(0, c.want) {
			t.Errorf("button %d of %d gives %v, want %v", c.button, c.count, got.buttons, c.want)
		}
	}
}

func TestAPadDoesNotPlayInAWindowThatHasLostTheFocus(t *testing.T) {
	s, poll := rig(t)
	var got []int32
	for _, focused := range []bool{false, true, false, true} {
		got = append(got, poll(sample{pads: stick(1).pads, focused: focused}).Axis(0))
	}
	if !slices.Equal(got, []int32{100, 100, 0, 100}) || s.PadLost() {
		t.Errorf("x is %v", got)
	}
}
