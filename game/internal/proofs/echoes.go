package proofs

import (
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
)

// These are a level without its idea, to show that it needs it.

// WithoutEcho returns a setup that lacks the echo at Entities[i].
func WithoutEcho(setup world.Setup, i int) world.Setup {
	setup.Level.Entities = slices.Delete(slices.Clone(setup.Level.Entities), i, i+1)
	return setup
}

// Tamed returns a setup in which no echo chases, and whether any did.
func Tamed(setup world.Setup) (tamed world.Setup, chased bool) {
	chased = slices.ContainsFunc(setup.Level.Entities, func(e level.Entity) bool { return e.Chases })
	setup.Level.Entities = slices.Clone(setup.Level.Entities)
	for i := range setup.Level.Entities {
		setup.Level.Entities[i].Chases = false
	}
	return setup, chased
}

// Helpers returns the indexes of the echoes that are there to work a gate: all of them, if the level has one.
func Helpers(l *level.Level) (indexes []int) {
	gated := slices.ContainsFunc(l.Entities, func(e level.Entity) bool { return e.Kind == level.Gate })
	for i, e := range l.Entities {
		if e.Kind == level.Echo && gated {
			indexes = append(indexes, i)
		}
	}
	return indexes
}
