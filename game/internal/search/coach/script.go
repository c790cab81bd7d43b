package coach

import (
	"slices"

	"example.com/oncemore/game/internal/search/route"
)

// script is the timing of a run that a search has chosen. Its window is that of the move that the advice names, and
// of the next press if that move is none. Otherwise idle steering could hide the tight jump that it leads up to.
type script struct {
	route.Script
	move      int // the index of the move that is being measured
	narrowest int // among the moves before that
	centred   bool
	untimed   bool // it only holds on to the end
}

// findScript plays c a step further. When its run is complete, the move that the advice will name is known.
func (s *Search) findScript(c *candidate) {
	if !s.replay(c) {
		return
	}
	_, rest := (&speaker{fatal: &s.fatal, fixed: &s.fixed, best: c}).firstMove()
	c.script = &script{Script: route.ScriptOf(s.fixed.frames, s.fatal.heldBefore(0)), narrowest: WideWindow}
	c.script.move, s.fixed = c.script.MoveFrom(rest-1), run{}
	c.script.untimed = c.script.move == len(c.script.Moves)
}

// playScript makes the move that is being measured some ticks later, in each way until one gets on.
func (s *Search) playScript(c *candidate, ticks int) (got result) {
	for frames, from := range c.script.Shifts(c.script.move, ticks) {
		from = min(from, c.edit.at)
		got = s.trial.playOnward(c.edit, &change{from: from, script: frames[from:]})
		if got.foothold == onFirmFooting {
			break
		}
	}
	return got
}

// nextPress ends the measuring of one of a script's moves, and reports whether there is a press to measure next.
// Against one tight change that is enough by itself, a script is better only if none of its presses is tight.
func (s *Search) nextPress(c *candidate) bool {
	t := c.script
	t.narrowest = c.window()
	wasPress := t.move < len(t.Moves) && isPress(t.Moves[t.move])
	if !t.centred {
		s.centreScript(c)
	}
	if wasPress && !s.hasTightEdit {
		return false
	}
	for t.move++; t.move < len(t.Moves); t.move++ {
		if isPress(t.Moves[t.move]) {
			c.early, c.late, c.noEarly, c.noLate = 0, 0, false, false
			return true
		}
	}
	return false
}

func isPress(m route.Move) bool { return m.Presses(route.Jump) || m.Presses(route.Dash) }

// centreScript moves the named move to the middle of its window.
func (s *Search) centreScript(c *candidate) {
	t, ticks := c.script, (c.late-c.early)/2
	t.centred = true
	if ticks == 0 {
		return
	}
	at := t.Moves[t.move].At + ticks
	c.adopt(&s.trial, s.playScript(c, ticks))
	c.edit.at, t.Script = c.from, route.ScriptOf(slices.Concat(s.fatal.frames[:c.from], c.frames), s.fatal.heldBefore(0))
	t.move = t.MoveFrom(at)
}
