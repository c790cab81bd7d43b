package proofs

import (
	"errors"
	"fmt"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// LivesOf returns the input of a medal's run.
func LivesOf(run catalog.MedalRun) route.Lives {
	return route.Lives{Earlier: run.Earlier, Frames: run.Frames}
}

// RunOf is the reverse of [LivesOf].
func RunOf(seed uint64, lives route.Lives) catalog.MedalRun {
	return catalog.MedalRun{Seed: seed, Earlier: lives.Earlier, Frames: lives.Frames}
}

// TightestWindow returns the narrowest window among the moves that a run of one life needs.
func TightestWindow(start *world.World, frames []input.Frame) int {
	return route.Lives{Frames: frames}.Tightest(start, route.MaxWindow)
}

// Describe returns a move and its window on one line.
func Describe(m route.Timing) string {
	return fmt.Sprintf("window %2d (-%d +%d) in life %d at tick %d, cell %v: %s", m.Window, m.Early, m.Late, m.Life+1, m.Tick(), m.Cell, m.Words())
}

// MedalWindow returns the narrowest window that a medal may ask for: 4 ticks, unless even the demo needs less.
func MedalWindow(alone *world.World, demo route.Lives) int { return demo.Tightest(alone, 4) }

// CheckMedals returns what is wrong with a level's runs for its medals and its seeds, or nil.
func CheckMedals(setup world.Setup, runs Runs) error {
	ladder := runs.Medals
	start, err := world.New(setup, ladder[catalog.Bronze].Seed, world.Rules)
	switch {
	case err != nil:
		return err
	case !LivesOf(ladder[catalog.Bronze]).Equal(runs.Demo):
		return errors.New("the run for bronze is not the demo")
	case ladder.Ticks(catalog.Gold) >= ladder.Ticks(catalog.Silver) || ladder.Ticks(catalog.Silver) >= ladder.Ticks(catalog.Bronze):
		return errors.New("each medal must be faster than the one before")
	case Seeded(&setup.Level) && len(runs.Seeds) != Seeds:
		return fmt.Errorf("there are runs for %d seeds, and not %d", len(runs.Seeds), Seeds)
	}
	minWindow := MedalWindow(start, runs.Demo)
	for _, m := range catalog.Medals() {
		err = errors.Join(err, checkRun(m.String(), setup, ladder[m], minWindow, ladder.Ticks(m)))
	}
	for i, lives := range runs.Seeds {
		run := RunOf(uint64(i+1), lives)
		err = errors.Join(err, checkRun(fmt.Sprint("seed ", run.Seed), setup, run, minWindow, ladder.Ticks(catalog.Gold)))
	}
	return err
}

func checkRun(title string, setup world.Setup, run catalog.MedalRun, minWindow, maxTicks int) error {
	start, err := world.New(setup, run.Seed, world.Rules)
	if err != nil {
		return err
	}
	lives := LivesOf(run)
	switch cut, end := lives.Play(start); {
	case end == nil || end.Fate != world.Won || !cut.Equal(lives):
		return fmt.Errorf("the run for %s does not win at its last tick", title)
	case lives.Ticks() > maxTicks:
		return fmt.Errorf("the run for %s is too slow for gold", title)
	case lives.Tightest(start, minWindow) < minWindow:
		return fmt.Errorf("the run for %s has a window under %d ticks", title, minWindow)
	}
	return nil
}
