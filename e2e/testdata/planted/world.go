package world

import (
	"os"

	"example.com/oncemore/input"
)

// The fault is chosen when the game starts, so that one build serves every test.
var plantedFault = os.Getenv("PLANTED_FAULT")

// Step is the real Step, which the tests have renamed, followed by a fault.
func (w *World) Step(frame input.Frame) {
	w.realStep(frame)
	switch plantedFault {
	case "short coyote time":
		w.Player.Coyote = min(w.Player.Coyote, w.Tuning().CoyoteTicks-1)
	case "bad index":
		if w.Player.X > 150 && frame.Held(Dash) {
			_ = w.Entities[7]
		}
	case "bad index on a dash":
		if frame.Held(Dash) {
			_ = w.Entities[0]
		}
	case "panic on a jump":
		if frame.Held(Jump) {
			panic("planted")
		}
	case "hang":
		for w.Player.X > 200 {
		}
	case "hang on a dash":
		for frame.Held(Dash) && len(w.Entities) == 0 { // The demos have entities, and so do not hang too.
		}
	case "slow ticks":
		for range 100_000_000 {
		}
	default:
		panic("there is no planted fault called " + plantedFault)
	}
}
