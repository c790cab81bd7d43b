package world

// This file prices the earlier selves, for whatever simulates a fixed share in each update.
// The unit is a tick in which none of them runs.

// TickWork returns the cost of the next tick: one for the player, and one for each self that runs in a world of its own.
func (w *World) TickWork() int {
	work := 1
	for i := range w.selves {
		if w.selves[i].Phase == SelfRunning {
			work++
		}
	}
	return work
}

// HeadStartWork returns the most that the head start of so many selves costs, when their world is built.
func HeadStartWork(selves int) int { return HeadStart * selves * (selves + 1) }
