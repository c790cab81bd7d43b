package main

import (
	"errors"
	"fmt"
	"slices"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/search/proofs"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// The discount on the cost of moves, in percent, and the number of searches, for each medal.
const (
	goldDiscount, goldTries     = 90, 12
	silverDiscount, silverTries = 65, 4
	// seedTries is how often the slowest seed gets another search.
	seedTries = 30
)

// heuristicWeights are used in turn, by one search after another.
var heuristicWeights = [...]int{25, 12, 50}

// medalSearch finds a level's quick runs.
type medalSearch struct {
	setup     world.Setup
	minWindow int
	found     []catalog.MedalRun // all that are fit for a medal
	tries     int
}

func (p *prover) medals(runs *proofs.Runs) error {
	s := &medalSearch{setup: p.setup}
	s.minWindow = proofs.MedalWindow(s.start(demoSeed), runs.Demo)
	bronze := catalog.MedalRun{Seed: demoSeed, Frames: runs.Demo}
	kept := catalog.Ladder{catalog.Bronze: bronze, catalog.Silver: runs.Medals[catalog.Silver], catalog.Gold: runs.Medals[catalog.Gold]}
	verb := "kept"
	runs.Medals = kept
	if proofs.CheckMedals(p.setup, *runs) != nil {
		verb = "found"
		s.trim(runs.Demo)
		s.searchForSilver()
		gold, seeds, err := s.gold()
		if err != nil {
			return err
		}
		runs.Medals, runs.Seeds = catalog.Ladder{catalog.Bronze: bronze, catalog.Silver: s.silver(len(bronze.Frames), len(gold.Frames)), catalog.Gold: gold}, seeds
		fmt.Fprintf(p.out, "the fastest of %d quick runs: %s\n", len(s.found), seconds(len(slices.MinFunc(s.found, byTime).Frames)))
	}
	for _, m := range catalog.Medals() {
		fmt.Fprintf(p.out, "%s: %s, %s\n", m, verb, seconds(runs.Medals.Ticks(m)))
	}
	return proofs.CheckMedals(p.setup, *runs)
}

func byTime(a, b catalog.MedalRun) int { return len(a.Frames) - len(b.Frames) }

func (s *medalSearch) start(seed uint64) *world.World {
	w, _ := world.New(s.setup, seed, world.Rules) // The setup has been loaded.
	return w
}

// offer keeps input that wins under a seed, unless a window is too tight, and reports whether it did.
func (s *medalSearch) offer(seed uint64, frames []input.Frame) bool {
	start := s.start(seed)
	end := route.Play(start, frames)
	if end.Fate != world.Won || proofs.TightestWindow(start, frames) < s.minWindow {
		return false
	}
	s.found = append(s.found, catalog.MedalRun{Seed: seed, Frames: frames[:end.Tick]})
	return true
}

// trim offers the demo with one tick after another cut out. Where footings are far apart, that beats the search.
func (s *medalSearch) trim(demo []input.Frame) {
	for before := 0; len(demo) != before; {
		before = len(demo)
		for tick := len(demo) - 1; tick >= 0; tick-- {
			if tick+1 < len(demo) && demo[tick] == demo[tick+1] {
				continue // The same cut has just failed.
			}
			for tick >= 0 && s.offer(demoSeed, slices.Concat(demo[:tick], demo[tick+1:])) {
				demo, tick = slices.Concat(demo[:tick], demo[tick+1:]), tick-1
			}
		}
	}
}

// try searches once more under a seed. What it finds may win under the others too.
func (s *medalSearch) try(survey *route.Survey, discount int, seed uint64, seeds int) {
	s.tries++
	frames := survey.Search(route.Plan{
		Start: s.start(seed), Seed: uint64(s.tries), Costs: *route.SwiftCosts(discount),
		HeuristicWeight: heuristicWeights[s.tries%len(heuristicWeights)], Judge: s.judge,
	}).Frames()
	for other := range uint64(seeds) {
		s.offer(other+1, frames)
	}
}

// judge accepts any leg whose windows are wide enough, and polishes a leg only if they are not.
func (s *medalSearch) judge(l *route.Leg) (window, penalty int, ok bool) {
	wideEnough := func() bool { return l.Tightest(s.minWindow) == s.minWindow }
	return s.minWindow, 0, wideEnough() || l.Polish(s.minWindow+2) && wideEnough()
}

// bests returns the fastest run so far under each seed. A seed with no run yet has no frames.
func (s *medalSearch) bests(seeds int) []catalog.MedalRun {
	bests := make([]catalog.MedalRun, seeds)
	for i := range bests {
		bests[i].Seed = uint64(i + 1)
	}
	for _, run := range s.found {
		if best := &bests[run.Seed-1]; best.Frames == nil || byTime(run, *best) < 0 {
			*best = run
		}
	}
	return bests
}

func slowest(runs []catalog.MedalRun) catalog.MedalRun {
	if i := slices.IndexFunc(runs, func(r catalog.MedalRun) bool { return r.Frames == nil }); i >= 0 {
		return runs[i]
	}
	return slices.MaxFunc(runs, byTime)
}

// gold returns the fastest run under the slowest seed, so that every seed can match it, and the input for each seed.
func (s *medalSearch) gold() (gold catalog.MedalRun, perSeed [][]input.Frame, err error) {
	seeds, tries := 1, goldTries
	if proofs.Seeded(&s.setup.Level) {
		seeds, tries = proofs.Seeds, proofs.Seeds+seedTries
	}
	survey := route.NewSurvey(s.start(demoSeed), route.Options{Costs: route.SwiftCosts(goldDiscount), Thorough: true})
	s.offer(demoSeed, survey.Win)
	for range tries {
		s.try(survey, goldDiscount, slowest(s.bests(seeds)).Seed, seeds)
	}
	gold = slowest(s.bests(seeds))
	if gold.Frames == nil {
		return gold, nil, errors.New("gold: no quick run was found whose windows are wide enough")
	}
	for _, best := range s.bests(seeds) {
		if seeds > 1 {
			perSeed = append(perSeed, best.Frames)
		}
	}
	return gold, perSeed, nil
}

// searchForSilver finds runs that are slower than gold's, to choose silver from.
func (s *medalSearch) searchForSilver() {
	survey := route.NewSurvey(s.start(demoSeed), route.Options{Costs: route.SwiftCosts(silverDiscount), Thorough: true})
	for range silverTries {
		s.try(survey, silverDiscount, demoSeed, 1)
	}
}

// silver returns the run that is nearest to halfway between two times.
func (s *medalSearch) silver(bronze, gold int) catalog.MedalRun {
	miss := func(r catalog.MedalRun) int { return max(2*len(r.Frames)-bronze-gold, bronze+gold-2*len(r.Frames)) }
	return slices.MinFunc(s.found, func(a, b catalog.MedalRun) int { return miss(a) - miss(b) })
}
