package route

import (
	"math"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// This file chains legs into a win, best first. legsearch.go finds the legs that start at one footing.

const (
	planSteps = 7_000_000 // the budget of one search, in an empty room
	// maxRunsPerSpot is how many runs a search extends from one spot and moment.
	maxRunsPerSpot = 2
	// A run can be extended several times, each with a larger budget. The penalty puts the later tries further back in the queue.
	maxExtensions, extensionPenalty = 4, 500
)

// Plan describes a best-first search for a win, one leg at a time.
type Plan struct {
	Start   *world.World  // It may have another seed than the survey's.
	Opening []input.Frame // The run begins with these frames.
	Seed    uint64
	Costs   Costs
	// HeuristicWeight is how much the survey's estimate of the remaining cost counts, in percent.
	// With less weight a search compares more runs, but may not reach the goal within its budget.
	HeuristicWeight int
	Judge           Judge
}

// Judge decides whether a run may use a leg, and may polish the leg first.
// It returns the leg's tightest window, and a penalty to add to the run's regret.
type Judge func(*Leg) (window, penalty int, ok bool)

// Run is a chain of legs from the start to a footing or the goal.
type Run struct {
	before *Run
	frames []input.Frame // of the last leg
	// regret sums, for each leg, its penalty and its cost beyond that of the best alternative.
	// Unlike the cost itself, it lets runs of different lengths be compared.
	regret int

	// These are set once the last leg has been judged.
	end      *Runner
	onward   approach
	tightest int // The narrowest window of the whole run.

	extensions   int // The searches for a next leg so far.
	bestEstimate int // The lowest estimated total cost among the next legs that were found.
}

// Frames returns the run's input. The nil Run has none.
func (r *Run) Frames() []input.Frame {
	if r == nil {
		return nil
	}
	return append(r.before.Frames(), r.frames...)
}

// planner is the state of one best-first search.
type planner struct {
	Plan
	survey *Survey

	leg       Leg
	remaining map[spot]int // The heuristic: the least cost from each spot to the goal.
	open      queue[*Run]
	extended  map[scoutCell]int // The number of runs extended from each spot and moment.
	steps     int
}

// Search returns a win that follows a plan, or nil. The survey guides it.
func (s *Survey) Search(plan Plan) *Run {
	p := &planner{Plan: plan, survey: s, leg: Leg{floors: findFloors(plan.Start)}, remaining: s.hops.costsToGoal(), extended: map[scoutCell]int{}}
	end := NewRunner(Play(p.Start, p.Opening), input.Frame{})
	end.countsCogs, end.costs = s.options.Cogs, &p.Costs
	p.open.push(&Run{frames: p.Opening, end: end, onward: approach{world: p.Start, frames: p.Opening}, tightest: MaxWindow}, 0)
	for budget := Affordable(p.Start, planSteps); len(p.open) > 0 && p.steps < budget; {
		switch run, _ := p.open.pop(); {
		case run.end == nil:
			p.judge(run)
		case run.end.Fate == world.Won:
			return run
		default:
			p.extend(run)
		}
	}
	return nil
}

// extend queues a longer run for each leg that follows run, and then run itself for another try.
func (p *planner) extend(run *Run) {
	if run.extensions == 0 {
		now := run.end.Situation()
		place := scoutCell{Situation: Situation{Moment: now.Moment, Stage: now.Stage}, from: p.spotOf(run.end)}
		if p.extended[place] == maxRunsPerSpot {
			return
		}
		p.extended[place]++
		run.bestEstimate = math.MaxInt
	}
	legs := p.legsFrom(run)
	for _, l := range legs {
		run.bestEstimate = min(run.bestEstimate, p.estimate(l.end))
	}
	for _, l := range legs {
		p.enqueue(&Run{before: run, frames: l.way.Frames(), regret: run.regret + p.estimate(l.end) - run.bestEstimate}, l.end, 0)
	}
	run.extensions++
	if run.extensions < maxExtensions {
		p.enqueue(run, run.end, run.extensions*run.extensions*extensionPenalty)
	}
}

// judge gives a run's last leg to the plan's judge, and queues the run again with the leg's penalty.
// Judging is slow, so it waits until the run has reached the front of the queue.
func (p *planner) judge(run *Run) {
	l, before := &p.leg, run.before
	l.steps = 0
	defer func() { p.spend(l.steps) }()
	if !l.play(before.onward, run.frames) {
		return
	}
	window, penalty, ok := p.Judge(l)
	if !ok {
		return
	}
	run.frames, run.onward, run.end, run.tightest = l.ownFrames(), l.onward(), before.end.Clone(), min(before.tightest, window)
	for _, f := range run.frames {
		run.end.Step(f)
	}
	run.regret = before.regret + max(0, p.estimate(run.end)-before.bestEstimate) + penalty
	p.enqueue(run, run.end, 0)
}

// enqueue queues a run, unless its end is a dead end.
func (p *planner) enqueue(run *Run, end *Runner, penalty int) {
	if p.leadsToGoal(end) {
		p.open.push(run, run.regret+penalty+p.remaining[p.spotOf(end)]*p.HeuristicWeight/100)
	}
}

// leadsToGoal reports whether r has won, or stands where the survey found a way to the goal.
func (p *planner) leadsToGoal(r *Runner) bool {
	at := p.spotOf(r)
	_, known := p.remaining[at]
	return at == goalSpot || known && r.Fate == world.Alive
}

// estimate returns the likely total cost of a win by way of r. It adds a margin, since the survey's cheapest hops seldom fit together.
func (p *planner) estimate(r *Runner) int { return r.Cost + p.remaining[p.spotOf(r)]*115/100 }

func (p *planner) spotOf(r *Runner) spot {
	if p.survey.isWin(&r.World) {
		return goalSpot
	}
	return r.spot()
}

func (p *planner) spend(steps int) {
	p.steps += steps
	if spent := p.survey.options.Spent; spent != nil {
		spent(steps)
	}
}
