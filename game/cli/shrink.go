package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.com/oncemore/game/internal/plain"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// shrinkTicks is the search's budget in an empty room, which takes a few seconds.
const shrinkTicks = 60_000_000

func shrinkCommand() *cobra.Command {
	var out output
	cmd := &cobra.Command{
		Use:     "shrink FILE -o FILE",
		Short:   "Find a simpler replay with the same ending",
		Long:    "Find as few input lines and ticks as possible that give the same cause at the same place, or the same panic.",
		Example: "  oncemore shrink report.json -o small.json",
		Args:    takes("one replay", false),
		RunE: func(cmd *cobra.Command, args []string) error {
			r, err := out.source(cmd, args[0])
			if err != nil {
				return err
			}
			small, err := world.Game().Shrink(r, world.Affordable(shrinkTicks, len(r.Setup.Level.Entities)))
			if err != nil {
				return about(args[0], err)
			}
			if err := out.writeReplay(cmd, small); err != nil {
				return err
			}
			fmt.Fprintf(out.words(cmd), "%s: %s, down from %s; %s\n", plain.Text(out.path), describeSize(small), describeSize(r), plain.Ending(small.Outcome))
			return nil
		},
	}
	out.addFlag(cmd, "the replay `file` to write")
	require(cmd, "output")
	return cmd
}

func describeSize(r *world.Replay) string {
	return plain.Count(len(input.Lines(r.Frames)), "line") + " and " + plain.Count(len(r.Frames), "tick")
}
