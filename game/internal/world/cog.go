package world

import "example.com/oncemore/game/internal/level"

// Collected is the taking of a cog.
const Collected EventKind = "collect"

// cog is the collectible. It is Gone once taken, and counts if the attempt is won.
type cog struct{ *level.Entity }

func (c *cog) start(_ *World, e *Entity) { e.Box = centred(c.Entity, pickupSize) }

func (*cog) move(*World, *Entity) {}

func (*cog) touch(w *World, e *Entity) {
	if e.Phase == Resting && e.Box.Overlaps(w.Player.Box()) {
		e.enter(Gone, 0)
		w.emit(Collected, e.Box)
	}
}

// Cogs returns how many cogs the player has taken, and how many the level has.
func (w *World) Cogs() (taken, all int) {
	for i := range w.Entities {
		if w.Spec(i).Kind != level.Cog {
			continue
		}
		all++
		if w.Entities[i].Phase == Gone {
			taken++
		}
	}
	return taken, all
}
