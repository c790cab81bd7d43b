package world

import (
	"slices"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/textfile"
	"example.com/oncemore/player"
	"example.com/oncemore/replay"
)

// This file plays the earlier selves. Each runs in a world of its own, which has only the selves before it. That is
// the world in which it was first played, so it repeats itself exactly, whatever the player does now.

// HeadStart is how many ticks each attempt sets off before the next. A player who repeats their run therefore finds
// the self already lying there. The scenery has the same start as the oldest self, and so keeps time with them all.
const HeadStart = 30

// An earlier self dies again, and its body comes to rest.
const (
	SelfDied   EventKind = "self-die"
	SelfLanded EventKind = "self-land"
)

// SelfPhase is how far an earlier self has got.
type SelfPhase uint8

// The phases. A self is absent after it has fallen out of the level, or if its input ends without a death.
const (
	SelfRunning SelfPhase = iota
	SelfFalling
	SelfLying
	SelfAbsent
)

// Self is an earlier attempt at one tick. Until it is absent it holds plates down, stops shots and rocks, and keeps
// a gate from shutting. Once it lies, the player can stand on it.
type Self struct {
	Phase  SelfPhase
	Age    int32      // ticks spent in this phase
	Box    player.Box // the player's box while it runs, and then the body's
	Figure Figure     // as it runs, and then as it died

	world  *World     // Once it has stopped running, this is only memory for CopyFrom to use again.
	rest   player.Box // where a falling body will lie
	struck player.Box // the player's box on the tick of its death, so that it stops the shot or rock that kills it
}

// Selves returns the earlier selves, the oldest first.
func (w *World) Selves() []Self { return w.selves }

// Earlier returns the input of the earlier selves.
func (w *World) Earlier() Earlier { return w.fixed.earlier }

// Settled reports whether no earlier self will move again.
func (w *World) Settled() bool {
	return !slices.ContainsFunc(w.selves, func(s Self) bool { return s.Phase < SelfLying })
}

// With returns a copy of a world that is at tick 0 and has no earlier selves, as [New] would make it with these.
func (w *World) With(earlier Earlier) (*World, error) {
	if err := earlier.validate(w.Level()); err != nil {
		return nil, err
	}
	c := w.Clone()
	c.fixed = new(*w.fixed)
	return c, c.addSelves(earlier)
}

// addSelves gives a world at tick 0 its earlier selves, and plays their head start.
func (w *World) addSelves(earlier Earlier) error {
	if len(earlier) == 0 {
		return nil
	}
	selves := make([]Self, len(earlier))
	for i := range selves {
		selves[i].world = w.Clone()
		selves[i].world.ofSelf = true
		selves[i].world.beginAt(int32(-i * HeadStart))
	}
	w.fixed.earlier, w.selves = earlier, selves
	w.beginAt(int32(-len(selves) * HeadStart))
	for w.Tick < 0 && w.Fate == Alive {
		w.Step(input.Frame{})
	}
	if w.Fate != Alive {
		return textfile.Errorf("earlier", "a platform reaches the player at the start, during the earlier selves' head start")
	}
	w.events.count = 0
	return nil
}

func (w *World) beginAt(tick int32) { w.Tick, w.past.first = tick, tick }

// moveSelves runs first in a tick, the oldest self first, since each may stand on those before it.
func (w *World) moveSelves() {
	for i := range w.selves {
		s := &w.selves[i]
		s.Age, s.struck = s.Age+1, player.Box{}
		switch s.Phase {
		case SelfRunning:
			w.runSelf(s, w.fixed.earlier[i], w.selves[:i])
		case SelfFalling:
			w.dropBody(s)
		case SelfLying, SelfAbsent:
		}
	}
}

func (w *World) runSelf(s *Self, frames []input.Frame, before []Self) {
	own := s.world
	if int(own.Tick) >= len(frames) || own.Fate != Alive {
		s.enter(SelfAbsent, player.Box{})
		return
	}
	var frame input.Frame
	if own.Tick >= 0 {
		frame = frames[own.Tick]
	}
	own.selves = before // They are only lent, since they have moved already and belong to w.
	own.Step(frame)
	s.Box, s.Figure = own.Player.Box(), own.Figure()
	if own.Fate.Dead() {
		w.emit(SelfDied, s.Box)
		s.die()
	}
	own.selves = nil
}

func (s *Self) enter(phase SelfPhase, box player.Box) {
	s.Phase, s.Age, s.Box = phase, 0, box
}

// pressUnderSelves has each self press the plates that it touches.
func (w *World) pressUnderSelves() {
	w.unpressed = w.fixed.plates
	for i := range w.selves {
		if s := &w.selves[i]; s.Phase != SelfAbsent {
			w.pressUnder(s.Box)
		}
	}
}

// selfIn reports whether an earlier self overlaps b.
func (w *World) selfIn(b player.Box) bool {
	for i := range w.selves {
		if s := &w.selves[i]; s.Phase != SelfAbsent && s.Box.Overlaps(b) || s.struck.Overlaps(b) {
			return true
		}
	}
	return false
}

// copySelves copies from into the memory of to, and returns the result.
func copySelves(to, from []Self) []Self {
	to = slices.Grow(to[:0], len(from))[:len(from)]
	for i := range from {
		spare := to[i].world
		if from[i].Phase == SelfRunning {
			if spare == nil {
				spare = new(World)
			}
			spare.CopyFrom(from[i].world)
		}
		to[i] = from[i]
		to[i].world = spare
	}
	return to
}

// selfFields names the values of each self in the state.
const selfFields = `
	self1.x self1.y self1.phase
	self2.x self2.y self2.phase
	self3.x self3.y self3.phase`

// reportSelves leaves out the selves' own worlds, which follow from the setup and the tick alone.
func (w *World) reportSelves(s *replay.State) {
	const perSelf = 3
	for i := range w.selves {
		self := &w.selves[i]
		s.Ints(w.fixed.selfFields[i*perSelf:], []int32{self.Box.X, self.Box.Y, int32(self.Phase)})
	}
}
