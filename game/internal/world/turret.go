package world

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/player"
)

const shotSize = 4

// A turret warns and fires, and its shot meets a wall.
const (
	Charged   EventKind = "charge"
	Fired     EventKind = "shoot"
	ShotEnded EventKind = "fizzle"
)

// turret rests for a seeded time, charges (Warning), and fires one shot (Active)
// that flies until it meets a solid tile, or is stopped on the way (Gone). The entity's box
// is the shot's: the turret itself is harmless, and may sit in a wall.
type turret struct {
	*level.Entity
	exposure
}

func (t *turret) start(w *World, e *Entity) { w.rest(e, t.Entity, shotSize) }

func (t *turret) territory(w *World, start player.Box) player.Box {
	return w.flightPath(start, t.Cell(), t.Facing)
}

func (t *turret) move(w *World, e *Entity) {
	if !e.inFlight() {
		w.countDown(e, t.Entity, Charged)
		if e.Phase == Active {
			e.Speed = perTick(t.Speed)
			w.emit(Fired, e.Box)
		}
		return
	}
	dx, dy := t.Facing.Unit()
	pixels := e.advance()
	e.Age++
	e.Box = e.Box.Moved(dx*pixels, dy*pixels)
	at := level.Cell{X: (e.Box.X + shotSize/2) >> cellShift, Y: (e.Box.Y + shotSize/2) >> cellShift}
	if arrived := w.fixed.level.At(at.X, at.Y) == level.Solid || at.Y >= w.fixed.rows; at != t.Cell() && (arrived || t.exposed) {
		w.fly(e, t.Entity, arrived, ShotEnded)
	}
}

func (*turret) touch(*World, *Entity) {}
