package proofs

import (
	"slices"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
)

// This file makes variants of a level that lack one of its ideas, to show that the level needs that idea.

// Without returns a setup that lacks Entities[i].
func Without(setup world.Setup, i int) world.Setup {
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

// GateOpeners returns the indexes of all that a level's gates should need: its echoes or, in a hard
// level, where the player has to beat the gate alone, its plates.
func GateOpeners(setup world.Setup) (indexes []int) {
	opener, entities := level.Echo, setup.Level.Entities
	if catalog.IsHard(setup.Shipped) {
		opener = level.Plate
	}
	gated := slices.ContainsFunc(entities, func(e level.Entity) bool { return e.Kind == level.Gate })
	for i, e := range entities {
		if gated && e.Kind == opener {
			indexes = append(indexes, i)
		}
	}
	return indexes
}
