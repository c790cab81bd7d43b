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
	return keptBytes / (worldBytes + entityBytes*len(w.Entities) + figureBytes*int(w.PastTicks())) / (1 + movingSelves(w))
}

// Affordable scales a budget of steps in an empty room, so that it takes as long in w's level.
func Affordable(w *world.World, steps int) int {
	// A step of the search costs as much as this many moving entities. A resting entity costs only when the world is
	// cloned. An earlier self has scenery of its own.
	const searchCost, selfCost, restingPerMover = 32, 8, 8
	entities := indexEntities(w)
	scenery := len(entities.active) + len(entities.plates) + len(entities.switched) + len(w.Entities)/restingPerMover
	return steps / (searchCost + scenery + movingSelves(w)*(selfCost+scenery)) * searchCost
}

// LongestWait returns the most ticks that a player could have to wait for a thing to come round, or for an earlier self.
func LongestWait(w *world.World) (ticks int) {
	ticks = ticksOfSelves(w)
	for i := range w.Entities {
		spec := w.Spec(i)
		ticks = max(ticks, int(spec.Respawn+spec.MaxWait+spec.Warning+spec.Delay), w.RoundTicks(i))
	}
	const tenMinutes = 10 * 60 * world.TicksPerSecond // which is the longest respawn
	return min(ticks, tenMinutes)
}

// movingSelves counts the earlier selves that have yet to lie still.
func movingSelves(w *world.World) (n int) {
	selves := w.Selves()
	for i := range selves {
		if selves[i].Phase < world.SelfLying {
			n++
		}
	}
	return n
}

// ticksOfSelves returns about how long it is until every earlier self lies still.
func ticksOfSelves(w *world.World) (ticks int) {
	const drop = world.TicksPerSecond
	for i, frames := range w.Earlier() {
		if w.Selves()[i].Phase < world.SelfLying {
			ticks = max(ticks, len(frames)-int(w.Tick)-(len(w.Earlier())-i)*world.HeadStart+drop, drop)
		}
	}
	return ticks
}
