package coach

import (
	"slices"

	"example.com/oncemore/game/internal/search/route"
)

// tidy tries to do without one of the moves that a search has chosen, so that its ghost plays as a
// person would. It reports whether all have been tried.
func (s *Search) tidy(o *onward) (done bool) {
	c := o.found
	for {
		at, what := c.searched+o.tidied/len(route.EachControl), route.EachControl[o.tidied%len(route.EachControl)]
		if at >= len(c.frames)-firmTicks {
			return true
		}
		o.tidied++
		before := what.Get(s.fatal.heldBefore(c.from))
		if at > 0 {
			before = what.Get(c.frames[at-1])
		}
		if isRelease := what.Has(route.Buttons) && before != 0; before != what.Get(c.frames[at]) && !isRelease {
			s.tryWithout(c, at, what, before)
			return false
		}
	}
}

// tryWithout leaves out a control's move at an index, and keeps the result if it still reaches a firm footing.
func (s *Search) tryWithout(c *candidate, at int, what route.Controls, value int32) {
	frames, moved := slices.Clone(c.frames), what.Get(c.frames[at])
	for i := at; i < len(frames) && what.Get(frames[i]) == moved; i++ {
		frames[i] = what.Set(frames[i], value)
	}
	if s.trial.playOnward(edit{kind: replace}, &change{from: c.from, script: frames}).foothold == onFirmFooting {
		c.frames = slices.Clone(s.trial.frames)
	}
}
