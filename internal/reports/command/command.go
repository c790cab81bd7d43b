// Package command has the commands that work on any game's replays: record, verify,
// inspect, shrink, triage, link and unpack. It also has the parts that a game
// builds commands of its own from.
package command

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"runtime/debug"

	"github.com/spf13/cobra"

	"example.com/oncemore/internal/base/textfile"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/report"
)

// Status is an exit status. A command returns one as its error when it has already
// printed the reason.
type Status int

// The exit statuses.
const (
	Done     Status = 0 // success, or an exact replay
	Differs  Status = 1 // diverged, a changed ending, or no fix found
	Unusable Status = 2 // a file or the arguments cannot be used
)

func (s Status) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// Run runs the command line args, and returns its exit status.
func Run(root *cobra.Command, args []string, stdin io.Reader, stdout, stderr io.Writer) (exit int) {
	defer func() {
		if value := recover(); value != nil {
			fmt.Fprintf(stderr, "%s: panic: %s\n\n%s", root.Name(), plain.Text(fmt.Sprint(value)), debug.Stack())
			exit = int(Unusable)
		}
	}()
	cobra.MousetrapHelpText = "" // On Windows, a double click should play.
	cobra.EnableCommandSorting = false

	root.SetVersionTemplate("{{.Name}} {{.Version}}\n")
	root.SilenceUsage, root.SilenceErrors, root.CompletionOptions.HiddenDefaultCmd = true, true, true
	root.SetFlagErrorFunc(Misuse)
	root.SetArgs(append([]string{}, args...))
	root.SetIn(stdin)
	out := &watchedWriter{Writer: stdout}
	root.SetOut(out)
	root.SetErr(stderr)

	// A command fails if its output could not be written. A command that
	// opens the window is exempt, since its output is incidental.
	cmd, err := root.ExecuteC()
	if out.err != nil && !opensWindow(cmd) {
		err = fmt.Errorf("standard output: %w", report.WithoutPath(out.err))
	}
	if s, explained := errors.AsType[Status](err); explained || err == nil {
		return int(s)
	}
	fmt.Fprintf(stderr, "%s: %s\n", root.Name(), plain.Text(err.Error()))
	return int(Unusable)
}

// Misuse adds a pointer to --help to an error in the arguments.
func Misuse(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w; see '%s --help'", err, cmd.CommandPath())
}

// Takes accepts exactly one argument or, if many is set, one or more.
func Takes(what string, many bool) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) == 1 || many && len(args) > 1 {
			return nil
		}
		return Misuse(cmd, fmt.Errorf("%s takes %s, and got %s", cmd.Name(), what, plain.Count(len(args), "argument")))
	}
}

// Require makes flags compulsory.
func Require(cmd *cobra.Command, names ...string) {
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		for _, name := range names {
			if cmd.Flag(name).Value.String() == "" {
				return Misuse(cmd, fmt.Errorf("%s needs --%s", cmd.Name(), name))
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

// PrintJSON writes v, which is one of a command's own types, as one line.
func PrintJSON(to io.Writer, v any) {
	data, err := textfile.Compact(v)
	if err != nil {
		panic(err)
	}
	fmt.Fprintln(to, plain.JSON(data))
}
