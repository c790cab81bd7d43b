package world

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/player"
)

// A plate goes down, and comes up.
const (
	Pressed  EventKind = "plate-down"
	Released EventKind = "plate-up"
)

// A plate lies on the floor of its cell, and reaches past it on both sides. In pixels:
const plateHeight, plateMargin = 3, 4

// plate is down (Active) while the player, an echo or an earlier self is on it.
type plate struct{ *level.Entity }

func (p *plate) start(_ *World, e *Entity) {
	e.Box = player.Box{X: p.X*cell - plateMargin, Y: (p.Y+1)*cell - plateHeight, W: cell + 2*plateMargin, H: plateHeight}
}

func (*plate) move(w *World, e *Entity) {
	e.Age++
	if e.expired() {
		e.enter(Resting, 0)
		w.emit(Released, e.Box)
	}
}

func (*plate) touch(w *World, e *Entity) {
	if e.Box.Overlaps(w.Player.Box()) {
		w.press(e)
	}
}

// pressUnder presses the plates that an echo or an earlier self touches.
func (w *World) pressUnder(b player.Box) {
	for i := range w.overlapping(b, &w.unpressed) { // A second echo on a plate would change nothing.
		w.press(&w.Entities[i])
		w.refresh(i)
		w.unpressed.set(i, false)
	}
}

// press holds a plate down until the end of the next tick, by when it may be pressed again.
func (w *World) press(plate *Entity) {
	if plate.Phase == Resting {
		w.emit(Pressed, plate.Box)
	}
	plate.enter(Active, 2)
}
