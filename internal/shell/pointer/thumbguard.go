package pointer

import (
	"image"
	"slices"

	"example.com/oncemore/input/device"
)

// guardUpdates is both how long a prompt is new, and the longest gap between the taps of a thumb that is still playing.
const guardUpdates = 30

// keptLandings is enough for two thumbs, of which one taps more than the other.
const keptLandings = 4

// thumbGuard keeps the thumbs that have just been playing off the prompts that appear under them.
// Its places are on the Pointer's canvas.
type thumbGuard struct {
	controls []image.Rectangle
	landings []image.Rectangle // around the latest taps in play
	playing  bool              // in the last update
	// These count down the updates in which the prompts are new, and in which a tap carries on from play.
	newFor, tappingFor int
}

// GuardThumbs says that the game is in play, with its touch controls at these places on the Pointer's canvas, if it
// has any. Call it in each update of play. Afterwards a tap there, or where a finger last played, is the Pointer
// and never presses a prompt, while the prompts are new or the tapping goes on.
func (s *Surface) GuardThumbs(controls ...image.Rectangle) {
	s.thumbs.controls, s.thumbs.playing, s.thumbs.newFor = controls, true, guardUpdates
}

func (t *thumbGuard) guards(c device.Contact, at image.Point) bool {
	return max(t.newFor, t.tappingFor) > 0 && !c.Mouse && (slices.ContainsFunc(t.controls, at.In) || slices.ContainsFunc(t.landings, at.In))
}

func (t *thumbGuard) follow(grips []Grip, hasPrompts bool, toCanvas Mapping) {
	t.tappingFor--
	if hasPrompts {
		t.newFor--
	}
	for _, g := range grips {
		at := toCanvas(g.At)
		if t.playing && g.New && !g.Mouse {
			t.landings = append(t.landings[max(0, len(t.landings)+1-keptLandings):], around(at, fingerSlop))
		}
		if t.playing && !g.Mouse || g.New && t.tappingFor > 0 && t.guards(g.Contact, at) {
			t.tappingFor = guardUpdates
		}
	}
	t.playing = false
}
