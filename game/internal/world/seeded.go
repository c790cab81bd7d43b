package world

import "example.com/oncemore/game/internal/level"

// Turrets and rocks share one cycle: a seeded rest, a warning, and then danger.
// Nothing that the player does changes it, so it can be learned between retries.

// rest puts e back in its cell, for a time drawn from the generator.
func (w *World) rest(e *Entity, spec *level.Entity, size int32) {
	*e = Entity{Box: centred(spec, size)}
	e.enter(Resting, w.random.between(spec.MinWait, spec.MaxWait))
}

// countDown takes e from its rest through its warning to Active.
func (w *World) countDown(e *Entity, spec *level.Entity, warning EventKind) {
	e.Age++
	switch {
	case !e.expired():
	case e.Phase == Resting:
		e.enter(Warning, spec.Warning)
		w.emit(warning, e.Box)
	default:
		e.enter(Active, 0)
	}
}
