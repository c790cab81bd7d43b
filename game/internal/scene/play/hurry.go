package play

import (
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// The timing of a hurry.
const (
	stillUpdates = 15  // that the player stands still before it begins
	gateUpdates  = 120 // after a gate has opened, which it leaves for the player to use
	cueTicks     = 15  // that it leaves before a self does something, so that this is seen
	dangerTicks  = 90  // that it leaves before the player would be killed or moved
	// mostHurried is the most ticks that it adds to an update, in an empty room with no selves.
	mostHurried = 2400
)

// hurry runs time on quickly while the player stands and waits for an earlier self, so that nobody waits for a recording
// to catch up. Like any change of speed, it only changes how many ticks an update runs.
type hurry struct {
	still   int // updates for which the player has given no input
	holdFor int // updates left in which it does not begin
	pace    int // the ticks that it added to the last update
	scout   world.World
}

// ticksToAdd returns how many more ticks this update should run, after the step that w has just made.
func (h *hurry) ticksToAdd(w *world.World, steers bool) int {
	h.still, h.holdFor = h.still+1, max(0, h.holdFor-1)
	if steers || !w.Player.Grounded || w.Did(world.SelfLanded) {
		h.still = 0
	}
	if w.Did(world.Worked) {
		h.holdFor = gateUpdates
	}
	if h.still < stillUpdates || h.holdFor > 0 || w.Settled() {
		h.pace = 0
		return 0
	}
	most := world.Affordable(mostHurried, len(w.Entities)) / (1 + len(w.Selves()))
	h.pace = h.quietTicks(w, min(most, h.pace+h.pace/3+1))
	return h.pace
}

// quietTicks returns how many of the next ticks, up to most, can be skipped with nothing missed. It plays them on a copy.
func (h *hurry) quietTicks(w *world.World, most int) int {
	scout := &h.scout
	scout.CopyFrom(w)
	for tick := 1; tick <= most+dangerTicks; tick++ {
		scout.Step(input.Frame{})
		if scout.Fate != world.Alive || scout.Player.Box() != w.Player.Box() {
			return max(0, min(most, tick-dangerTicks))
		}
		if scout.Did(world.SelfDied, world.SelfLanded, world.Worked) || scout.Settled() {
			most = max(0, min(most, tick-cueTicks))
		}
	}
	return most
}
