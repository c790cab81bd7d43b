package coach

import (
	"slices"

	"example.com/oncemore/input"
)

// Windows, in ticks.
const (
	// HumanWindow is the narrowest window that a person can be asked to hit.
	HumanWindow = 4
	// WideWindow is the widest window that is measured. A change that needs no timing counts as this wide.
	WideWindow = 10
)

// candidate is an edit that reaches a foothold.
type candidate struct {
	edit   edit
	script *script // for an edit that replaces
	result result
	from   int
	frames []input.Frame // from that index to the foothold
	// searched is the index of the first of frames that a search chose.
	searched int

	// The ticks by which the edit can be early or late and still get to as good a foothold.
	early, late     int
	noEarly, noLate bool
}

func (c *candidate) window() int {
	if !c.edit.isTimed() || c.script != nil && c.script.untimed {
		return WideWindow
	}
	return min(c.early+1+c.late, c.widest())
}

// widest returns the window beyond which there is no use in measuring.
func (c *candidate) widest() int {
	if c.script != nil {
		return c.script.narrowest
	}
	return WideWindow
}

// isEasyEnough reports whether there is no need to search for a wider window. A script needs a margin, since
// its later moves have to be timed as well.
func (c *candidate) isEasyEnough() bool {
	const scriptMargin = 2 // ticks
	if c.edit.kind == replace {
		return c.window() >= HumanWindow+scriptMargin
	}
	return c.window() >= HumanWindow
}

// score is lower for better advice.
func (c *candidate) score() int {
	score := c.edit.cost + [...]int{onCourse: 16, onWall: 30, onLooseGround: 14, onBoost: 4, onFirmFooting: 0}[c.result.foothold]
	if c.window() < HumanWindow {
		return score + 200 + (HumanWindow-c.window())*10
	}
	return score + (WideWindow-c.window())*3
}

// play tries c's edit some ticks later.
func (s *Search) play(c *candidate, ticks int) result {
	if c.script != nil {
		return s.playScript(c, ticks)
	}
	e := c.edit.later(ticks)
	change, ok := s.fatal.changeOf(e)
	switch {
	case !ok:
		s.trial.steps++
		return result{}
	case s.stopping:
		return s.trial.playToStop(e, &change)
	default:
		return s.trial.playOnward(e, &change)
	}
}

// adopt copies the last trial into c.
func (c *candidate) adopt(t *trial, r result) {
	c.result, c.from, c.frames, c.searched = r, t.from, slices.Clone(t.frames[:r.ticks]), r.ticks
	if c.edit.kind == replace {
		c.searched = 0
	}
}

// widen tries c one tick further off, on each side in turn, and reports whether its window is now known.
func (s *Search) widen(c *candidate) (done bool) {
	switch {
	case c.window() >= c.widest() || c.noEarly && c.noLate:
		return true
	case c.noEarly || !c.noLate && c.late <= c.early:
		c.noLate = s.play(c, c.late+1).foothold < c.result.foothold
		if !c.noLate {
			c.late++
		}
	default:
		c.noEarly = s.play(c, -c.early-1).foothold < c.result.foothold
		if !c.noEarly {
			c.early++
		}
	}
	return false
}

// centre moves c to the middle of its window, where a person should aim.
func (s *Search) centre(c *candidate) {
	ticks := (c.late - c.early) / 2
	if ticks == 0 || c.script != nil {
		return
	}
	c.adopt(&s.trial, s.play(c, ticks))
	c.edit, c.early, c.late = c.edit.later(ticks), c.early+ticks, c.late-ticks
}

// covers reports whether e is c's edit at another time in its window.
func (c *candidate) covers(e edit) bool {
	ticks := e.at - c.edit.at + e.by - c.edit.by
	same := c.edit.later(ticks)
	same.cost = e.cost
	return same == e && -c.early <= ticks && ticks <= c.late
}
