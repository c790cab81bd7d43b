package proofs

import (
	"errors"
	"fmt"
	"slices"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// TightestWindow returns the narrowest window among the moves that a run needs.
func TightestWindow(start *world.World, frames []input.Frame) int {
	if moves := route.Measure(start, frames); len(moves) > 0 {
		return moves[0].Window
	}
	return route.MaxWindow
}

// Describe returns a move and its window on one line.
func Describe(m route.Timing) string {
	return fmt.Sprintf("window %2d (-%d +%d) at tick %d, cell %v: %s", m.Window, m.Early, m.Late, m.Tick(), m.Cell, m.Words())
}

// MedalWindow returns the narrowest window that a medal may ask for: 4 ticks, unless even the demo needs less.
func MedalWindow(start *world.World, demo []input.Frame) int {
	return min(4, TightestWindow(start, demo))
}

// CheckMedals returns what is wrong with a level's runs for its medals and its seeds, or nil.
func CheckMedals(setup world.Setup, runs Runs) error {
	ladder := runs.Medals
	start, err := world.New(setup, ladder[catalog.Bronze].Seed, world.Rules)
	switch {
	case err != nil:
		return err
	case !slices.Equal(ladder[catalog.Bronze].Frames, runs.Demo):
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
	for i, frames := range runs.Seeds {
		run := catalog.MedalRun{Seed: uint64(i + 1), Frames: frames}
		err = errors.Join(err, checkRun(fmt.Sprint("seed ", run.Seed), setup, run, minWindow, ladder.Ticks(catalog.Gold)))
	}
	return err
}

func checkRun(title string, setup world.Setup, run catalog.MedalRun, minWindow, maxTicks int) error {
	start, err := world.New(setup, run.Seed, world.Rules)
	if err != nil {
		return err
	}
	switch end := route.Play(start, run.Frames); {
	case end.Fate != world.Won || int(end.Tick) != len(run.Frames):
		return fmt.Errorf("the run for %s does not win at its last tick", title)
	case len(run.Frames) > maxTicks:
		return fmt.Errorf("the run for %s is too slow for gold", title)
	case TightestWindow(start, run.Frames) < minWindow:
		return fmt.Errorf("the run for %s has a window under %d ticks", title, minWindow)
	}
	return nil
}
