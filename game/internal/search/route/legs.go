package route

import (
	"math/rand/v2"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/explore"
)

const (
	firstLookSteps = 60_000
	legTrips       = 32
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
	r.arrived = r.stride.endsLeg(&r.World, f) && r.Fate == world.Alive && r.OnSafeFooting(new(world.World))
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

// legsFrom returns the easiest leg that a search finds from the end of a run to each cell that leads on.
func (p *pass) legsFrom(run *partial) (legs []foundLeg) {
	hand := Hand{Quickest: 6, Patience: p.patience, NoDash: p.options.NoDash}
	search := explore.New(explore.Options[*legRunner, scoutCell]{
		Cell:   func(r *legRunner) scoutCell { return scoutCell{Situation: r.Situation(), cogs: r.cogs} },
		Cost:   func(r *legRunner) int { return r.Effort },
		Move:   func(r *legRunner, random *rand.Rand) input.Line { return hand.Move(&r.Runner, random) },
		Seed:   p.seed<<32 | uint64(p.steps),
		Trips:  legTrips,
		Worlds: WorldsKept(p.start),
	})
	var wait []input.Frame
	if parts := run.end.parts; parts.slow != nil || parts.plates != nil { // Chance would seldom wait for just long enough.
		wait = make([]input.Frame, p.patience)
	}
	search.Add(&legRunner{Runner: *run.end}, wait...)
	budget, legTo := firstLookSteps, map[scoutCell]int{}
	for range run.looks {
		budget *= 3
	}
	budget = min(budget, Affordable(p.start, passSteps/2))
	for search.Steps() < budget && !search.Exhausted() {
		for _, find := range Round(search, p.spend) {
			found := foundLeg{find.Way, &find.World.Runner}
			if find.World.Ending().Kind != replay.Goal || !p.leadsOn(found.end) {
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
