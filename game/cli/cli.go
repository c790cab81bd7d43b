// Package cli is the oncemore command and its subcommands.
package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"example.com/oncemore/game/internal/plain"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/textfile"
)

// status is an exit status. A command returns one as its error when it has already
// printed the reason.
type status int

const (
	done     status = 0 // success, or an exact replay
	differs  status = 1 // diverged, a changed ending, or no fix found
	unusable status = 2 // a file or the arguments cannot be used
)

func (s status) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// Run runs the command line args, and returns its exit status.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) (exit int) {
	defer func() {
		if value := recover(); value != nil {
			fmt.Fprintf(stderr, "oncemore: panic: %s\n\n%s", plain.Text(fmt.Sprint(value)), debug.Stack())
			exit = int(unusable)
		}
	}()
	cobra.MousetrapHelpText = "" // On Windows, a double click should play.
	cobra.EnableCommandSorting = false

	root := playCommand()
	root.AddCommand(watchCommand(), recordCommand(), verifyCommand(), inspectCommand(), explainCommand(),
		shrinkCommand(), renderCommand(), triageCommand(), linkCommand())
	root.Version = fmt.Sprintf("%s (rules %d, %s/%s)", world.Version, world.Game().Rules, runtime.GOOS, runtime.GOARCH)
	root.SetVersionTemplate("oncemore {{.Version}}\n")
	root.SilenceUsage, root.SilenceErrors, root.CompletionOptions.HiddenDefaultCmd = true, true, true
	root.SetFlagErrorFunc(misuse)
	root.SetArgs(append([]string{}, args...))
	root.SetIn(stdin)
	out := &watchedWriter{Writer: stdout}
	root.SetOut(out)
	root.SetErr(stderr)

	// A command fails if its output could not be written. Playing and watching, the
	// commands that have --mute, are exempt: their output is only incidental.
	cmd, err := root.ExecuteC()
	if out.err != nil && cmd.Flag("mute") == nil {
		err = fmt.Errorf("standard output: %w", withoutPath(out.err))
	}
	if s, explained := errors.AsType[status](err); explained || err == nil {
		return int(s)
	}
	fmt.Fprintln(stderr, "oncemore:", plain.Text(err.Error()))
	return int(unusable)
}

// misuse adds a pointer to --help to an error in the arguments.
func misuse(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w; see '%s --help'", err, cmd.CommandPath())
}

// takes accepts exactly one argument or, if many is set, one or more.
func takes(what string, many bool) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) == 1 || many && len(args) > 1 {
			return nil
		}
		return misuse(cmd, fmt.Errorf("%s takes %s, and got %s", cmd.Name(), what, plain.Count(len(args), "argument")))
	}
}

// require makes flags compulsory.
func require(cmd *cobra.Command, names ...string) {
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		for _, name := range names {
			if cmd.Flag(name).Value.String() == "" {
				return misuse(cmd, fmt.Errorf("%s needs --%s", cmd.Name(), name))
			}
		}
		return nil
	}
}

// watchedWriter keeps the first error, so that no command succeeds with its results lost.
type watchedWriter struct {
	io.Writer
	err error
}

func (w *watchedWriter) Write(p []byte) (int, error) {
	n, err := w.Writer.Write(p)
	w.err = cmp.Or(w.err, err)
	return n, err
}

// printJSON writes v, which is one of this package's own types, as one line.
func printJSON(to io.Writer, v any) {
	data, err := textfile.Compact(v)
	if err != nil {
		panic(err)
	}
	fmt.Fprintln(to, plain.JSON(data))
}
