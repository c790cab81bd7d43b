package route

import (
	"math/rand/v2"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/explore"
)

const (
	legSteps = 60_000 // The budget of a run's first extension. Each later one has three times as much.
	legTrips = 32
)

// legRunner is a runner whose attempt ends at its next safe footing.
type legRunner struct {
	Runner
	stride  stride
	arrived bool
}

func (r *legRunner) Clone() *legRunner {
	c := *r
	c.Runner = r.copy()
	return &c
}

func (r *legRunner) Step(f input.Frame) {
	r.Runner.Step(f)
	r.arrived = r.stride.endsLeg(&r.World, f) && r.Fate == world.Alive && SafeFooting.Passes(&r.World, new(world.World))
}

func (r *legRunner) Ending() replay.Ending {
	if r.arrived {
		return replay.Ending{Kind: replay.Goal}
	}
	return r.World.Ending()
}

// foundLeg is a way from one footing to another.
type foundLeg struct {
	way *explore.Way
	end *Runner
}

// legsFrom searches from the end of a run. It returns the cheapest leg to each cell that leads to the goal.
func (p *planner) legsFrom(run *Run) (legs []foundLeg) {
	moves := RandomInput{MinHold: 6, MaxWait: p.survey.longestWait, NoDash: p.survey.options.NoDash}
	search := explore.New(explore.Options[*legRunner, scoutCell]{
		Cell:   func(r *legRunner) scoutCell { return scoutCell{Situation: r.Situation(), cogs: r.cogs} },
		Cost:   func(r *legRunner) int { return r.Cost },
		Move:   func(r *legRunner, random *rand.Rand) input.Line { return moves.Next(&r.Runner, random) },
		Seed:   p.Seed<<32 | uint64(p.steps),
		Trips:  legTrips,
		Worlds: WorldsKept(p.Start),
	})
	var wait []input.Frame
	if entities := run.end.entities; entities.slow != nil || entities.plates != nil { // Add a long wait, which random input rarely tries.
		wait = make([]input.Frame, p.survey.longestWait)
	}
	search.Add(&legRunner{Runner: *run.end}, wait...)
	budget, legTo := legSteps, map[scoutCell]int{}
	for range run.extensions {
		budget *= 3
	}
	budget = min(budget, Affordable(p.Start, planSteps/2))
	for search.Steps() < budget && !search.Exhausted() {
		for _, find := range Round(search, p.spend) {
			found := foundLeg{find.Way, &find.World.Runner}
			if find.World.Ending().Kind != replay.Goal || !p.leadsToGoal(found.end) {
				continue
			}
			if i, known := legTo[find.Cell]; known {
				legs[i] = found
			} else {
				legTo[find.Cell], legs = len(legs), append(legs, found)
			}
		}
	}
	return legs
}
