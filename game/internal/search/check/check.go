// Package check judges a level with no hints: it looks for a win, the cogs, traps, shortcuts
// and likely mistakes. What it finds, it can show as a run. What it does not find may still be there.
package check

import (
	"fmt"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// Kind is what a finding shows.
type Kind string

// The kinds of finding.
const (
	Win      Kind = "win"
	Cog      Kind = "cog"      // a win with every cog
	Shortcut Kind = "shortcut" // a win that goes round a gate or does without a bridge
	Nearest  Kind = "nearest"  // with no win, the run that ends nearest to the goal
	Stuck    Kind = "stuck"    // a run that ends in a trap
)

// Kinds returns the kinds of finding, in the order in which a summary lists them.
func Kinds() []Kind { return []Kind{Win, Cog, Shortcut, Nearest, Stuck} }

// Finding is a run from the spawn that shows something.
type Finding struct {
	Kind  Kind
	Place level.Cell // where it ends; for Cog, the first cog; for Shortcut, the gate or bridge
	// The frames are those of the last life. Its start is that of the level, with the earlier selves.
	route.Lives

	// A Shortcut does without these, which are all bridges or all gates.
	Gates   route.Gates
	Bridge  bool
	Passing trace.Span // the ticks that show how
}

// Start returns the world in which the finding's frames begin, given the one that was checked.
func (f Finding) Start(checked *world.World) *world.World {
	start, _ := checked.With(f.Earlier) // The search has made it before.
	return start
}

// Skips returns what a Shortcut does, in words.
func (f Finding) Skips() string {
	if f.Bridge {
		return "does without the bridge"
	}
	return "goes round the gate"
}

// Result is the verdict on a level. While the check runs, its lists only grow.
type Result struct {
	// Winnable is known long before the Win, which is the steadiest that was found.
	Winnable bool
	Findings []Finding
	Warnings []Warning
	// Tightest is the move of the win's last life that has the narrowest window, or nil.
	Tightest *route.Timing
	// Tried is set if the level keeps earlier selves, and no win was found.
	Tried *Tried

	Steps    int
	StepsWon int // by the time of the first win
	// OutOfBudget is whether a search had to stop while it was still finding new places.
	OutOfBudget bool
}

// Count returns the number of findings of a kind.
func (r Result) Count(kind Kind) (n int) {
	for _, f := range r.Findings {
		if f.Kind == kind {
			n++
		}
	}
	return n
}

// Has reports whether there is a finding of a kind.
func (r Result) Has(kind Kind) bool { return r.Count(kind) > 0 }

// Run returns the input of the first finding of a kind. With no such finding, it has no frames.
func (r Result) Run(kind Kind) route.Lives {
	if i := slices.IndexFunc(r.Findings, func(f Finding) bool { return f.Kind == kind }); i >= 0 {
		return r.Findings[i].Lives
	}
	return route.Lives{}
}

// stageSteps is the budget, in an empty room, of all the searches for traps, for dead flags or for shortcuts.
const stageSteps = 20_000_000

// UsualSteps returns about how many steps a check of the level takes, for a progress bar.
func UsualSteps(start *world.World) int { return route.Affordable(start, 8_000_000) }

// Watcher follows a check. Its functions are called on the goroutine of [Level].
type Watcher struct {
	// Spent is told of the steps simulated, a few thousand at a time.
	Spent func(steps int)
	// Found is given the result so far, whenever that has a new answer.
	Found func(Result)
}

// Level checks the level of a world at tick 0, with no earlier selves. One survey maps the level.
// Each later search starts from what it found.
func Level(start *world.World, watcher Watcher) Result {
	c := &checker{alone: start, start: start, watcher: watcher}
	c.warn(Mistakes(start)...)
	survey := route.NewSurvey(start, route.Options{Won: c.firstWin, Spent: c.spend})
	if start.Level().Selves > 0 {
		survey = c.findSelves(survey)
	}
	c.result.OutOfBudget = c.result.OutOfBudget || !survey.Settled
	if survey.Win == nil {
		c.findNearest(survey)
		c.findTraps(survey)
		return c.result
	}
	if survey.Settled {
		c.findMissedFlags(survey.Arrivals)
	}
	c.findTraps(survey)
	c.findCogs(survey)
	c.findDeadFlags(survey)
	c.findSteadyWin(survey)
	c.findShortcuts(survey)
	return c.result
}

type checker struct {
	alone   *world.World // as it was given
	start   *world.World // with the earlier selves that a win needs, once they are known
	watcher Watcher
	result  Result
}

func (c *checker) spend(steps int) {
	c.result.Steps += steps
	c.watcher.Spent(steps)
}

// allowStage returns a function that reports whether the stage which begins now has steps left for another search.
func (c *checker) allowStage() (hasSteps func() bool) {
	end := c.result.Steps + route.Affordable(c.start, stageSteps)
	return func() bool {
		c.result.OutOfBudget = c.result.OutOfBudget || c.result.Steps >= end
		return c.result.Steps < end
	}
}

func (c *checker) warn(warnings ...Warning) {
	if len(warnings) > 0 {
		c.result.Warnings = append(c.result.Warnings, warnings...)
		c.watcher.Found(c.result)
	}
}

func (c *checker) add(f Finding) {
	c.result.Findings = append(c.result.Findings, f)
	c.watcher.Found(c.result)
}

// lastLife returns a run from the checker's start.
func (c *checker) lastLife(frames []input.Frame) route.Lives {
	return route.Lives{Earlier: c.start.Earlier(), Frames: frames}
}

func (c *checker) firstWin() {
	if c.result.Winnable {
		return
	}
	c.result.Winnable, c.result.StepsWon = true, c.result.Steps
	c.watcher.Found(c.result)
}

// findSteadyWin prefers a steady run, since the windows of a random win say little about the level.
func (c *checker) findSteadyWin(survey *route.Survey) {
	const tries = 2
	frames := survey.Steady(tries)
	if frames == nil {
		frames = survey.Win
		c.warn(Warning{Words: "no steady run was found, so the level may be easier than its tightest window says"})
	}
	if moves := route.Measure(c.start, frames); len(moves) > 0 {
		c.result.Tightest = &moves[0]
	}
	c.add(Finding{Kind: Win, Place: route.Place(&route.Play(c.start, frames).Player), Lives: c.lastLife(frames)})
}

func (c *checker) findCogs(survey *route.Survey) {
	entities := c.start.Level().Entities
	first := slices.IndexFunc(entities, func(e level.Entity) bool { return e.Kind == level.Cog })
	if first < 0 {
		return
	}
	if c.start.Level().Selves > 0 {
		c.findCogsWithSelves(c.lastLife(survey.Win), first)
		return
	}
	from := [][]input.Frame{survey.Win, survey.ToCogs.Frames()}
	search := route.NewSurvey(c.start, route.Options{Cogs: true, AnyWin: true, From: from, ToGoal: survey.ToGoal, Spent: c.spend})
	switch _, all := c.start.Cogs(); {
	case search.Win != nil:
		c.add(Finding{Kind: Cog, Place: entities[first].Cell(), Lives: c.lastLife(search.Win)})
	case all == 1:
		c.warn(aboutEntity(c.start.Level(), first, "no win with the cog was found"))
	default:
		w := Warning{"entities", new(entities[first].Cell()), fmt.Sprintf("no win with all %d cogs was found", all)}
		if left := cogLeft(route.Play(c.start, search.ToCogs.Frames())); left != nil {
			w.Place, w.Words = left, fmt.Sprintf("%s: the run that took most left the one at %v", w.Words, *left)
		}
		c.warn(w)
	}
}

// cogLeft returns the cell of a cog that has not been taken, or nil.
func cogLeft(w *world.World) *level.Cell {
	for i, e := range w.Entities {
		if w.Spec(i).Kind == level.Cog && e.Phase == world.Resting {
			return new(w.Spec(i).Cell())
		}
	}
	return nil
}

// findNearest shows where the search got to, which is most often just short of what stops it.
func (c *checker) findNearest(survey *route.Survey) {
	arrivals := survey.NearestFirst()
	switch {
	case len(arrivals) == 0:
	case survey.ToGoal.Of(arrivals[0].Cell) >= route.WalledOff:
		goal := &c.start.Level().Find(level.Goal)[0]
		c.warn(Warning{"rows", goal, "the goal is walled off: a passage must be two cells high, and a one-way platform cannot be dropped through"})
	default:
		c.add(Finding{Kind: Nearest, Place: arrivals[0].Cell, Lives: c.lastLife(arrivals[0].Way.Frames())})
	}
}
