package check

import (
	"fmt"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/reports/plain"
)

// This file has what differs in a level that keeps earlier selves. The check first finds the selves that a win needs,
// and its later stages judge the last life beside them.

// Tried says how far a search for earlier selves looked.
type Tried struct {
	Selves int `json:"selves"` // the most at a time
	Falls  int `json:"falls"`  // the places to fall
	// Exhausted is whether it tried all that seemed of use. If not, it stopped at its budget.
	Exhausted bool `json:"exhausted"`
}

func triedBy(search route.CrowdSearch) *Tried {
	return &Tried{Selves: search.Selves, Falls: search.Falls, Exhausted: !search.OutOfBudget}
}

// String returns a clause, such as "it tried 9 places to fall, with up to 2 earlier selves".
func (t *Tried) String() string {
	switch {
	case t.Falls == 0 && t.Exhausted:
		return "it found no place to fall that could be of use"
	case t.Falls == 0:
		return "it got no further than the first life"
	}
	selves := "1 earlier self"
	if t.Selves > 1 {
		selves = fmt.Sprintf("up to %d earlier selves", t.Selves)
	}
	return fmt.Sprintf("it tried %s to fall, with %s", plain.Count(t.Falls, "place"), selves)
}

var needsNoSelf = Warning{Key: "selves", Words: "the level can be won in one life, with no earlier self"}

// findSelves follows a survey of the first life. It returns a survey of the life after the best selves that it finds.
func (c *checker) findSelves(first *route.Survey) *route.Survey {
	if first.Win != nil {
		c.warn(needsNoSelf)
		return first
	}
	if l := c.alone.Level(); !slices.ContainsFunc(l.Find(level.Goal), route.Passages(l)) {
		return first // No self can help with a goal that is walled off.
	}
	c.result.OutOfBudget = !first.Settled
	search := route.SearchCrowds(c.alone, route.Lives{}, route.Options{Spent: c.spend})
	best := search.Best
	switch {
	case best.Frames == nil && best.Earlier == nil:
		c.result.Tried = triedBy(search)
		return first
	case best.Earlier == nil:
		c.warn(needsNoSelf)
	case best.Frames != nil:
		c.firstWin()
		best = best.WithSteadySelves(c.alone, route.Options{Spent: c.spend})
	}
	c.findTraps(first)
	c.start = c.beside(best.Earlier)
	survey := route.NewSurvey(c.start, route.Options{From: [][]input.Frame{best.Frames}, Won: c.firstWin, Spent: c.spend})
	if survey.Win == nil {
		c.result.Tried = triedBy(search)
	}
	return survey
}

// beside returns the start of the life that follows some which have been played.
func (c *checker) beside(earlier world.Earlier) *world.World {
	start, _ := c.alone.With(earlier) // The search has made it before.
	return start
}

// findCogsWithSelves tries the win's own selves first. The cogs may need others. first is the index of the first cog.
func (c *checker) findCogsWithSelves(win route.Lives, first int) {
	search := route.SearchCrowds(c.alone, win, route.Options{Cogs: true, Spent: c.spend})
	l := c.alone.Level()
	if search.Best.Frames == nil {
		c.warn(aboutEntity(l, first, fmt.Sprintf("no win with every cog was found: %v", triedBy(search))))
		return
	}
	c.add(Finding{Kind: Cog, Place: l.Entities[first].Cell(), Lives: search.Best})
}

// isUsedBySelves reports whether an earlier life of a run uses any of some gates.
func (c *checker) isUsedBySelves(gates route.Gates, earlier world.Earlier) bool {
	for i, frames := range earlier {
		c.spend(len(frames))
		if gates.UsedIn(c.beside(earlier[:i]), frames) {
			return true
		}
	}
	return false
}
