package check

import (
	"fmt"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/player"
)

// idleDeath returns the end of a sentence about a player who does nothing from a start, or "" if they stay alive.
func idleDeath(start *world.World, wait []input.Frame) string {
	end := route.Play(start, wait)
	if !end.Fate.Dead() {
		return ""
	}
	return fmt.Sprintf("dies after %.1f s (%s)", float64(end.Tick)/world.TicksPerSecond, end.Fate.Cause())
}

// idleWait is long enough for everything to come round twice, and then to arrive. Many flags in a crowded
// level share a budget, since the game also looks for mistakes between two updates.
func idleWait(start *world.World) []input.Frame {
	const least, travel, allSteps = 3 * world.TicksPerSecond, 30 * world.TicksPerSecond, 300_000
	starts := 1
	for _, e := range start.Level().Entities {
		if e.Kind == level.Checkpoint {
			starts++
		}
	}
	return make([]input.Frame, min(2*route.LongestWait(start)+travel, max(least, route.Affordable(start, allSteps)/starts)))
}

// retryAt returns the world of a retry from a checkpoint. At tick 0, it differs only in where the player stands.
func retryAt(start *world.World, flag level.Cell) *world.World {
	w, at := start.Clone(), world.StandingIn(flag)
	w.Player = player.New(at.X, at.Y, w)
	return w
}

// findDeadFlags warns of a checkpoint between a plate and its gate, if a retry, which shuts the gate, cannot win.
func (c *checker) findDeadFlags(survey *route.Survey) {
	w, l, hasSteps := c.start.Clone(), c.start.Level(), c.allowStage()
	for _, f := range survey.Win {
		w.Step(f)
		if !w.Did(world.Flagged) || !hasGateAtWork(w) || !hasSteps() {
			continue
		}
		flag := w.RetryFrom(nil).Cell
		if route.NewSurvey(retryAt(c.start, flag), route.Options{AnyWin: true, ToGoal: survey.ToGoal, Spent: c.spend}).Win == nil {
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

// findMissedFlags warns of each checkpoint that no run has stood near.
func (c *checker) findMissedFlags(arrivals []route.Arrival) {
	l := c.start.Level()
	for i, e := range l.Entities {
		isNear := func(v route.Arrival) bool { return v.Cell.Y == e.Y && max(v.Cell.X-e.X, e.X-v.Cell.X) <= 2 }
		if e.Kind == level.Checkpoint && l.At(e.X, e.Y+1).IsFloor() && !slices.ContainsFunc(arrivals, isNear) {
			c.warn(aboutEntity(l, i, "no run was found that stands at the checkpoint"))
		}
	}
}
