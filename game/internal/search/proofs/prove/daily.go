package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/daily"
	"example.com/oncemore/game/internal/search/proofs"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/player"
)

// dailyPasses is low, since there are many runs and each need only be fair.
const dailyPasses = 1

func dailyCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "daily",
		Short: "Store a win for every run that a day can have. One that still wins is kept, and the others are searched for.",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if _, err := os.Stat("assets"); err != nil {
				return errors.New("run this from the top of the repository")
			}
			lines, err := proveDaily(cmd.OutOrStdout(), daily.Runs(), daily.Run.Script)
			return errors.Join(err, proofs.WriteDaily(".", lines))
		},
	}
}

// proveDaily returns the lines to store, even if some runs have no fair win.
func proveDaily(out io.Writer, runs []daily.Run, stored func(daily.Run) []input.Frame) (lines string, errs error) {
	underFirstSeed := map[daily.Run][]input.Frame{}
	for _, run := range runs {
		setup, first := run.Setup(), daily.Run{Level: run.Level, Twist: run.Twist, Seed: 1}
		start, err := world.New(setup, run.Seed, world.Rules)
		if err != nil {
			return lines, err
		}
		isFair := func(frames []input.Frame) bool { return proofs.CheckDaily(start, frames) == nil }
		if isFair(underFirstSeed[first]) {
			continue
		}
		verb, win := "kept", stored(run)
		if !isFair(win) && setup.Tuning == player.DefaultTuning() {
			verb, win = "the demo's", demoInput(run)
		}
		if !isFair(win) {
			verb, win = "found", route.NewSurvey(start, route.Options{}).Steady(dailyPasses)
		}
		if err := proofs.CheckDaily(start, win); err != nil {
			errs = errors.Join(errs, fmt.Errorf("%v: the best run found will not do: %w", run, err))
			continue
		}
		if run == first {
			underFirstSeed[first] = win
		}
		lines += proofs.DailyLine(run, win)
		fmt.Fprintf(out, "%v: %s, %s, tightest window %d\n", run, verb, seconds(len(win)), proofs.TightestWindow(start, win))
	}
	return lines, errs
}

// demoInput returns the input of the level's demo, with left for right if the run is mirrored.
func demoInput(run daily.Run) []input.Frame {
	frames := slices.Clone(catalog.LadderOf(run.Level)[catalog.Bronze].Frames)
	for i, f := range frames {
		if run.Twist == daily.Mirrored {
			frames[i] = f.WithAxis(world.X, -f.Axis(world.X))
		}
	}
	return frames
}
