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

// usualFlagSearch is about how often a search from a checkpoint reports progress if it finds nothing.
const usualFlagSearch = 200_000

func (a App[S, W]) shrink() *cobra.Command {
	var out Output
	var fromFlag bool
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
			small, err := a.shrunk(cmd, name, r, fromFlag)
			if err != nil {
				return About(name, err)
			}
			change := "down from"
			if len(input.Lines(small.Frames)) > len(input.Lines(r.Frames)) { // The way from a flag may be the longer one.
				change = "in place of"
			}
			description := fmt.Sprintf("%s, %s %s; %s", describeSize(small.Frames), change, describeSize(r.Frames), plain.Ending(small.Outcome))
			if start := a.Levels.StartOf(small.Setup); fromFlag && start != "" {
				description += "; it begins at the flag at " + start
			}
			return a.writeAndDescribe(cmd, &out, small, description+describeKept(a.Levels.EarlierOf(small.Setup), a.Levels.EarlierOf(r.Setup)))
		},
	}
	out.AddFlag(cmd, "the replay `file` to write")
	Require(cmd, "output")
	if a.FromFlag != nil {
		cmd.Use += " [--from-flag]"
		cmd.Flags().BoolVar(&fromFlag, "from-flag", false, "begin at the last flag that the attempt raised, if the ending can be reached from there")
	}
	return cmd
}

func (a App[S, W]) shrunk(cmd *cobra.Command, name string, r *replay.Replay[S], fromFlag bool) (*replay.Replay[S], error) {
	if a.redraws(r.Outcome) {
		return nil, errors.New("a crash in the drawing cannot be shrunk, since every try would have to be drawn; verify says whether it still happens")
	}
	if err := a.vouchFor(cmd, name, r, "shrinking it as it plays now"); err != nil {
		return nil, err
	}
	if fromFlag {
		var err error
		r, err = a.fromFlag(cmd, name, r)
		if err != nil {
			return nil, err
		}
	}
	budget := shrinkTicks
	if a.Affordable != nil {
		budget = a.Affordable(shrinkTicks, r.Setup)
	}
	// The replay is also simulated once before the search and once after, and about once more for each earlier self.
	runs := 2 + len(a.Levels.EarlierOf(r.Setup))
	return Simulate(a, cmd, budget+runs*len(r.Frames), r.Outcome, func(g *replay.Game[S, W]) (*replay.Replay[S], error) {
		if a.Shrink != nil {
			return a.Shrink(g, r, budget)
		}
		return g.Shrink(r, budget)
	})
}

// fromFlag returns r as it begins at its last checkpoint. If it cannot, it says why and returns r itself.
func (a App[S, W]) fromFlag(cmd *cobra.Command, name string, r *replay.Replay[S]) (*replay.Replay[S], error) {
	type restart struct {
		replay *replay.Replay[S]
		whyNot error
	}
	found, err := Simulate(a, cmd, usualFlagSearch+4*len(r.Frames), r.Outcome, func(g *replay.Game[S, W]) (found restart, err error) {
		if _, err := g.Shrink(r, 0); err != nil { // No search is needed to refuse an ending that cannot be kept.
			return found, err
		}
		found.replay, found.whyNot = a.FromFlag(g, r)
		return found, nil
	})
	if found.whyNot != nil {
		fmt.Fprintf(cmd.ErrOrStderr(), "%s: cannot begin at a flag: %v; shrinking it from its own start\n", plain.Text(name), found.whyNot)
		found.replay = r
	}
	return found.replay, err
}

func describeKept(kept, had [][]input.Frame) string {
	switch {
	case len(had) == 0:
		return ""
	case len(kept) == 0:
		return "; it needs no earlier self"
	default:
		return fmt.Sprintf("; it keeps %d of %s, with %s", len(kept), plain.Selves(len(had)), describeSize(kept...))
	}
}

func describeSize(attempts ...[]input.Frame) string {
	lines, ticks := 0, 0
	for _, frames := range attempts {
		lines, ticks = lines+len(input.Lines(frames)), ticks+len(frames)
	}
	return plain.Count(lines, "line") + " and " + plain.Count(ticks, "tick")
}
