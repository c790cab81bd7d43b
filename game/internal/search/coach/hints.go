package coach

import (
	"cmp"
	"slices"
	"strings"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
)

// speaker puts a fix into words. This file has the hints for a player, which refer to what is on screen.
type speaker struct {
	fatal    *fatalRun
	fixed    *run
	best     *candidate
	stopping bool
}

// advise returns the words for the change, and for the move after it if a search chose that.
func (s *speaker) advise() (advice Words, then string) {
	e, rest := s.best.edit, s.best.from+s.best.searched
	switch e.kind {
	case replace:
		e, rest = s.firstMove()
	case climb:
		e = s.additionAt(s.nextAction(e.at))
		rest = max(rest, e.at+1)
	case leap:
		rest = e.at + 1
	default:
	}
	advice = Words{s.hint(e), s.exact(s.asPressed(e))}
	next := s.nextAction(rest)
	if s.best.result.foothold == onCourse && next > rest+fullJump { // The fall comes first.
		next = -1
	}
	switch {
	case advice.Hint == wallToWall:
		advice.Exact = wallToWall + ", from " + s.fatal.when(e)
	case s.fatal.isCaught() && s.fixed.turnsBackAfter(e.pressAt()):
		then = "turn back"
	case next >= 0 && s.action(next) == advice.Hint:
		then = "do the same at the next one"
	case next >= 0:
		then = lowerFirst(s.action(next))
	case s.best.result.foothold == onCourse:
		then = "keep clear of the sides"
	}
	if s.fixed.worlds[len(s.fixed.frames)].Fate.Dead() {
		then = strings.TrimPrefix(then+", and fall here on purpose", ", and ")
	}
	return advice, then
}

// nextAction returns the index of the fixed run's first jump or dash from i on, or -1.
func (s *speaker) nextAction(i int) int {
	for ; i < len(s.fixed.frames); i++ {
		if s.fixed.happened(i, world.Jumped, world.WallJumped, world.Dashed) {
			return i
		}
	}
	return -1
}

func (s *speaker) hint(e edit) string {
	switch e.kind {
	case keep:
		return s.keepHint(e)
	case retime, shift:
		return s.timingHint(e)
	case drop:
		return "Skip " + cmp.Or(s.whichPress(e), "the last "+buttonName(e.control))
	case aim:
		if press := s.whichPress(e); press != "" {
			return "Aim " + route.DirectionName(e.x, e.y) + " with " + press
		}
		return "Aim the dash " + route.DirectionName(e.x, e.y)
	case jump, dash, leap:
		if e.steers && !s.fixed.happened(e.at, world.WallJumped) {
			return "Hold " + route.DirectionName(e.x, 0) + " and " + lowerFirst(s.action(e.at))
		}
		return s.action(e.at)
	case wait:
		return s.waitHint()
	default:
		return s.steerHint(e)
	}
}

// whichPress names e's press, or returns "" if it is the last. Nobody can count back further than one.
func (s *speaker) whichPress(e edit) string {
	if s.fatal.pressesAfter(e) > 1 {
		return "an earlier " + buttonName(e.control)
	}
	return s.fatal.earlierPress(e)
}

func (s *speaker) keepHint(e edit) string {
	hint := "Keep holding " + route.DirectionName(e.x, 0)
	if e.andJump {
		hint += " and jump"
	}
	if route.Steer.Get(s.fatal.frames[e.at])*e.x < 0 {
		return "Don't turn back: " + lowerFirst(hint)
	}
	return hint
}

func (s *speaker) timingHint(e edit) string {
	const little = 7 // ticks
	name, released := s.fatal.changeAt(e)
	how := "sooner"
	if e.by > 0 && released {
		how = "longer"
	} else if e.by > 0 {
		how = "later"
	}
	if max(e.by, -e.by) <= little {
		how = "a little " + how
	}
	which := ""
	if press := s.whichPress(e); press != "" {
		which = ", on " + press
	}
	if s.fatal.pressesAfter(e) > 1 {
		which = ", further back"
	}
	switch {
	case released && e.by > 0:
		return "Hold " + name + " " + how + which
	case released:
		return "Let go of " + name + " " + how + which
	case !e.control.Has(route.Buttons):
		return "Press " + name + " " + how
	}
	if at := s.nextAction(e.at + e.by); which == "" && e.control == route.Jump && at >= 0 && s.fixed.happened(at, world.Jumped) && isAtEdge(s.fixed.worlds[at]) {
		which = ", at the edge"
	}
	return upperFirst(name) + " " + how + which
}

func (s *speaker) steerHint(e edit) string {
	p, way := &s.fixed.worlds[e.at].Player, route.DirectionName(e.x, 0)
	switch {
	case e.x == 0 && p.Grounded && s.stopping:
		return "Stop before the " + s.hazard("edge")
	case e.x == 0 && p.Grounded:
		return s.waitHint()
	case e.x == 0:
		return "Let go of " + s.fatal.directionFrom(e.at) + " " + s.fixed.inFlight(e.at)
	case p.Grounded && s.stopping:
		return "Turn back before the " + s.hazard("edge")
	case p.Grounded && e.lasts == toTheEnd:
		return "Run " + way + ", and keep going"
	case p.Grounded:
		return "Step " + way + " for a moment"
	case e.lasts != toTheEnd:
		return "Steer a little " + way + " " + s.fixed.inFlight(e.at)
	default:
		return "Steer " + way + " " + s.fixed.inFlight(e.at)
	}
}

func (s *speaker) waitHint() string {
	switch fate, forPlate := s.fatal.death().Fate, s.plateHint(); {
	case forPlate != "" && (fate == world.Fell || fate == world.Spiked || s.fatal.isCaught()):
		return forPlate
	case s.waitsForSelf():
		return "Wait for your earlier self"
	case fate == world.Crushed:
		return "Wait for the platform to move away"
	case fate != world.Fell && fate != world.Spiked:
		return "Wait for the " + s.hazard("") + " to pass"
	}
	for _, w := range s.fixed.worlds[s.best.from:] {
		if w.Did(world.Landed) && standsOn(w, level.Platform) {
			return "Wait for the platform"
		}
	}
	return "Wait a moment before you go"
}

// waitsForSelf reports whether a self was still on its way at the death, and works a gate or comes to lie during the fix.
func (s *speaker) waitsForSelf() bool {
	helps := func(w *world.World) bool { return w.Did(world.SelfLanded) || !w.Settled() && w.Did(world.Worked) }
	return slices.ContainsFunc(s.fixed.worlds[s.best.from:], helps) && !s.fatal.death().Settled()
}

// hazard names what killed the player.
func (s *speaker) hazard(forPit string) string {
	switch fate := s.fatal.death().Fate; fate {
	case world.Fell:
		return forPit
	case world.Crushed:
		return "platform"
	default:
		return fate.Cause()
	}
}

func lowerFirst(text string) string { return strings.ToLower(text[:1]) + text[1:] }

func upperFirst(text string) string { return strings.ToUpper(text[:1]) + text[1:] }
