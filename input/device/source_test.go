package device

import (
	"encoding/json"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
)

var bindings = Bindings{
	"jump": {Keys: []ebiten.Key{ebiten.KeySpace, ebiten.KeyZ}, Pad: []Control{Bottom}},
	"x-":   {Keys: []ebiten.Key{ebiten.KeyLeft}, Pad: []Control{DpadLeft, LeftStickLeft}},
	"x+":   {Keys: []ebiten.Key{ebiten.KeyRight}, Pad: []Control{DpadRight, LeftStickRight}},
}

// rig returns a source, and a function that polls it with the given hardware.
func rig(t *testing.T) (*Source, func(sample) input.Frame) {
	t.Helper()
	s, err := New(input.Actions{Buttons: []string{"jump"}, Axes: []string{"x"}}, bindings)
	if err != nil {
		t.Fatal(err)
	}
	return s, func(now sample) input.Frame {
		s.read = func(into *sample) { *into = now }
		return s.Poll()
	}
}

func keys(k ...ebiten.Key) []ebiten.Key { return k }

func stick(x float64) sample { return sample{pads: []pad{{axes: [4]float64{x}}}} }

func pressing(id ebiten.GamepadID, c Control) pad {
	p := pad{id: id}
	p.buttons[c] = true
	return p
}

func TestEveryKeyPressBecomesAnEdge(t *testing.T) {
	space, both := keys(ebiten.KeySpace), keys(ebiten.KeySpace, ebiten.KeyZ)
	press, hold := sample{held: space, pressed: space}, sample{held: space}
	for name, c := range map[string]struct {
		samples []sample
		want    string
	}{
		"a tap within one update":        {[]sample{{pressed: space}, {}}, "J_"},
		"a re-press within one update":   {[]sample{press, hold, press, hold, hold, {}}, "JJ_JJ_"},
		"a second key for the same":      {[]sample{press, {held: both, pressed: keys(ebiten.KeyZ)}, {held: both}}, "J_J"},
		"a tap on each of three updates": {[]sample{press, press, press, {}, {}, {}}, "J_J_J_"},
	} {
		_, poll := rig(t)
		got := ""
		for _, s := range c.samples {
			got += map[bool]string{true: "J", false: "_"}[poll(s).Held(0)]
		}
		if got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestTheNewerOfTwoDirectionsWins(t *testing.T) {
	_, poll := rig(t)
	left, right, both := keys(ebiten.KeyLeft), keys(ebiten.KeyRight), keys(ebiten.KeyLeft, ebiten.KeyRight)
	for i, c := range []struct {
		sample
		want int32
	}{{sample{held: right, pressed: right}, 100}, {sample{held: both, pressed: left}, -100}, {sample{held: both}, -100}, {sample{held: right}, 100}} {
		if got := poll(c.sample).Axis(0); got != c.want {
			t.Errorf("update %d: x is %d, want %d", i, got, c.want)
		}
	}
}

func TestTheStickHasADeadZoneAndCoarseSteps(t *testing.T) {
	s, poll := rig(t)
	for tilt, want := range map[float64]int32{0: 0, 0.25: 0, 0.26: 25, -0.45: -50, 0.6: 75, 0.71: 100, -1: -100, math.NaN(): 0} {
		if got := poll(stick(tilt)).Axis(0); got != want {
			t.Errorf("a tilt of %v gives %d, want %d", tilt, got, want)
		}
	}
	s.SetDeadZone(50)
	if poll(stick(0.45)).Axis(0) != 0 {
		t.Error("a tilt of 0.45 moves inside a dead zone of 50 %")
	}
}

func TestPadsComeAndGo(t *testing.T) {
	s, poll := rig(t)
	poll(sample{})
	if f := poll(sample{pads: []pad{{id: 0}, pressing(3, Bottom)}}); !f.Held(0) || !s.UsingPad() {
		t.Fatal("a pad plugged in second does not jump")
	}
	poll(sample{pads: []pad{pressing(3, Bottom)}})
	if s.PadLost() {
		t.Error("losing an idle pad counts as losing the one in use")
	}
	if f := poll(sample{}); f.Held(0) || !s.PadLost() || s.UsingPad() {
		t.Errorf("after unplugging: held %v, lost %v, using %v", f.Held(0), s.PadLost(), s.UsingPad())
	}
	poll(sample{})
	if s.PadLost() {
		t.Error("one loss was reported twice")
	}
}

func TestATiltSensorIsNotAPadUntilItCentres(t *testing.T) {
	_, poll := rig(t)
	raw := func(x float64) int32 { return poll(sample{pads: []pad{{raw: true, axes: [4]float64{x}}}}).Axis(0) }
	if got := [...]int32{raw(1), raw(0), raw(1)}; got != [...]int32{0, 0, 100} {
		t.Errorf("got %v, want 0, 0, 100", got)
	}
}

func TestControlsFollowTheStandardLayout(t *testing.T) {
	for c, want := range map[Control]ebiten.StandardGamepadButton{
		Bottom: ebiten.StandardGamepadButtonRightBottom, Top: ebiten.StandardGamepadButtonRightTop,
		RightTrigger: ebiten.StandardGamepadButtonFrontBottomRight, Select: ebiten.StandardGamepadButtonCenterLeft,
		Start: ebiten.StandardGamepadButtonCenterRight, DpadUp: ebiten.StandardGamepadButtonLeftTop,
		DpadLeft: ebiten.StandardGamepadButtonLeftLeft, DpadRight: ebiten.StandardGamepadButtonLeftRight,
	} {
		if int(c) != int(want) {
			t.Errorf("%v is %d here and %d in Ebitengine", c, c, want)
		}
	}
}

func TestBindingsSurviveJSONAndATypoIsNamed(t *testing.T) {
	data, err := json.Marshal(bindings)
	var back Bindings
	if err != nil || json.Unmarshal(data, &back) != nil || !reflect.DeepEqual(back, bindings) {
		t.Errorf("%s reads back as %v (%v)", data, back, err)
	}
	s, _ := rig(t)
	if err := s.Bind(Bindings{"x": {}}); err == nil || !strings.Contains(err.Error(), `"x"`) {
		t.Errorf("an axis bound without its side gave %v", err)
	}
}
