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

	falls   []route.Fall // the earlier lives of the demo, once it has been trimmed
	surveys map[surveyKey]*route.Survey
}

// surveyKey names the survey that guides the searches for one life.
type surveyKey struct{ discount, life int }

func (p *prover) medals(runs *proofs.Runs) error {
	s := &medalSearch{setup: p.setup, surveys: map[surveyKey]*route.Survey{}}
	s.minWindow = proofs.MedalWindow(s.start(demoSeed), runs.Demo)
	bronze := proofs.RunOf(demoSeed, runs.Demo)
	kept := catalog.Ladder{catalog.Bronze: bronze, catalog.Silver: runs.Medals[catalog.Silver], catalog.Gold: runs.Medals[catalog.Gold]}
	verb := "kept"
	runs.Medals = kept
	if !proofs.Seeded(&p.setup.Level) {
		runs.Seeds = nil
	}
	if proofs.CheckMedals(p.setup, *runs) != nil {
		verb = "found"
		s.falls = s.trim(runs.Demo).Falls(s.start(demoSeed))
		for range silverTries { // These runs are slower than gold's, to choose silver from.
			s.try(silverDiscount, demoSeed, 1)
		}
		gold, seeds, err := s.gold()
		if err != nil {
			return err
		}
		runs.Medals, runs.Seeds = catalog.Ladder{catalog.Bronze: bronze, catalog.Silver: s.silver(ticksOf(bronze), ticksOf(gold)), catalog.Gold: gold}, seeds
		fmt.Fprintf(p.out, "the fastest of %d quick runs: %s\n", len(s.found), seconds(ticksOf(slices.MinFunc(s.found, byTime))))
	}
	for _, m := range catalog.Medals() {
		fmt.Fprintf(p.out, "%s: %s, %s\n", m, verb, seconds(runs.Medals.Ticks(m)))
	}
	return proofs.CheckMedals(p.setup, *runs)
}

func ticksOf(run catalog.MedalRun) int { return proofs.LivesOf(run).Ticks() }

func byTime(a, b catalog.MedalRun) int { return ticksOf(a) - ticksOf(b) }

func (s *medalSearch) start(seed uint64) *world.World {
	w, _ := world.New(s.setup, seed, world.Rules) // The setup has been loaded.
	return w
}

// offer keeps input that wins under a seed, unless a window is too tight, and reports whether it did.
func (s *medalSearch) offer(seed uint64, run route.Lives) bool {
	alone := s.start(seed)
	run, end := run.Play(alone)
	if end == nil || end.Fate != world.Won || run.Tightest(alone, s.minWindow) < s.minWindow {
		return false
	}
	s.found = append(s.found, proofs.RunOf(seed, run))
	return true
}

// trim offers a run with one tick after another cut out, and returns the shortest. Where footings are far apart, that beats the search.
func (s *medalSearch) trim(run route.Lives) route.Lives {
	for before := 0; run.Ticks() != before; {
		before = run.Ticks()
		for life := len(run.Earlier); life >= 0; life-- { // The last first, since it is what the others wait for.
			run = s.trimLife(run, life)
		}
	}
	run, _ = run.Play(s.start(demoSeed))
	return run
}

func (s *medalSearch) trimLife(run route.Lives, life int) route.Lives {
	frames := run.All()[life]
	for tick := len(frames) - 1; tick >= 0; tick-- {
		if tick+1 < len(frames) && frames[tick] == frames[tick+1] {
			continue // The same cut has just failed.
		}
		for tick >= 0 && s.offer(demoSeed, run.With(life, slices.Concat(frames[:tick], frames[tick+1:]))) {
			frames, tick = slices.Concat(frames[:tick], frames[tick+1:]), tick-1
		}
	}
	return run.With(life, frames)
}

// survey returns the guide for a life. It is made once, beside the trimmed demo's earlier selves.
func (s *medalSearch) survey(discount, life int) *route.Survey {
	key := surveyKey{discount, life}
	if s.surveys[key] == nil {
		options := route.Options{Costs: route.SwiftCosts(discount), Thorough: true}
		if life < len(s.falls) {
			options.Fall = &s.falls[life]
		}
		start, _ := s.start(demoSeed).With(s.earlier()[:life]) // The demo has been played.
		s.surveys[key] = route.NewSurvey(start, options)
	}
	return s.surveys[key]
}

func (s *medalSearch) earlier() (earlier world.Earlier) {
	for _, fall := range s.falls {
		earlier = append(earlier, fall.Frames)
	}
	return earlier
}

// try searches once more under a seed, for each life. What it finds may win under the others too.
func (s *medalSearch) try(discount int, seed uint64, seeds int) {
	s.tries++
	find := func(life int, start *world.World, _ *route.Fall) []input.Frame {
		return s.survey(discount, life).Search(route.Plan{
			Start: start, Seed: uint64(s.tries), Costs: *route.SwiftCosts(discount),
			HeuristicWeight: heuristicWeights[s.tries%len(heuristicWeights)], Judge: s.judge,
		}).Frames()
	}
	run := route.Relive(s.start(seed), s.falls, find)
	if s.falls != nil && !s.offer(seed, run) { // The new lives are of no use, so try the demo's, for as long as they take under this seed.
		var start *world.World
		run, start = route.Lives{Earlier: s.earlier()}.Held(route.LongestWait(s.start(seed))).Play(s.start(seed))
		if start != nil {
			run.Frames = find(len(s.falls), start, nil)
		}
	}
	for other := range uint64(seeds) {
		s.offer(other+1, run)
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
func (s *medalSearch) gold() (gold catalog.MedalRun, perSeed []route.Lives, err error) {
	seeds, tries := 1, goldTries
	if proofs.Seeded(&s.setup.Level) {
		seeds, tries = proofs.Seeds, proofs.Seeds+seedTries
	}
	s.offer(demoSeed, route.Lives{Earlier: s.earlier(), Frames: s.survey(goldDiscount, len(s.falls)).Win})
	for range tries {
		s.try(goldDiscount, slowest(s.bests(seeds)).Seed, seeds)
	}
	gold = slowest(s.bests(seeds))
	if gold.Frames == nil {
		return gold, nil, errors.New("gold: no quick run was found whose windows are wide enough")
	}
	for _, best := range s.bests(seeds) {
		if seeds > 1 {
			perSeed = append(perSeed, proofs.LivesOf(best))
		}
	}
	return gold, perSeed, nil
}

// silver returns the run that is nearest to halfway between two times.
func (s *medalSearch) silver(bronze, gold int) catalog.MedalRun {
	miss := func(r catalog.MedalRun) int { return max(2*ticksOf(r)-bronze-gold, bronze+gold-2*ticksOf(r)) }
	return slices.MinFunc(s.found, func(a, b catalog.MedalRun) int { return miss(a) - miss(b) })
}
