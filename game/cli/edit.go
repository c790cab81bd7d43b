package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"example.com/oncemore/game"
	"example.com/oncemore/internal/reports/command"
	"example.com/oncemore/internal/reports/report"
)

func editCommand() *cobra.Command {
	o := game.Options{Edit: &game.Edit{}}
	var seed command.SeedFlag
	cmd := &cobra.Command{
		Use:   "edit [FILE]",
		Short: "Open the level editor",
		Long: `Open the level editor, or with no file the list of your levels.

A level's file is edited where it is, and made if it does not exist. A shipped level's name, a link
or a replay opens a copy, and a replay's inputs become its trail.`,
		Example: "  oncemore edit mine.json\n  oncemore edit 07-saw-mill\n  oncemore edit report.json",
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return nil
			}
			return command.Takes("one file at most", false)(cmd, args)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if cmd.Flags().Changed("seed") {
				o.Seed = (*uint64)(&seed)
			}
			if len(args) == 1 {
				if err := chooseEdit(cmd, args[0], o.Edit); err != nil {
					return err
				}
			}
			return openWindow(cmd, o)
		},
	}
	cmd.Flags().Var(&seed, "seed", "the seed of every try, in place of the level's own")
	addWindowFlags(cmd, &o)
	return cmd
}

func chooseEdit(cmd *cobra.Command, arg string, edit *game.Edit) error {
	info, err := os.Stat(arg)
	isEmpty := errors.Is(err, fs.ErrNotExist) || err == nil && info.Mode().IsRegular() && info.Size() == 0
	if isEmpty && strings.EqualFold(filepath.Ext(arg), ".json") && !report.IsLink(arg) {
		edit.File, edit.New = arg, true
		return (&command.Output{Path: arg}).Check(cmd)
	}
	name, c, err := readEither(cmd, arg, &command.Output{})
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("%w; a new level's file ends in .json", err)
	case err != nil:
		return err
	case c.Replay != nil:
		edit.Copy, edit.Trail = &c.Replay.Setup.Level, c.Replay
		return command.About(name, edit.Copy.Validate())
	case isLevelFile(arg):
		edit.File = arg
	default:
		edit.Copy = &c.Level.Level
	}
	return nil
}
