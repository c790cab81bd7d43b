// Package coach explains a death. It names the near misses, and looks for one small change
// that a person can make, and from there for the rest of the way to a firm footing
// further on. Every claim comes from a simulation.
package coach

import (
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// lookback is how many ticks before the death a change may come.
const lookback = 240

// The cost of work other than trials, in steps, so that an update's share takes the same time in any stage.
const (
	cloneWork    = 4    // A step and a copy of the world.
	listWork     = 20   // Listing the edits of one frame.
	sortWork     = 3    // Sorting, for each edit.
	measureWork  = 100  // One call of Distances.Advance.
	allocateWork = 2000 // Allocating the distance grid.
	tripStepWork = 2    // A step of explore, with its cell.
)

// Search looks for the fix of one death. The work can be spread over many calls of
// Advance, and the result does not depend on their budgets.
type Search struct {
	// Seed varies the random part of the search. Set it before the first Advance.
	Seed uint64

	fatal fatalRun
	trial trial
	// stages are the work still to do. Each does a little, and reports whether it is finished.
	stages []func() (done bool)
	budget int // the count of steps at which to pause

	edits        []edit     // the smallest first
	listed       int        // frames whose edits are in the list
	next         int        // the index of the edit to try
	candidate    *candidate // whose window is being measured
	judged       []*candidate
	leads        []*candidate      // candidates that reach a foothold but not yet a footing, the best first
	searchedFrom []route.Situation // the footholds that have been searched from
	onward       *onward
	latestStart  int  // the latest index that a free search may start from
	hasTightEdit bool // an edit gets on, but only with a tight window
	stopping     bool // there is no way on, and the trials look for a way to stop short

	best        *candidate
	fixed       run
	explanation Explanation

	selves   *selvesSearch // nil unless the level keeps earlier selves
	tickWork int           // the most that a step of a trial costs
}

// NewSearch prepares to explain the death at the end of a playback of r.
// It does no searching yet, and leaves the playback where it was.
//
//replay:root
func NewSearch(p *world.Playback, r *world.Replay) *Search {
	defer p.Seek(p.Tick())
	p.Seek(p.Len() - lookback)
	s := &Search{tickWork: p.World().TickWork()}
	s.fatal.run = run{r.Frames[p.Tick():p.Len()], []*world.World{p.World().Clone()}}
	s.trial.fatal = &s.fatal
	s.then(s.replayDeath, s.measureToGoal)
	if r.Setup.Level.Selves > 0 {
		s.selves = &selvesSearch{planner: new(route.CrowdPlanner), replay: r, frames: r.Frames[:p.Len()], share: Share(p.World(), false)}
		s.decide(s.startAlone)
		return s
	}
	s.then(s.measureToPlates, s.listEdits)
	s.then(s.fixStages()...)
	s.then(s.settleForShort, s.tryEdits, s.replayFix)
	return s
}

func (s *Search) then(stages ...func() bool) { s.stages = append(s.stages, stages...) }

// fixStages returns the search for the best way on.
func (s *Search) fixStages() []func() bool {
	return []func() bool{
		s.tryEdits,
		s.searchFreely, s.tryEdits,
		s.searchEarlier, s.tryEdits,
		s.searchEarlier, s.tryEdits,
	}
}

// Share returns the steps that a search may take in one update of the game: about a sixth of a frame.
func Share(w *world.World, inBrowser bool) int {
	steps := world.Affordable(16_000, len(w.Entities)/2) // Most entities are at rest.
	if inBrowser {
		return steps / 3
	}
	return steps
}

// Advance searches for about budget steps, and reports whether the search is over. It finishes
// the run that it is trying, a few thousand steps at most, and takes those off the next budget.
// Among earlier selves, whose lives may be very long, it gives up after a few seconds.
//
//replay:root
func (s *Search) Advance(budget int) (done bool) {
	s.budget += budget
	for s.Steps() < s.budget && len(s.stages) > 0 {
		if s.stages[0]() {
			s.stages = s.stages[1:]
		}
		if s.selves != nil && s.Steps() > mostUpdates*s.selves.share {
			s.stages = nil
		}
	}
	return len(s.stages) == 0
}

// Explanation returns the findings. Until the search is over, it holds no fix.
func (s *Search) Explanation() Explanation { return s.explanation }

// Steps returns the work done so far, in steps.
func (s *Search) Steps() int {
	if s.selves == nil {
		return s.trial.steps
	}
	return s.trial.steps*s.tickWork + s.selves.planner.Work
}

// Trying returns the attempt's frames with the change that is being tried, or nil.
// If the search has run into a bug in the simulation, they reproduce it.
func (s *Search) Trying(fatal []input.Frame) []input.Frame {
	trying := change{from: s.trial.from, script: s.trial.frames}
	if o := s.onward; o != nil && o.search.Trying() != nil {
		trying = o.whole(&s.fatal, o.began, o.search.Trying())
	}
	if len(s.stages) == 0 || len(trying.script) == 0 {
		return nil
	}
	return slices.Concat(fatal[:s.fatal.worlds[trying.from].Tick], trying.script)
}

// Explain runs a whole search on the death at the end of a playback of r. It
// calls eachStep about once for each step that it simulates.
func Explain(p *world.Playback, r *world.Replay, eachStep func()) Explanation {
	s := NewSearch(p, r)
	for !s.Advance(1) {
		eachStep()
	}
	return s.Explanation()
}

func (s *Search) replayDeath() bool {
	s.trial.steps += cloneWork
	return s.fatal.simulateNext()
}

func (s *Search) measureToGoal() bool {
	if s.fatal.toGoal != nil {
		return s.measure(s.fatal.toGoal)
	}
	s.fatal.toGoal = s.distancesTo(s.fatal.death().Level().Find(level.Goal))
	if s.selves == nil { // Otherwise the death may prove to be no mistake.
		s.explanation.Misses = s.fatal.nearMisses()
	}
	return false
}

func (s *Search) measureToPlates() bool {
	if s.fatal.toPlate != nil {
		return s.measure(s.fatal.toPlate)
	}
	plates := s.fatal.platesToTread()
	if plates != nil {
		s.fatal.toPlate = s.distancesTo(plates)
	}
	return plates == nil
}

func (s *Search) distancesTo(goals []level.Cell) *route.Distances {
	s.trial.steps += allocateWork
	return route.NewDistances(s.fatal.worlds[0], goals)
}

func (s *Search) measure(d *route.Distances) (done bool) {
	columns, _ := s.fatal.death().Level().Size()
	s.trial.steps += measureWork + int(columns)/2 // It may measure a whole row.
	return d.Advance()
}

func (s *Search) listEdits() bool {
	if s.listed < len(s.fatal.frames) {
		s.edits, s.listed = append(s.edits, s.fatal.editsAt(s.listed)...), s.listed+1
		s.trial.steps += listWork
		return false
	}
	s.fatal.measure()
	s.fatal.sortEdits(s.edits)
	s.trial.steps += sortWork * len(s.edits)
	return true
}

// searchFreely starts a search for any way on, unless an edit that a person can make has found one.
func (s *Search) searchFreely() bool {
	s.latestStart, s.hasTightEdit = len(s.fatal.frames)-1, s.best != nil && !s.best.isEasyEnough()
	if s.best == nil || s.hasTightEdit {
		s.onward = s.fromAnywhere(s.latestStart, freeSteps)
	}
	return true
}

// searchEarlier starts a search from before the best change, if that is tight. A free search favours the
// last moment at which the player can be saved, and the last moment seldom leaves room for error.
func (s *Search) searchEarlier() bool {
	const stepBack = 20 // ticks
	if s.best == nil || s.best.isEasyEnough() {
		return true
	}
	s.latestStart = min(s.latestStart, s.best.from) - stepBack
	if s.latestStart >= 0 {
		s.onward = s.fromAnywhere(s.latestStart, earlierSteps)
	}
	return true
}

// settleForShort prepares to try the edits again for one that merely survives, if no way on was found.
func (s *Search) settleForShort() bool {
	if s.best == nil {
		s.stopping, s.next, s.judged, s.leads = true, 0, nil, nil
		s.fatal.favourSteering(s.edits)
		s.trial.steps += sortWork * len(s.edits)
	}
	return true
}

func (s *Search) replayFix() bool {
	if s.best == nil {
		return true
	}
	if !s.replay(s.best) {
		return false
	}
	s.explanation.Fix = s.fix()
	return true
}

// replay plays c a step further into s.fixed, and reports whether that run is complete.
func (s *Search) replay(c *candidate) (done bool) {
	if s.fixed.worlds == nil {
		s.fixed = run{slices.Concat(s.fatal.frames[:c.from], c.frames), slices.Clone(s.fatal.worlds[:c.from+1])}
	}
	s.trial.steps += cloneWork
	return s.fixed.simulateNext()
}
