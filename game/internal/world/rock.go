package world

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/player"
)

const (
	rockSize    = 6   // of the square that kills
	rockGravity = 700 // pixels a second squared
	rockSpeed   = 220 // pixels a second, at most
)

// A rock warns, and then lands.
const (
	Rumbled EventKind = "rumble"
	Smashed EventKind = "smash"
)

// rock hangs for a seeded time, trembles (Warning), falls (Active) until it
// meets a solid tile or is stopped on the way (Gone), and grows again.
type rock struct {
	*level.Entity
	exposure
}

func (r *rock) start(w *World, e *Entity) { w.rest(e, r.Entity, rockSize) }

func (r *rock) territory(w *World, start player.Box) player.Box {
	return w.flightPath(start, r.Cell(), level.Down)
}

func (r *rock) move(w *World, e *Entity) {
	if !e.inFlight() {
		w.countDown(e, r.Entity, Rumbled)
		return
	}
	e.Age++
	e.Speed = min(e.Speed+rockGravity, perTick(rockSpeed))
	e.Box.Y += e.advance()
	if arrived := w.tileAt(e.Box.X, e.Box.Bottom()) == level.Solid || e.Box.Y >= w.fixed.rows*cell; arrived || r.exposed {
		w.fly(e, r.Entity, arrived, Smashed)
	}
}

func (*rock) touch(*World, *Entity) {}
