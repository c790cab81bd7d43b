package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.com/oncemore/game/internal/plain"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/textfile"
	"example.com/oncemore/replay"
)

func recordCommand() *cobra.Command {
	var level string
	var out output
	seed := seedFlag(1)
	cmd := &cobra.Command{
		Use:   "record --level NAME|FILE [--seed N] SCRIPT -o FILE",
		Short: "Run a script of input lines, and write its replay",
		Long: `Run a script until its end or an outcome, and write the replay.

Each line is a tick count and then what is held: the buttons jump and dash, and the
axes x and y, from -1 to 1. Blank lines and # comments are skipped.`,
		Example: `  printf '20\n30 x=1\n12 x=1 jump\n' | oncemore record --level 01-first-steps - -o hop.json`,
		Args:    takes("one script", false),
		RunE: func(cmd *cobra.Command, args []string) error {
			if level == standard && args[0] == standard {
				return errors.New("the level and the script cannot both be standard input")
			}
			if err := out.check(cmd, args[0], level); err != nil {
				return err
			}
			setup, err := readLevel(cmd, level)
			if err != nil {
				return err
			}
			frames, err := read(cmd, args[0], readScript)
			if err != nil {
				return about(args[0], err)
			}
			r, err := world.Game().Run(setup, uint64(seed), frames)
			if err != nil {
				return err
			}
			if err := out.writeReplay(cmd, r); err != nil {
				return err
			}
			fmt.Fprintf(out.words(cmd), "%s: %s\n", plain.Text(out.path), plain.Outcome(r.Outcome))
			return nil
		},
	}
	cmd.Flags().StringVar(&level, "level", "", "a shipped level, by `name`, or a level file")
	cmd.Flags().Var(&seed, "seed", "the seed")
	out.addFlag(cmd, "the replay `file` to write")
	require(cmd, "level", "output")
	return cmd
}

func readScript(from io.Reader) ([]input.Frame, error) {
	text, err := textfile.Read(from)
	if err != nil {
		return nil, err
	}
	frames, err := world.Actions().ParseScript(string(text), replay.MaxTicks)
	if err == nil && len(frames) == 0 {
		return nil, errors.New("the script is empty: it needs a line such as \"30 x=1\"")
	}
	return frames, err
}
