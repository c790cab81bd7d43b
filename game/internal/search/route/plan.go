package route

import (
	"cmp"
	"math"
	"slices"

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
	// Judging is slow, so penalties keep most legs from being judged. One grows with each worse leg from a
	// footing. The other is for a leg that is nearly the same as a better one, and so has the same hard moves.
	siblingPenalty, twinPenalty = 25, 3000
	// A very long leg has most likely skipped a footing. Each further tick is penalised, or its progress would outweigh its windows.
	longLeg, longLegPenalty = 150, 25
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

	// after, if set, is a run to go on from in place of the opening.
	after *Run
	// patience, if set, is how many steps the search may take without getting nearer to the goal.
	patience int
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
	extended  map[stop]int // The number of runs extended from each spot and moment.
	steps     int
	nearest   *Run // to the goal, of those that have been extended
	lastGain  int  // The steps by the time of that run.
}

// stop is a spot at a moment.
type stop struct {
	spot  spot
	phase uint8
}

// Search returns a win that follows a plan, or nil. The survey guides it.
func (s *Survey) Search(plan Plan) *Run {
	if run := s.furthest(plan); run.end.Fate == world.Won {
		return run
	}
	return nil
}

// furthest returns a win, or else the run that got nearest to the goal.
func (s *Survey) furthest(plan Plan) *Run {
	p := &planner{Plan: plan, survey: s, leg: Leg{floors: findFloors(plan.Start)}, remaining: s.hops.costsToGoal(), extended: map[stop]int{}}
	if fall := s.options.Fall; fall != nil {
		p.leg.serves = func(end *world.World, _ []input.Frame) bool { return fall.isMatchedBy(end) }
	}
	p.nearest = p.firstRun()
	p.open.push(p.nearest, 0)
	budget := Affordable(p.Start, planSteps)
	patience := cmp.Or(Affordable(p.Start, s.effort(p.patience)), budget)
	for len(p.open) > 0 && p.steps < min(budget, p.lastGain+patience) {
		switch run, _ := p.open.pop(); {
		case run.end == nil:
			p.judge(run)
		case run.end.Fate == world.Won:
			return run
		default:
			p.extend(run)
		}
	}
	return p.nearest
}

func (p *planner) firstRun() *Run {
	if r := p.after; r != nil {
		return &Run{before: r.before, frames: r.frames, end: r.end, onward: r.onward, tightest: r.tightest}
	}
	end := NewRunner(Play(p.Start, p.Opening), input.Frame{})
	end.countsCogs, end.avoid, end.costs = p.survey.options.Cogs, p.survey.options.Avoid, &p.Costs
	end.fall = p.survey.options.Fall
	return &Run{frames: p.Opening, end: end, onward: approach{world: p.Start, frames: p.Opening}, tightest: MaxWindow}
}

// extend queues a longer run for each leg that follows run, and then run itself for another try.
func (p *planner) extend(run *Run) {
	if run.extensions == 0 {
		place := stop{p.spotOf(run.end), run.end.Situation().phase}
		if p.extended[place] == maxRunsPerSpot {
			return
		}
		p.extended[place]++
		if p.remaining[place.spot] < p.remaining[p.spotOf(p.nearest.end)] {
			p.nearest, p.lastGain = run, p.steps
		}
		run.bestEstimate = math.MaxInt
	}
	legs := p.legsFrom(run)
	for i, l := range legs {
		estimate := p.estimate(l.end, l.cost)
		run.bestEstimate = min(run.bestEstimate, estimate)
		p.enqueue(&Run{before: run, frames: l.frames, regret: run.regret + estimate - run.bestEstimate}, l.end, p.penaltyBehind(legs[:i], &legs[i]))
	}
	run.extensions++
	if run.extensions < maxExtensions {
		p.enqueue(run, p.spotOf(run.end), run.extensions*run.extensions*extensionPenalty)
	}
}

// penaltyBehind returns a leg's penalty for those that are better. A leg that gets further than all of them
// has none, since it may cost more only because it waits for something that the others have yet to meet.
func (p *planner) penaltyBehind(better []foundLeg, l *foundLeg) int {
	ahead := 0
	for _, other := range better {
		if other.isTwin {
			continue
		}
		l.isTwin = l.isTwin || differOnlyInLanding(l.frames, other.frames)
		if p.remaining[other.end] <= p.remaining[l.end]+2*spotCost {
			ahead++
		}
	}
	if l.isTwin {
		return ahead*ahead*siblingPenalty + twinPenalty
	}
	return ahead * ahead * siblingPenalty
}

// differOnlyInLanding reports whether two long legs have the same input until just before they end.
func differOnlyInLanding(a, b []input.Frame) bool {
	const landing = 25 // ticks
	shorter, longer := min(len(a), len(b)), max(len(a), len(b))
	return shorter > 3*landing && longer-shorter < landing && slices.Equal(a[:shorter-landing], b[:shorter-landing])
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
	end := p.spotOf(run.end)
	run.regret = before.regret + max(0, p.estimate(end, run.end.Cost)-before.bestEstimate) + penalty
	p.enqueue(run, end, 0)
}

// enqueue queues a run, unless its end is a dead end.
func (p *planner) enqueue(run *Run, end spot, penalty int) {
	if p.leadsToGoal(end) {
		if run.before != nil && !run.before.end.mayHaveToWait() {
			penalty += max(0, len(run.frames)-longLeg) * longLegPenalty
		}
		p.open.push(run, run.regret+penalty+p.remaining[end]*p.HeuristicWeight/100)
	}
}

// leadsToGoal reports whether the survey found a way to the goal from a spot.
func (p *planner) leadsToGoal(at spot) bool {
	_, known := p.remaining[at]
	return known
}

// estimate returns the likely total cost of a win by way of a spot. It adds a margin, since the survey's cheapest hops seldom fit together.
func (p *planner) estimate(at spot, cost int) int { return cost + p.remaining[at]*115/100 }

func (p *planner) spotOf(r *Runner) spot {
	switch {
	case r.strayed:
		return nowhere
	case r.Fate == world.Alive:
		return r.spot()
	case p.survey.options.isWin(&r.World):
		return goalSpot
	default:
		return nowhere
	}
}

func (p *planner) spend(steps int) {
	p.steps += steps
	p.survey.planSteps += steps
	if spent := p.survey.options.Spent; spent != nil {
		spent(steps)
	}
}
