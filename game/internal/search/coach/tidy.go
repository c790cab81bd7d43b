package coach

import (
	"slices"
)

// tidy tries to do without one of the moves that a search has chosen, so that its ghost plays as a
// person would. It reports whether all have been tried.
func (s *Search) tidy(o *onward) (done bool) {
	c := o.found
	for {
		at, what := c.searched+o.tidied/int(controlCount), control(o.tidied%int(controlCount))
		if at >= len(c.frames)-firmTicks {
			return true
		}
		o.tidied++
		before := what.get(s.fatal.heldBefore(c.from))
		if at > 0 {
			before = what.get(c.frames[at-1])
		}
		if isRelease := what.isButton() && before != 0; before != what.get(c.frames[at]) && !isRelease {
			s.tryWithout(c, at, what, before)
			return false
		}
	}
}

// tryWithout holds a control on at a value through its move at an index, and keeps that if it still gets on.
func (s *Search) tryWithout(c *candidate, at int, what control, value int32) {
	frames, moved := slices.Clone(c.frames), what.get(c.frames[at])
	for i := at; i < len(frames) && what.get(frames[i]) == moved; i++ {
		frames[i] = what.set(frames[i], value)
	}
	if s.trial.getsOn(edit{kind: replace}, &change{from: c.from, script: frames}).foothold == onFirmFooting {
		c.frames = slices.Clone(s.trial.frames)
	}
}
