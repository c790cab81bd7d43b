package replaytest

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/explore"
)

const (
	// stepsPerSearch is the budget of one seed. Many short searches cover more than one long search.
	stepsPerSearch = 50_000
	// ticksPerPick biases a deep search: a world gets one more pick for each so many ticks of its age.
	ticksPerPick = 200
	// rareFinds is the number of rare states that are checked. Each is played on for playOnTicks, since its effects often come later.
	rareFinds, playOnTicks = 8, 120
)

// checkDeep searches for states that random input seldom reaches. It reports the first
// panic, and the first of the rarest states around which the game does not repeat itself.
func (t trial[S, W]) checkDeep(steps int) (errs []error) {
	var panicked error
	var rare rarities
	for seed := uint64(0); steps > 0; seed++ {
		budget := min(steps, stepsPerSearch)
		run := func() (findings, error) {
			return simulate.Do(context.Background(), t.game, simulate.Options{}, func(g *replay.Game[S, W]) (findings, error) {
				return search(g, t.setup, seed, budget)
			})
		}
		found, err := run()
		if err != nil {
			return []error{fmt.Errorf("seed %d: %w", seed, err)}
		}
		steps -= stepsPerSearch
		rare.add(found.firsts)
		if found.fatal != nil && panicked == nil {
			panicked = t.with(seed, found.fatal).checkFatal(run)
		}
		if errors.Is(panicked, errHangs) {
			return []error{panicked} // Each hang costs seconds, and keeps a core busy until the test ends.
		}
	}
	if panicked != nil {
		errs = append(errs, panicked)
	}
	for _, find := range rare.rarest(rareFinds) {
		frames := find.way.Frames()
		err := t.with(find.seed, slices.Concat(frames, RandomFrames(t.game.Actions, find.seed, playOnTicks))).check(max(0, len(frames)-playOnTicks))
		if err != nil && (panicked == nil || !errors.Is(err, errPanics)) {
			return append(errs, fmt.Errorf("seed %d, where the search reached %s: %w", find.seed, find.trait, err))
		}
	}
	return errs
}

// checkFatal reports the input with which a world of the search has panicked.
func (t trial[S, W]) checkFatal(searchAgain func() (findings, error)) error {
	if err := t.check(0); err != nil {
		return fmt.Errorf("seed %d: %w", t.seed, err)
	}
	if again, _ := searchAgain(); !slices.Equal(again.fatal, t.frames) {
		return fmt.Errorf("seed %d: the search met a panic or a hang at tick %d, and not when it was repeated: %w", t.seed, len(t.frames), errStray)
	}
	return fmt.Errorf("seed %d: a clone of a clone panics at tick %d, and a straight run does not: look for state that Clone misses or shares", t.seed, len(t.frames))
}

// findings is the result of one search.
type findings struct {
	firsts []rarity      // the first world with each trait
	fatal  []input.Frame // the input with which a world panicked or hung, if any
}

// search explores from each world that has a new trait.
func search[S any, W replay.World[W]](game *replay.Game[S, W], setup S, seed uint64, steps int) (found findings, _ error) {
	start, err := game.Start(setup, seed, game.Rules)
	if err != nil {
		return found, err
	}
	o := explore.Options[*probe[W], trait]{Actions: game.Actions, Seed: seed, Cell: func(p *probe[W]) trait { return p.trait }}
	if seed%2 == 0 { // Even seeds search deep, for states that take long to reach. Odd seeds search wide.
		o.Cost = func(p *probe[W]) int { return -p.ticks }
		o.Rank = func(p *probe[W]) int { return -p.ticks / ticksPerPick }
	}
	seen := newTraits()
	probing := func(w W) *probe[W] { return &probe[W]{world: w, seen: seen, beforeStep: game.BeforeStep} }
	o.Start = func() *probe[W] {
		w, err := game.Start(setup, seed, game.Rules)
		if err != nil {
			panic(err)
		}
		return probing(w)
	}
	s := explore.New(o)
	defer func() {
		if recover() != nil {
			found.fatal = s.Trying()
		}
	}()
	s.Add(probing(start))
	for find := range s.Run(steps) {
		if find.First {
			found.firsts = append(found.firsts, rarity{trait: find.Cell, seed: seed, way: find.Way})
		}
	}
	return found, nil
}
