// Package check judges a level with no hints: it looks for a win, the cogs, traps and
// likely mistakes. What it finds, it can show as a run. What it does not find may still be there.
package check

import (
	"fmt"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// Kind is what a finding shows.
type Kind string

// The kinds of finding.
const (
	Win     Kind = "win"
	Cog     Kind = "cog"     // a win with every cog
	Stuck   Kind = "stuck"   // a run that ends in a trap
	Nearest Kind = "nearest" // with no win, the run that ends nearest to the goal
)

// Finding is a run from the spawn that shows something.
type Finding struct {
	Kind   Kind
	Place  level.Cell // where it ends or, for Cog, the first cog
	Frames []input.Frame
}

// Result is the verdict on a level.
type Result struct {
	Findings []Finding
	Warnings []Warning
	// Tightest is the move of the win that has the narrowest window, or nil.
	Tightest *route.Timing

	Steps    int
	StepsWon int // by the time of the first win
	// OutOfBudget is whether a search had to stop while it was still finding new places.
	OutOfBudget bool
}

// Has reports whether there is a finding of a kind.
func (r Result) Has(kind Kind) bool {
	return slices.ContainsFunc(r.Findings, func(f Finding) bool { return f.Kind == kind })
}

// UsualSteps returns about how many steps a check of the level takes, for a progress bar.
func UsualSteps(start *world.World) int {
	return route.Affordable(start, 25_000_000)
}

// Level checks the level of a world at tick 0. It tells spent of the steps that it
// simulates, a few thousand at a time.
func Level(start *world.World, spent func(steps int)) Result {
	c := checker{start: start, onSpent: spent}
	c.result.Warnings = Mistakes(start)
	survey := route.NewSurvey(start, route.Options{Spent: c.spend})
	c.result.StepsWon, c.result.OutOfBudget = survey.StepsWon, !survey.Settled
	if survey.Win == nil {
		c.findNearest(survey)
	} else {
		c.findWin(survey)
		c.findCogs()
		c.findDeadFlags(survey.Win)
	}
	if survey.Settled && survey.Win != nil {
		c.warn(missedCheckpoints(start.Level(), survey.Arrivals)...)
	}
	c.findTraps(survey.Arrivals)
	return c.result
}

type checker struct {
	start   *world.World
	onSpent func(int)
	result  Result
}

func (c *checker) spend(steps int) {
	c.result.Steps += steps
	c.onSpent(steps)
}

func (c *checker) warn(warnings ...Warning) {
	c.result.Warnings = append(c.result.Warnings, warnings...)
}

func (c *checker) add(kind Kind, place level.Cell, frames []input.Frame) {
	c.result.Findings = append(c.result.Findings, Finding{kind, place, frames})
}

// findWin prefers a steady run, since the windows of a random win say little about the level.
func (c *checker) findWin(survey *route.Survey) {
	const searches = 2
	frames := survey.Steady(searches)
	if frames == nil {
		frames = survey.Win
		c.warn(Warning{Words: "no steady run was found, so the level may be easier than its tightest window says"})
	}
	c.add(Win, route.Place(&route.Play(c.start, frames).Player), frames)
	if moves := route.Measure(c.start, frames); len(moves) > 0 {
		c.result.Tightest = &moves[0]
	}
}

func (c *checker) findCogs() {
	entities := c.start.Level().Entities
	first := slices.IndexFunc(entities, func(e level.Entity) bool { return e.Kind == level.Cog })
	if first < 0 {
		return
	}
	survey := route.NewSurvey(c.start, route.Options{Cogs: true, AnyWin: true, Spent: c.spend})
	switch _, all := c.start.Cogs(); {
	case survey.Win != nil:
		c.add(Cog, entities[first].Cell(), survey.Win)
	case all == 1:
		c.warn(aboutEntity(c.start.Level(), first, "no win with the cog was found"))
	default:
		c.warn(Warning{"entities", new(entities[first].Cell()), fmt.Sprintf("no win with all %d cogs was found", all)})
	}
}

// findNearest shows where the search got to, which is most often just short of what stops it.
func (c *checker) findNearest(survey *route.Survey) {
	if len(survey.Arrivals) == 0 {
		return
	}
	toGoal := route.MeasureDistances(c.start)
	nearest := slices.MinFunc(survey.Arrivals, func(a, b route.Arrival) int { return toGoal.Of(a.Cell) - toGoal.Of(b.Cell) })
	if toGoal.Of(nearest.Cell) >= route.WalledOff {
		goal := &c.start.Level().Find(level.Goal)[0]
		c.warn(Warning{"rows", goal, "the goal is walled off: a passage must be two cells high, and a one-way platform cannot be dropped through"})
		return
	}
	c.add(Nearest, nearest.Cell, nearest.Way.Frames())
}
