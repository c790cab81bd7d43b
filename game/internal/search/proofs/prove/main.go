// Prove makes and stores the runs that show a shipped level to be fair: its demo, and
// wins with its cog, from each checkpoint, for each medal and under each seed. See docs/level-design.md.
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
	var p prover
	root := &cobra.Command{
		Use:               "prove NAME",
		Short:             "Store the runs of a shipped level. One that still wins is kept, and the others are searched for.",
		Args:              cobra.ExactArgs(1),
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
		RunE: func(cmd *cobra.Command, args []string) error {
			p.out = cmd.OutOrStdout()
			return p.prove(args[0])
		},
	}
	flags := root.Flags()
	flags.BoolVar(&p.afresh, "afresh", false, "keep none of the stored runs")
	flags.BoolVar(&p.noDash, "no-dash", false, "search for a demo without the dash")
	flags.BoolVar(&p.noMedals, "no-medals", false, "leave the medals and the seeds, which take longest, for later")
	flags.IntVar(&p.passes, "passes", 6, "take the steadiest run of so many searches")
	flags.StringVar(&p.script, "script", "", "take the demo from the input lines in this `file`; a line with only | ends a life, and a last life that is left out is searched for")
	flags.StringVar(&p.cogScript, "cog-script", "", "take the cog run from this `file`, in the same way")
	root.AddCommand(reachCommand(), dailyCommand())
	return root
}
