package route

import (
	"iter"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/explore"
)

// Round makes one round of a search's trips. Then it tells spent, if that is set, of the steps.
func Round[W replay.World[W], C comparable](search *explore.Search[W, C], spent func(int)) iter.Seq[explore.Find[W, C]] {
	return func(yield func(explore.Find[W, C]) bool) {
		before := search.Steps()
		search.Run(1)(yield)
		if spent != nil {
			spent(search.Steps() - before)
		}
	}
}

// WorldsKept returns how many worlds of a level a search has the memory for.
func WorldsKept(w *world.World) int {
	const keptBytes, worldBytes, entityBytes, figureBytes = 32 << 20, 800, 44, 4
	return keptBytes / (worldBytes + entityBytes*len(w.Entities) + figureBytes*int(w.PastTicks()))
}

// Affordable scales a budget of steps in an empty room, so that it takes as long in w's level.
func Affordable(w *world.World, steps int) int {
	// A step of the search costs as much as this many moving entities. A resting entity costs only when the world is
	// cloned.
	const searchCost, restingPerMover = 32, 8
	entities := indexEntities(w)
	return steps / (searchCost + len(entities.active) + len(entities.plates) + len(entities.switched) + len(w.Entities)/restingPerMover) * searchCost
}

// LongestWait returns the most ticks that a player could have to wait for a thing to come round.
func LongestWait(w *world.World) (ticks int) {
	for i := range w.Entities {
		spec := w.Spec(i)
		ticks = max(ticks, int(spec.Respawn+spec.MaxWait+spec.Warning+spec.Delay), w.RoundTicks(i))
	}
	const tenMinutes = 10 * 60 * world.TicksPerSecond // which is the longest respawn
	return min(ticks, tenMinutes)
}
