package pointer

import (
	"image"
	"slices"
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

// covers reports whether g is a finger that came down where the thumbs play.
func (t *thumbGuard) covers(g Grip) bool {
	return !g.Mouse && (slices.ContainsFunc(t.controls, g.from.In) || slices.ContainsFunc(t.landings, g.from.In))
}

// guards reports whether g is to miss the prompts.
func (t *thumbGuard) guards(g Grip) bool { return max(t.newFor, t.tappingFor) > 0 && t.covers(g) }

func (t *thumbGuard) follow(grips []Grip, hasPrompts bool, passed int) {
	t.tappingFor -= passed
	if hasPrompts {
		t.newFor -= passed
	}
	for _, g := range grips {
		if t.playing && g.New && !g.Mouse {
			t.landings = append(t.landings[max(0, len(t.landings)+1-keptLandings):], around(g.from, fingerSlop))
		}
		if t.playing && !g.Mouse || g.New && t.tappingFor > 0 && t.covers(g) {
			t.tappingFor = guardUpdates
		}
	}
	t.playing = false
}
