package world

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/player"
)

// A block starts to crumble, and then falls.
const (
	Cracked  EventKind = "crack"
	Crumbled EventKind = "crumble"
)

// crumble is a solid that shakes (Warning) once it is stood on, falls away
// (Gone), and comes back (Resting).
type crumble struct{ *level.Entity }

func (c *crumble) start(_ *World, e *Entity) {
	e.Box = player.Box{X: c.X * cell, Y: c.Y * cell, W: c.Width * cell, H: cell}
	e.Solid = true
}

func (c *crumble) move(w *World, e *Entity) {
	e.Age++
	switch {
	case !e.expired():
	case e.Phase == Warning:
		e.enter(Gone, c.Respawn)
		e.Solid = false
		w.emit(Crumbled, e.Box)
	case !w.occupied(e.Box, &w.fixed.obstacles.beetles): // It waits, rather than close round somebody.
		e.enter(Resting, 0)
		e.Solid = true
	}
}

func (c *crumble) touch(w *World, e *Entity) {
	if e.Phase == Resting && w.standsOn(e.Box) {
		e.enter(Warning, c.Warning)
		w.emit(Cracked, e.Box)
	}
}
