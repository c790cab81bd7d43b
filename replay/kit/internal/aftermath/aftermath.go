// Package aftermath has the rules of the ticks that are shown after an ending, so that a
// drawing is tested on the same worlds as the window shows.
package aftermath

import (
	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

// Ticks returns how many are shown after an outcome, in a game that has asked for some.
func Ticks(asked int, o replay.Outcome) int {
	if o.Kind == replay.Death || o.Kind == replay.Goal {
		return asked
	}
	return 0
}

// Frame returns the input after the frames that were played: nothing is held, and the pointers stay where they were.
func Frame(actions input.Actions, played []input.Frame) (f input.Frame) {
	if len(played) == 0 {
		return f
	}
	for p := range input.Pointer(len(actions.Pointers)) {
		f = f.WithPointer(p, played[len(played)-1].At(p), false)
	}
	return f
}
