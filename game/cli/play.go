package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strconv"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"example.com/oncemore/game"
	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/plain"
)

func playCommand() *cobra.Command {
	var o game.Options
	var level string
	var seed seedFlag
	cmd := &cobra.Command{
		Use:   "oncemore",
		Short: "A platformer in which every death can be watched, explained and sent as a bug report",
		Long: `Once More is a platformer in which every death can be watched, explained and sent as a bug report.

With no command, it plays. Only that and 'watch' need a display.
A file named - is standard input. The exit status is 0 for done or exact; 1 for diverged,
a changed ending or no fix found; and 2 for an unusable file or arguments.`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return nil
			}
			if _, err := os.Stat(args[0]); err == nil {
				return fmt.Errorf("%q is not a command; to open a replay, use 'oncemore watch FILE'", args[0])
			}
			if similar := cmd.SuggestionsFor(args[0]); len(similar) > 0 {
				return fmt.Errorf("unknown command %q; did you mean '%s'?", args[0], similar[0])
			}
			return misuse(cmd, fmt.Errorf("unknown command %q", args[0]))
		},
		SuggestionsMinimumDistance: 2,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if cmd.Flags().Changed("seed") {
				o.Seed = (*uint64)(&seed)
			}
			if cmd.Flags().Changed("level") {
				setup, err := readLevel(cmd, level)
				if err != nil {
					return err
				}
				o.Level = &setup
				if info, err := os.Stat(level); err == nil && info.Mode().IsRegular() && !catalog.Shipped(level) {
					o.LevelFile = level
				}
			}
			return openWindow(cmd, o)
		},
	}
	cmd.Flags().StringVar(&level, "level", "", "go straight into a shipped level, by `name`, or a level file")
	cmd.Flags().Var(&seed, "seed", "the seed of every level, in place of a random one")
	addWindowFlags(cmd, &o)
	return cmd
}

func watchCommand() *cobra.Command {
	var o game.Options
	cmd := &cobra.Command{
		Use:   "watch FILE",
		Short: "Open a replay in the viewer",
		Args:  takes("one replay", false),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			o.Watch, err = readReplay(cmd, args[0])
			if err != nil {
				return err
			}
			return openWindow(cmd, o)
		},
	}
	addWindowFlags(cmd, &o)
	return cmd
}

func addWindowFlags(cmd *cobra.Command, o *game.Options) {
	cmd.Flags().StringVar(&o.Replays, "replays", "", "the `folder` for replays (default ./replays if there is one, else the user's data folder)")
	cmd.Flags().BoolVar(&o.Mute, "mute", false, "play no sound")
}

// patience is how long a game that was told to stop has to save its attempt.
const patience = 5 * time.Second

func openWindow(cmd *cobra.Command, o game.Options) error {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	// A closed pipe on standard output would otherwise kill the game when it next prints.
	signal.Ignore(syscall.SIGPIPE)
	// A game that hangs cannot answer. Its log holds the attempt for the next start.
	defer context.AfterFunc(ctx, func() { time.AfterFunc(patience, func() { os.Exit(int(unusable)) }) })()

	err := game.Run(ctx, o, cmd.OutOrStdout(), cmd.ErrOrStderr())
	if !errors.Is(err, game.ErrNoWindow) {
		return err
	}
	fmt.Fprintf(cmd.ErrOrStderr(), `oncemore: cannot open a window: there is no display, or it has no OpenGL.
Only playing and 'watch' need one. These work anywhere:
  oncemore verify FILE    and record, inspect, explain, shrink, render, triage and link
See 'oncemore --help'.
In full: %s
`, plain.Text(err.Error()))
	return unusable
}

// seedFlag is always decimal, as in a replay. The usual flag would read 010 as eight.
type seedFlag uint64

func (s *seedFlag) Set(text string) error {
	n, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return errors.New("a seed is a decimal number from 0 to 18446744073709551615")
	}
	*s = seedFlag(n)
	return nil
}

func (s *seedFlag) String() string { return strconv.FormatUint(uint64(*s), 10) }

func (*seedFlag) Type() string { return "number" }
