package command

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/report"
)

// FileOrNothing validates the arguments of the command that plays. It tells a file or a link from a mistyped command.
func FileOrNothing(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	_, missing := os.Stat(args[0])
	isFile := missing == nil || args[0] == report.Stdin || strings.ContainsAny(args[0], `./\#`)
	similar := cmd.SuggestionsFor(args[0])
	switch {
	case isFile && cmd.Flags().Changed("level"):
		return Misuse(cmd, errors.New("name a file or give --level, but not both"))
	case isFile:
		return Takes("one file or link", false)(cmd, args)
	case len(similar) > 0:
		return fmt.Errorf("unknown command %q; did you mean '%s'?", args[0], similar[0])
	default:
		return Misuse(cmd, fmt.Errorf("unknown command %q", args[0]))
	}
}

// AddReplaysFlag gives a command that opens the window its --replays.
func AddReplaysFlag(cmd *cobra.Command, folder *string) {
	cmd.Flags().StringVar(folder, "replays", "", "the `folder` for replays (default ./replays if there is one, else the user's data folder)")
}

// shutdownTimeout is how long a game that was told to stop has to save its attempt.
const shutdownTimeout = 5 * time.Second

// InWindow runs play with a context that ends when the process is told to stop. If play
// returns noWindow, InWindow lists the commands that need no display.
func InWindow(cmd *cobra.Command, noWindow error, play func(context.Context) error) error {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	// A closed pipe on standard output would otherwise kill the game when it next prints.
	signal.Ignore(syscall.SIGPIPE)
	// A game that is blocked on the disk cannot shut down. Its log holds the attempt for the next start.
	defer context.AfterFunc(ctx, func() { time.AfterFunc(shutdownTimeout, func() { os.Exit(int(Unusable)) }) })()

	err := play(ctx)
	if !errors.Is(err, noWindow) {
		return err
	}
	var others []string
	for _, c := range cmd.Root().Commands() {
		if c.IsAvailableCommand() && !opensWindow(c) && c.Name() != "verify" {
			others = append(others, c.Name())
		}
	}
	fmt.Fprintf(cmd.ErrOrStderr(), `%[1]s: cannot open a window: there is no display, or it has no OpenGL.
These commands need none:
  %[1]s verify FILE    and %[2]s
See '%[1]s --help'.
In full: %[3]s
`, cmd.Root().Name(), strings.Join(others, ", "), plain.Text(err.Error()))
	return Unusable
}

func opensWindow(cmd *cobra.Command) bool { return cmd.Flag("replays") != nil }
