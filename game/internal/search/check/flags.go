package check

import (
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// findDeadFlags warns of a checkpoint between a plate and its gate, if a retry, which shuts the gate, cannot win.
func (c *checker) findDeadFlags(win []input.Frame) {
	w, l := c.start.Clone(), c.start.Level()
	for _, f := range win {
		w.Step(f)
		if !w.Did(world.Flagged) || !hasGateAtWork(w) {
			continue
		}
		flag := w.RetryFrom(nil).Cell
		if route.NewSurvey(retryAt(c.start, flag), route.Options{AnyWin: true, Spent: c.spend}).Win == nil {
			i := slices.IndexFunc(l.Entities, func(e level.Entity) bool { return e.Kind == level.Checkpoint && e.Cell() == flag })
			c.warn(aboutEntity(l, i, "no win was found from the checkpoint: a retry puts every gate back"))
		}
	}
}

func hasGateAtWork(w *world.World) bool {
	for i, e := range w.Entities {
		if w.Kind(i).Roles.Has(level.Switched) && e.Phase != world.Resting {
			return true
		}
	}
	return false
}
