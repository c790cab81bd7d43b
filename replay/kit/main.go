//go:build !js

package kit

import (
	"context"
	"flag"
	"fmt"
	"os"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"example.com/oncemore/internal/reports/command"
	"example.com/oncemore/internal/shell/lifecycle"
	"example.com/oncemore/replay"
)

// Main runs the game, or the command that the arguments name, and then exits. Flags
// that the game has declared with package flag are parsed too, and take two dashes.
func Main[S any, W replay.World[W]](app App[S, W]) {
	if err := app.validate(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(int(command.Unusable))
	}
	os.Exit(command.Run(app.commands(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func (app App[S, W]) commands() *cobra.Command {
	common := command.App[S, W]{Game: app.Game, Usual: &app.Setup}
	root := app.windowCommand(common, &cobra.Command{
		Use: common.Name() + " [FILE|LINK]",
		Long: `With no command, it plays, and given a replay it opens the viewer. Only those and 'watch' need a display.

A replay may be a file, a link, a text that holds either, or a .gz or .zip of those. A file named -
is standard input. The exit status is 0 for done or exact, 1 for diverged or a changed ending,
and 2 for an unusable file or arguments.`,
		Version:                    strings.TrimSpace(fmt.Sprintf("%s (rules %d, %s/%s)", app.Game.Version, app.Game.Rules, runtime.GOOS, runtime.GOARCH)),
		Args:                       command.FileOrNothing,
		SuggestionsMinimumDistance: 2,
	})
	root.AddCommand(app.windowCommand(common, &cobra.Command{Use: "watch FILE|LINK", Short: "Open a replay in the viewer", Args: command.Takes("one replay", false)}))
	root.AddCommand(common.Commands()...)
	return root
}

// windowCommand makes cmd open the window, on the replay that it is given if there is one.
func (app App[S, W]) windowCommand(common command.App[S, W], cmd *cobra.Command) *cobra.Command {
	var o options[S]
	var seed command.SeedFlag
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if cmd.Flags().Changed("seed") {
			o.seed = (*uint64)(&seed)
		}
		if len(args) == 1 {
			_, o.watch, err = common.One(cmd, args[0], &command.Output{})
		}
		if err != nil {
			return err
		}
		return command.InWindow(cmd, lifecycle.ErrNoWindow, func(ctx context.Context) error { return app.run(ctx, o, cmd.OutOrStdout(), cmd.ErrOrStderr()) })
	}
	command.AddReplaysFlag(cmd, &o.replays)
	cmd.Flags().Var(&seed, "seed", "the seed of every attempt, in place of a random one")
	cmd.Flags().AddGoFlagSet(flag.CommandLine)
	return cmd
}
