// Package cli is the oncemore command and its subcommands.
//
// It is part of the program, not a library: its exports may change in any release.
package cli

import (
	"fmt"
	"io"
	"runtime"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/reports/command"
)

// Run runs the command line args, and returns its exit status.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) (exit int) {
	a := newApp()
	root := playCommand(a)
	root.AddCommand(watchCommand(a), editCommand(), dailyCommand(a))
	root.AddCommand(a.Commands()...)
	root.AddCommand(explainCommand(a), checkCommand(a), renderCommand(a))
	root.Version = fmt.Sprintf("%s (rules %d, %s/%s)", world.Version, a.Game.Rules, runtime.GOOS, runtime.GOARCH)
	return command.Run(root, args, stdin, stdout, stderr)
}
