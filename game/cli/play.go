package cli

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"example.com/oncemore/game"
	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/internal/reports/command"
	"example.com/oncemore/internal/reports/report"
	"example.com/oncemore/internal/shell/lifecycle"
)

func playCommand(a app) *cobra.Command {
	var o game.Options
	var level string
	var seed command.SeedFlag
	cmd := &cobra.Command{
		Use:   "oncemore [FILE|LINK]",
		Short: "A platformer in which every death can be watched, explained and sent as a bug report",
		Long: `Once More is a platformer in which every death can be watched, explained and sent as a bug report.

With no command, it plays; given a replay it opens the viewer, given a level it plays that, and given a
backup it restores that. Only these, 'watch', 'edit' and 'daily' need a display.

A replay may be a file, a link, a text that holds either, or a .gz or .zip of those. A file named -
is standard input. The exit status is 0 for done or exact; 1 for diverged, a changed ending or
no fix found; and 2 for an unusable file or arguments.`,
		Args:                       command.FileOrNothing,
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

// chooseFile has the game open a replay, play a level, or restore a backup.
func chooseFile(a app, cmd *cobra.Command, arg string, o *game.Options) error {
	name, c, err := listOrRead(a, cmd, arg, o, func(r report.Report) (catalog.Contents, error) {
		c, err := readContents(r)
		if c.Backup != nil && exists(arg) {
			o.Restore, err = profile.ReadBackup(c.Backup)
		}
		return c, err
	})
	if err != nil {
		return err
	}
	noteDropped(cmd, name, c)
	o.Watch, o.Race, o.Level, o.ToBeat = c.Replay, game.IsRaceLink(arg), c.Level, c.ToBeat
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
		o.Reports = slices.Concat(reports, skipped)
		return "", lone, nil
	}
	return command.ReadLone(cmd, reports, skipped, read)
}

func addWindowFlags(cmd *cobra.Command, o *game.Options) {
	command.AddReplaysFlag(cmd, &o.Replays)
	cmd.Flags().Var((*command.BaseFlag)(&o.Site), "base", "where the web build is served, for the editor's links")
	cmd.Flags().BoolVar(&o.Mute, "mute", false, "play no sound")
}

func openWindow(cmd *cobra.Command, o game.Options) error {
	return command.InWindow(cmd, lifecycle.ErrNoWindow, func(ctx context.Context) error {
		return game.Run(ctx, o, cmd.OutOrStdout(), cmd.ErrOrStderr())
	})
}
