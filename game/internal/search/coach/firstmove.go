package coach

import (
	"cmp"

	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
)

// firstMove returns the edit that a search's run begins like, and the index after it.
func (s *speaker) firstMove() (e edit, rest int) {
	last := min(len(s.fatal.frames), len(s.fixed.frames)) - 1
	for i := s.best.from; i <= last; i++ {
		if e, differs := s.differenceAt(i); differs {
			return e, max(e.at, e.pressAt()) + 1
		}
	}
	end := s.fixed.worlds[len(s.fixed.frames)]
	return edit{kind: steer, at: last, lasts: toTheEnd, x: cmp.Or(sign(route.Steer.Get(s.fixed.frames[last])), end.Player.Facing)}, last
}

// differenceAt describes how the two runs part with frames[i], if they do.
func (s *speaker) differenceAt(i int) (e edit, differs bool) {
	const soon = 10 // ticks, within which steering is part of the move that follows
	fatal, fixed := s.fatal, s.fixed
	for _, c := range [...]route.Controls{route.Dash, route.Jump} {
		switch was, is := fatal.happened(i, eventsOf(c)...), fixed.happened(i, eventsOf(c)...); {
		case is && !was:
			return s.additionAt(i), true
		case was && !is:
			return edit{kind: drop, at: i, control: c}, true
		}
	}
	x, next := sign(route.Steer.Get(fixed.frames[i])), s.nextAction(i)
	switch turns := x != sign(route.Steer.Get(fatal.frames[i])); {
	case fixed.happened(i, world.Dashed) && (turns || fixed.frames[i].Axis(world.Y) != fatal.frames[i].Axis(world.Y)):
		return edit{kind: aim, at: i, control: route.Dash, x: x, y: sign(route.Aim.Get(fixed.frames[i]))}, true
	case turns && x != 0 && x == sign(route.Steer.Get(fixed.heldBefore(i))):
		return edit{kind: keep, at: i, x: x}, true
	case turns && next >= 0 && next-i <= soon:
		return s.additionAt(next), true
	case turns:
		return edit{kind: steer, at: i, lasts: s.steeringFrom(i), x: x}, true
	}
	return s.releaseAt(i)
}

// steeringFrom returns for how long the fixed run holds the direction of frames[i]. That is toTheEnd unless it turns
// round before it has done anything else.
func (s *speaker) steeringFrom(i int) int {
	x, next := route.Steer.Get(s.fixed.frames[i]), s.nextAction(i)
	for n := i; n <= next; n++ {
		if route.Steer.Get(s.fixed.frames[n])*x < 0 {
			return n - i
		}
	}
	return toTheEnd
}

// additionAt returns the edit for the jump or the dash that the fixed run makes with frames[i].
func (s *speaker) additionAt(i int) edit {
	f := s.fixed.frames[i]
	e := edit{kind: jump, at: i, control: route.Jump, lasts: fullJump, x: sign(route.Steer.Get(f)), y: sign(route.Aim.Get(f))}
	if s.fixed.happened(i, world.Dashed) {
		e.kind, e.control = dash, route.Dash
	}
	return e
}

// asPressed returns e at the time of its press. A script's jump or dash may take effect later, from the input buffer.
func (s *speaker) asPressed(e edit) edit {
	for s.best.edit.kind == replace && (e.kind == jump || e.kind == dash) && e.at > 0 && !s.fixed.pressed(e.at, e.control) {
		e.at--
	}
	return e
}

// releaseAt describes a jump that one run lets go of with frames[i], while the other still rises on it.
func (s *speaker) releaseAt(i int) (e edit, differs bool) {
	was, is := s.fatal.frames[i].Held(world.Jump), s.fixed.frames[i].Held(world.Jump)
	if was == is || i == 0 || s.fatal.worlds[i].Player.JumpHold == 0 {
		return e, false
	}
	release := func(r *run) int {
		n := i
		for n < len(r.frames) && r.frames[n].Held(world.Jump) {
			n++
		}
		return n
	}
	at := release(&s.fatal.run)
	return edit{kind: retime, at: at, by: release(s.fixed) - at, control: route.Jump}, at < len(s.fatal.frames)
}
