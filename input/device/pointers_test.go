package device

import (
	"image"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
)

func TestTheMouseAndFingersBecomePointers(t *testing.T) {
	actions := input.Actions{Pointers: []string{"a", "b"}, Screen: image.Pt(100, 50)}
	left, at := []ebiten.MouseButton{ebiten.MouseButtonLeft}, image.Pt(5, 5)
	press, hold := sample{cursor: at, mousePressed: left, mouseHeld: left}, sample{cursor: at, mouseHeld: left}
	// Each finger is at its own number.
	touch := func(ids ...int) (s sample) {
		for _, id := range ids {
			s.fingers = append(s.fingers, Contact{ID: ebiten.TouchID(id), At: image.Pt(id, id)})
		}
		return s
	}
	for name, c := range map[string]struct {
		samples []sample
		want    string
	}{
		"a click":                        {[]sample{{cursor: at}, press, hold, {cursor: at}}, "a=5,5 | a=5,5! | a=5,5! | a=5,5"},
		"a click within one update":      {[]sample{{cursor: at, mousePressed: left}, {cursor: at}}, "a=5,5! | a=5,5"},
		"two clicks with no release":     {[]sample{press, press, hold}, "a=5,5! | a=5,5 | a=5,5!"},
		"the mouse outside the screen":   {[]sample{{cursor: image.Pt(-3, 70)}, {cursor: image.Pt(100, -1)}}, "a=0,49 | a=99,0"},
		"a lifted finger stays in place": {[]sample{touch(7), {}, {}, {cursor: at}}, "a=7,7! | a=7,7 | a=7,7 | a=5,5"},
		"a finger keeps its pointer":     {[]sample{touch(1), touch(1, 2), touch(2), touch(2, 3)}, "a=1,1! | a=1,1! b=2,2! | a=1,1 b=2,2! | a=3,3! b=2,2!"},
		"a tap on the heels of another":  {[]sample{touch(1), touch(2), {}, {}}, "a=1,1! | a=1,1 | a=2,2! | a=2,2"},
		"a finger too many":              {[]sample{touch(1, 2, 3), touch(2, 3), touch(2, 3)}, "a=1,1! b=2,2! | a=1,1 b=2,2! | a=1,1 b=2,2!"},
	} {
		s, err := New(actions, nil)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, now := range c.samples {
			s.read = func(into *sample) { *into = now }
			got = append(got, strings.TrimPrefix(actions.FormatLine(input.Line{Ticks: 1, Frame: s.Poll()}), "1 "))
		}
		if strings.Join(got, " | ") != c.want {
			t.Errorf("%s: got %q, want %s", name, got, c.want)
		}
	}
}
