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

func (e *Entity) inFlight() bool { return e.Phase == Active || e.Phase == Gone }

// fly ends a flight that has arrived at a wall, or met something else. One that is stopped early flies on
// unseen and harmless (Gone), so that the cycle keeps its timing.
func (w *World) fly(e *Entity, spec *level.Entity, arrived bool, ended EventKind) {
	if e.Phase == Active && (arrived || w.stopsMissile(e.Box, spec)) {
		w.emit(ended, e.Box)
		e.Phase = Gone
	}
	if arrived {
		w.rest(e, spec, e.Box.W)
	}
}
