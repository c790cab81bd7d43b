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

// Friends returns the indexes of the echoes that do not chase.
func Friends(l *level.Level) (indexes []int) {
	for i, e := range l.Entities {
		if e.Kind == level.Echo && !e.Chases {
			indexes = append(indexes, i)
		}
	}
	return indexes
}
