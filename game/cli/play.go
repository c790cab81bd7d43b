package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"example.com/oncemore/game"
	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/internal/command"
	"example.com/oncemore/internal/plain"
	"example.com/oncemore/internal/report"
)

func playCommand(a app) *cobra.Command {
	var o game.Options
	var level string
	var seed command.SeedFlag
	cmd := &cobra.Command{
		Use:   "oncemore [FILE|LINK]",
		Short: "A platformer in which every death can be watched, explained and sent as a bug report",
		Long: `Once More is a platformer in which every death can be watched, explained and sent as a bug report.

With no command, it plays; given a replay it opens the viewer, and given a level it plays that.
Only these, 'watch' and 'edit' need a display.

A replay may be a file, a link, a text that holds either, or a .gz or .zip of those. A file named -
is standard input. The exit status is 0 for done or exact; 1 for diverged, a changed ending or
no fix found; and 2 for an unusable file or arguments.`,
		Args:                       fileOrNothing,
		SuggestionsMinimumDistance: 2,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if cmd.Flags().Changed("seed") {
				o.Seed = (*uint64)(&seed)
			}
			if cmd.Flags().Changed("level") {
				err = chooseLevel(cmd, level, &o)
			} else if len(args) == 1 {
				err = chooseFile(a, cmd, args[0], &o)
			}
			if err != nil {
				return err
			}
			return openWindow(cmd, o)
		},
	}
	cmd.Flags().StringVar(&level, "level", "", "go straight into a shipped level, by `name`, or a level file")
	cmd.Flags().Var(&seed, "seed", "the seed of every level, in place of a random one")
	addWindowFlags(cmd, &o)
	return cmd
}

// fileOrNothing tells a file or a link from a mistyped command.
func fileOrNothing(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	isFile := exists(args[0]) || args[0] == report.Stdin || strings.ContainsAny(args[0], `./\#`)
	similar := cmd.SuggestionsFor(args[0])
	switch {
	case isFile && cmd.Flags().Changed("level"):
		return command.Misuse(cmd, errors.New("name a file or give --level, but not both"))
	case isFile:
		return command.Takes("one file or link", false)(cmd, args)
	case len(similar) > 0:
		return fmt.Errorf("unknown command %q; did you mean '%s'?", args[0], similar[0])
	default:
		return command.Misuse(cmd, fmt.Errorf("unknown command %q", args[0]))
	}
}

func watchCommand(a app) *cobra.Command {
	var o game.Options
	cmd := &cobra.Command{
		Use:   "watch FILE|LINK",
		Short: "Open a replay in the viewer, or list those in a folder or a zip",
		Args:  command.Takes("one replay", false),
		RunE: func(cmd *cobra.Command, args []string) error {
			var err error
			_, o.Watch, err = listOrRead(a, cmd, args[0], &o, a.Read)
			if err != nil {
				return err
			}
			return openWindow(cmd, o)
		},
	}
	addWindowFlags(cmd, &o)
	return cmd
}

func chooseLevel(cmd *cobra.Command, name string, o *game.Options) error {
	setup, err := loadLevel(name, cmd.InOrStdin())
	if err != nil {
		return err
	}
	o.Level = &setup
	if !catalog.Shipped(name) && isLevelFile(name) {
		o.LevelFile = name
	}
	return nil
}

// chooseFile has the game open a replay, or play a level.
func chooseFile(a app, cmd *cobra.Command, arg string, o *game.Options) error {
	name, c, err := listOrRead(a, cmd, arg, o, readContents)
	if err != nil {
		return err
	}
	noteDropped(cmd, name, c)
	o.Watch, o.Level, o.ToBeat = c.Replay, c.Level, c.ToBeat
	if c.Level != nil && isLevelFile(arg) {
		o.LevelFile = arg
	}
	return command.About(name, checkPlayable(c))
}

// listOrRead has the game list the reports that arg names, if there are several. A
// lone one is read here, so that its error reaches the terminal.
func listOrRead[T any](a app, cmd *cobra.Command, arg string, o *game.Options, read func(report.Report) (T, error)) (name string, lone T, err error) {
	reports, skipped := a.Reports(cmd, arg)
	if len(reports) > 1 {
		o.Reports = new(slices.Concat(reports, skipped))
		return "", lone, nil
	}
	return command.ReadLone(cmd, reports, skipped, read)
}

func addWindowFlags(cmd *cobra.Command, o *game.Options) {
	cmd.Flags().StringVar(&o.Replays, "replays", "", "the `folder` for replays (default ./replays if there is one, else the user's data folder)")
	cmd.Flags().Var((*command.BaseFlag)(&o.Site), "base", "where the web build is served, for the editor's links")
	cmd.Flags().BoolVar(&o.Mute, "mute", false, "play no sound")
}

// patience is how long a game that was told to stop has to save its attempt.
const patience = 5 * time.Second

func openWindow(cmd *cobra.Command, o game.Options) error {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	// A closed pipe on standard output would otherwise kill the game when it next prints.
	signal.Ignore(syscall.SIGPIPE)
	// A game that is stuck on its disk cannot answer. Its log holds the attempt for the next start.
	defer context.AfterFunc(ctx, func() { time.AfterFunc(patience, func() { os.Exit(int(command.Unusable)) }) })()

	err := game.Run(ctx, o, cmd.OutOrStdout(), cmd.ErrOrStderr())
	if !errors.Is(err, game.ErrNoWindow) {
		return err
	}
	fmt.Fprintf(cmd.ErrOrStderr(), `oncemore: cannot open a window: there is no display, or it has no OpenGL.
Only playing, 'watch' and 'edit' need one. These work anywhere:
  oncemore verify FILE    and record, inspect, explain, shrink, render, triage, link and unpack
See 'oncemore --help'.
In full: %s
`, plain.Text(err.Error()))
	return command.Unusable
}
