package device

import (
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestAMouseButtonAndATouchWorkAnAction(t *testing.T) {
	right, finger := []ebiten.MouseButton{ebiten.MouseButtonRight}, []Contact{{ID: 1}}
	for name, c := range map[string]struct {
		samples []sample
		want    string
	}{
		"a held button":             {[]sample{{mousePressed: right, mouseHeld: right}, {mouseHeld: right}, {}}, "JJ_"},
		"a click within one update": {[]sample{{mousePressed: right}, {}}, "J_"},
		"another button":            {[]sample{{mousePressed: []ebiten.MouseButton{ebiten.MouseButtonLeft}}}, "_"},
		"a second finger":           {[]sample{{fingers: finger, touched: true}, {fingers: finger, touched: true}, {fingers: finger}, {}}, "J_J_"},
	} {
		s, poll := rig(t)
		if err := s.Bind(Bindings{"jump": {Mouse: right, Touch: true}}); err != nil {
			t.Fatal(err)
		}
		got := ""
		for _, now := range c.samples {
			got += map[bool]string{true: "J", false: "_"}[poll(now).Held(0)]
		}
		if got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestFingersAndEvenTheShortestClickAreContacts(t *testing.T) {
	s, poll := rig(t)
	finger := Contact{ID: 4, At: image.Pt(1, 2)}
	poll(sample{fingers: []Contact{finger}, cursor: image.Pt(3, 4), mousePressed: []ebiten.MouseButton{ebiten.MouseButtonLeft}})
	if got := s.Contacts(); !slices.Equal(got, []Contact{finger, {Mouse: true, At: image.Pt(3, 4)}}) {
		t.Errorf("the contacts are %v", got)
	}
}
