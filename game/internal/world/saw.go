package world

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/player"
)

// sawSize is the side of the square that kills, which fits inside the blade's 16 pixels.
const sawSize = 10

// saw is a blade that stands still or runs along a path, and waits at a shut gate. It is always Active.
type saw struct {
	*level.Entity
	path path
}

func (s *saw) start(_ *World, e *Entity) {
	e.Box = centred(s.Entity, sawSize).Moved(s.path.advance(e, s.Offset))
	e.Phase = Active
}

func (s *saw) territory(*World, player.Box) player.Box {
	return alongPath(s.Entity, centred(s.Entity, sawSize))
}

func (s *saw) move(w *World, e *Entity) {
	box, age, leg := e.Box, e.Age, e.Leg
	e.Box = centred(s.Entity, sawSize).Moved(s.path.advance(e, 1))
	if w.fixed.obstacles.stopPaths && w.entersShutGate(box, e.Box) {
		e.Box, e.Age, e.Leg = box, age, leg
	}
}

func (*saw) touch(*World, *Entity) {}
