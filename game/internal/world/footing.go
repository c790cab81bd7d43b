package world

import "example.com/oncemore/input"

// reactionTicks is how long a footing must stay safe: a quarter of a second.
const reactionTicks = 15

// OnSafeFooting reports whether a player who lets go of everything is still
// standing a moment later. It overwrites spare, so that a search need not allocate.
func (w *World) OnSafeFooting(spare *World) bool {
	spare.CopyFrom(w)
	for range reactionTicks {
		spare.Step(input.Frame{})
	}
	return !spare.Fate.Dead() && spare.Player.Grounded
}
