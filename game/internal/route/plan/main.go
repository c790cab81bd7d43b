// Plan is the level designer's command: it plans, measures, draws and stores
// runs. It is not part of the game. See docs/level-design.md.
package main

import (
	"os"

	"github.com/spf13/cobra"
)

func main() {
	if err := newCommand().Execute(); err != nil {
		os.Exit(1)
	}
}

func newCommand() *cobra.Command {
	root := &cobra.Command{
		Use:               "plan",
		Short:             "Plan, measure and draw runs through a level: a shipped name, or a file",
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	root.AddCommand(proveCommand(), routeCommand(), showCommand(), reachCommand())
	return root
}
