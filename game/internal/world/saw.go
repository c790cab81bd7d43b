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
	if w.fixed.obstacles.stopPaths {
		s.moveUpToGates(w, e)
		return
	}
	e.Box = centred(s.Entity, sawSize).Moved(s.path.advance(e, 1))
}

func (s *saw) moveUpToGates(w *World, e *Entity) {
	before := *e
	e.Box = centred(s.Entity, sawSize).Moved(s.path.advance(e, 1))
	if hub := withoutTeeth(e.Box); w.nearSolids(hub) && w.entersShutGate(withoutTeeth(before.Box), hub) {
		*e = before
	}
}

func (*saw) touch(*World, *Entity) {}

// withoutTeeth takes off each side of a box as much as a saw reaches past its cell. Only the hub meets a gate, so a saw
// runs along one, and is not inside the one next to its cell.
func withoutTeeth(b player.Box) player.Box {
	const teeth = (sawSize - cell) / 2
	return player.Box{X: b.X + teeth, Y: b.Y + teeth, W: b.W - 2*teeth, H: b.H - 2*teeth}
}
