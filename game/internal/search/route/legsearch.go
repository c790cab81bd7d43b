package route

import (
	"math"
	"math/rand/v2"
	"slices"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/explore"
)

const (
	legSteps         = 20_000  // The budget of a run's first extension. Each later one has three times as much.
	simplifyingSteps = 200_000 // The most that a long leg adds to that.
	legTrips         = 32
	groundRanks      = 5 // How many more picks a runner on the ground gets.
)

// legRunner is a runner whose attempt ends at its next safe footing.
type legRunner struct {
	Runner
	stride  stride
	arrived bool
	scratch world.World // for the test of a footing
}

func (r *legRunner) Clone() *legRunner {
	c := new(legRunner)
	c.become(r)
	return c
}

func (r *legRunner) become(from *legRunner) {
	r.Become(&from.Runner)
	r.stride, r.arrived = from.stride, from.arrived
}

func (r *legRunner) Step(f input.Frame) {
	r.Runner.Step(f)
	r.arrived = r.stride.endsLeg(&r.World, f) && r.Fate == world.Alive && !r.strayed && SafeFooting.Passes(&r.World, &r.scratch)
}

func (r *legRunner) Ending() replay.Ending {
	if r.arrived {
		return replay.Ending{Kind: replay.Goal}
	}
	return r.kindOfEnding()
}

// foundLeg is a way from one footing to another.
type foundLeg struct {
	way  *explore.Way
	end  spot
	cost int // of the whole run, up to that end

	frames []input.Frame // of the way, once the search is over
	isTwin bool          // A better leg is nearly the same.
}

// legSearch finds the legs that start at the end of a run.
type legSearch struct {
	*planner
	*explore.Search[*legRunner, Situation]
	from *Runner
	// isLed is whether runners nearer the goal go first. That finds a long leg soon, but does not make it simple.
	isLed bool

	legs  []foundLeg
	legTo map[Situation]int // an index into legs
	// The estimated cost of a win by way of the best leg, and the length of that leg.
	bestEstimate, bestTicks int
}

// legsFrom returns the cheapest leg to each cell that leads to the goal, with the best first.
func (p *planner) legsFrom(run *Run) []foundLeg {
	mayWait := run.end.mayHaveToWait()
	// The way on may lead back to a plate, so a search near one is not led.
	s := &legSearch{planner: p, from: run.end, isLed: !run.end.isNearPlate(), legTo: map[Situation]int{}, bestEstimate: math.MaxInt}
	s.begin(mayWait)
	defer s.Close()
	budget := p.survey.effort(legSteps)
	for range run.extensions {
		budget *= 3
	}
	budget = min(budget, Affordable(p.Start, planSteps/2))
	s.runUntil(func() int { return budget })
	if !mayWait { // A long leg has many moves, so it takes many more trips to find a simple one.
		most := Affordable(p.Start, simplifyingSteps)
		s.isLed = false
		s.Rerank()
		s.runUntil(func() int { return budget + min(4*s.bestTicks*s.bestTicks, most) })
	}
	for i := range s.legs {
		s.legs[i].frames = s.legs[i].way.Frames()
	}
	slices.SortStableFunc(s.legs, func(a, b foundLeg) int { return p.estimate(a.end, a.cost) - p.estimate(b.end, b.cost) })
	return s.legs
}

func (s *legSearch) begin(mayWait bool) {
	moves := RandomInput{MinHold: 6, MaxWait: s.survey.longestWait, NoDash: s.survey.options.NoDash}
	s.Search = explore.New(explore.Options[*legRunner, Situation]{
		Cell:   (*legRunner).Situation,
		Cost:   func(r *legRunner) int { return r.Cost },
		Move:   func(r *legRunner, random *rand.Rand) input.Line { return moves.Next(&r.Runner, random) },
		Rank:   s.rank,
		Seed:   s.Seed<<32 | uint64(s.steps),
		Trips:  legTrips,
		Worlds: WorldsKept(s.Start),
		Spares: s.survey.legSpares,
	})
	var wait []input.Frame
	if mayWait { // Add a long wait, which random input rarely tries.
		wait = make([]input.Frame, s.survey.longestWait)
	}
	s.Add(&legRunner{Runner: *s.from}, wait...)
}

// rank favours a runner on the ground, since the simplest legs are a single jump from there.
func (s *legSearch) rank(r *legRunner) (rank int) {
	if r.Player.Grounded {
		rank = -groundRanks
	}
	if s.isLed {
		rank += min(s.survey.ToGoal.Of(Place(&r.Player)), WalledOff) / rankDistance
	}
	return rank
}

func (s *legSearch) runUntil(budget func() int) {
	for s.Steps() < budget() && !s.Exhausted() {
		for find := range Round(s.Search, s.spend) {
			r := find.World
			if r.Ending().Kind == replay.Goal && s.leadsToGoal(s.spotOf(&r.Runner)) {
				s.file(find.Cell, foundLeg{way: find.Way, end: s.spotOf(&r.Runner), cost: r.Cost}, int(r.Tick-s.from.Tick))
			}
		}
	}
}

func (s *legSearch) file(cell Situation, leg foundLeg, ticks int) {
	if estimate := s.estimate(leg.end, leg.cost); estimate < s.bestEstimate {
		s.bestEstimate, s.bestTicks = estimate, ticks
	}
	if i, known := s.legTo[cell]; known {
		s.legs[i] = leg
	} else {
		s.legTo[cell], s.legs = len(s.legs), append(s.legs, leg)
	}
}
