package command

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/replay"
)

// shrinkTicks is the search's budget on the cheapest setup. It takes a few seconds.
const shrinkTicks = 60_000_000

func (a App[S, W]) shrink() *cobra.Command {
	var out Output
	cmd := &cobra.Command{
		Use:   "shrink FILE|LINK -o FILE",
		Short: "Find a simpler replay with the same ending",
		Long: `Find as few input lines and ticks as possible that give the same cause at the same place, or the same panic.

Only the ending is kept. If the bug is that a move did not work, the move may be shrunk away.`,
		Example: a.examples("shrink report.json -o small.json"),
		Args:    Takes("one replay", false),
		RunE: func(cmd *cobra.Command, args []string) error {
			name, r, err := a.One(cmd, args[0], &out)
			if err != nil {
				return err
			}
			small, err := a.shrunk(cmd, name, r)
			if err != nil {
				return About(name, err)
			}
			description := fmt.Sprintf("%s, down from %s; %s", describeSize(small.Frames), describeSize(r.Frames), plain.Ending(small.Outcome))
			return a.writeAndDescribe(cmd, &out, small, description)
		},
	}
	out.AddFlag(cmd, "the replay `file` to write")
	Require(cmd, "output")
	return cmd
}

func (a App[S, W]) shrunk(cmd *cobra.Command, name string, r *replay.Replay[S]) (*replay.Replay[S], error) {
	if a.redraws(r.Outcome) {
		return nil, errors.New("a crash in the drawing cannot be shrunk, since every try would have to be drawn; verify says whether it still happens")
	}
	if err := a.vouchFor(cmd, name, r, "shrinking it as it plays now"); err != nil {
		return nil, err
	}
	budget := shrinkTicks
	if a.Affordable != nil {
		budget = a.Affordable(shrinkTicks, r.Setup)
	}
	// The replay is also simulated once before the search and once after.
	return Simulate(a, cmd, budget+2*len(r.Frames), r.Outcome, func(g *replay.Game[S, W]) (*replay.Replay[S], error) {
		return g.Shrink(r, budget)
	})
}

func describeSize(frames []input.Frame) string {
	return plain.Count(len(input.Lines(frames)), "line") + " and " + plain.Count(len(frames), "tick")
}
