//go:build !js

package kit

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/command"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/lifecycle"
	"example.com/oncemore/replay"
)

// Main is [Run], and then exits.
func Main[S any, W replay.World[W]](app App[S, W]) {
	err := Run(app)
	if err == nil {
		os.Exit(0)
	}
	if !errors.Is(err, lifecycle.ErrNoWindow) { // Run has explained that one.
		fmt.Fprintf(os.Stderr, "%s: %s\n", app.commandName(), plain.Text(err.Error()))
	}
	os.Exit(int(command.Unusable))
}

// Run takes the place of ebiten.RunGame: it plays until the game ends, and returns why. If the arguments name a
// command such as verify, or are wrong, it exits with that command's status instead.
//
// It parses the flags that the game has declared with package flag, beside its own. If the game has called
// flag.Parse, Run takes the arguments that are left, so the kit's flags go after a command, a file or "--".
func Run[S any, W replay.World[W]](app App[S, W]) error {
	if err := app.prepare(); err != nil {
		return err
	}
	var played bool
	var err error
	root := app.commands(func(cmd *cobra.Command, o options[S]) {
		played = true
		// Its result is err, or an exit status in place of an err that it has explained.
		_ = command.InWindow(cmd, lifecycle.ErrNoWindow, func(ctx context.Context) error {
			err = app.run(ctx, o, cmd.OutOrStdout(), cmd.ErrOrStderr())
			return err
		})
	})
	args := shareFlags(root, flag.CommandLine, os.Args[1:])
	if status := command.Run(root, args, os.Stdin, os.Stdout, os.Stderr); status != 0 || !played {
		os.Exit(status)
	}
	return err
}

func (app App[S, W]) commandName() string {
	if app.Game == nil {
		return "kit"
	}
	return storage.GameName(app.Game.Name)
}

// commands returns the program's commands. Those that open the window call play.
func (app App[S, W]) commands(play func(*cobra.Command, options[S])) *cobra.Command {
	app.Game = new(*app.Game) // A copy, which record gives a rate.
	common := command.App[S, W]{Game: app.Game, Usual: &app.Setup, Redraw: app.redrawer()}
	root := windowCommand(common, play, &cobra.Command{
		Use: common.Name() + " [FILE|LINK]",
		Long: `With no command, it plays, and given a replay it opens the viewer. Only those and 'watch' need a display.

A replay may be a file, a link, a text that holds either, or a .gz or .zip of those. A file named -
is standard input. The exit status is 0 for done or exact, 1 for diverged or a changed ending,
and 2 for an unusable file or arguments.`,
		Version:                    strings.TrimSpace(fmt.Sprintf("%s (rules %d, %s/%s)", app.Game.Version, app.Game.Rules, runtime.GOOS, runtime.GOARCH)),
		Args:                       command.FileOrNothing,
		SuggestionsMinimumDistance: 2,
	})
	root.AddCommand(windowCommand(common, play, &cobra.Command{Use: "watch FILE|LINK", Short: "Open a replay in the viewer", Args: command.Takes("one replay", false)}))
	root.AddCommand(common.Commands()...)
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) (err error) {
		if cmd.Name() == "record" && app.Game.TPS == 0 {
			_, _ = app.Game.Run(app.Setup, 0, nil) // Start may set the rate. If it fails, the command says so.
			app.Game.TPS, err = engineRate()
		}
		return err
	}
	return root
}

// windowCommand makes cmd open the window, on the replay that it is given if there is one.
func windowCommand[S any, W replay.World[W]](common command.App[S, W], play func(*cobra.Command, options[S]), cmd *cobra.Command) *cobra.Command {
	var o options[S]
	var seed command.SeedFlag
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if cmd.Flags().Changed("seed") && !gameDeclares("seed") {
			o.seed = (*uint64)(&seed)
		}
		if len(args) == 1 {
			_, o.watch, err = common.One(cmd, args[0], &command.Output{})
		}
		if err == nil {
			play(cmd, o)
		}
		return err
	}
	if !gameDeclares("replays") {
		command.AddReplaysFlag(cmd, &o.replays)
	}
	if !gameDeclares("seed") {
		cmd.Flags().Var(&seed, "seed", "the seed of every attempt, in place of a random one")
	}
	return cmd
}
