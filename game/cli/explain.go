package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.com/oncemore/game/internal/coach"
	"example.com/oncemore/game/internal/plain"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/replay"
)

// explanation is the output of explain --json.
type explanation struct {
	File       string         `json:"file"`
	Outcome    replay.Outcome `json:"outcome"`
	NearMisses []string       `json:"near_misses"`
	Fix        *fix           `json:"fix"`
}

type fix struct {
	Advice string      `json:"advice"`
	Reach  coach.Reach `json:"reach"`
	Tick   int         `json:"tick"` // the first tick whose input is changed
}

func explainCommand() *cobra.Command {
	var asJSON bool
	var out output
	cmd := &cobra.Command{
		Use:   "explain FILE [--json] [-o FILE]",
		Short: "Name the cause of a death, and the smallest change that survives it",
		Long: `Name the cause of a death and its near misses, and search the nearby inputs for the smallest change
that survives: one that reaches the goal, or is alive 60 ticks after the death having stood on ground.

The exit status is 1 if no such change is found.`,
		Example: "  oncemore explain report.json -o survives.json",
		Args:    takes("one replay", false),
		RunE: func(cmd *cobra.Command, args []string) error {
			r, err := out.source(cmd, args[0])
			if err != nil {
				return err
			}
			e, survivor, err := explain(cmd, args[0], r)
			if err != nil {
				return about(args[0], err)
			}
			if survivor != nil && out.path != "" {
				if err := out.writeReplay(cmd, survivor); err != nil {
					return err
				}
			}
			if asJSON {
				printJSON(out.words(cmd), e)
			} else {
				e.print(out.words(cmd))
			}
			if survivor == nil {
				return differs
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object")
	out.addFlag(cmd, "write the surviving replay to this `file`")
	return cmd
}

func explain(cmd *cobra.Command, path string, r *world.Replay) (e explanation, survivor *world.Replay, err error) {
	result, err := world.Game().Verify(r)
	if err != nil {
		return e, nil, err
	}
	if !result.Exact() {
		fmt.Fprintf(cmd.ErrOrStderr(), "%s: diverged %s; explaining it as it plays now\n", plain.Text(path), plain.Divergence(result))
	}
	report, err := coach.Explain(r)
	if err != nil {
		return e, nil, err
	}
	e = explanation{File: path, Outcome: result.Outcome, NearMisses: append([]string{}, report.Misses...)}
	if report.Fix == nil {
		return e, nil, nil
	}
	e.Fix = &fix{report.Fix.Advice, report.Fix.Reach, report.Fix.Tick}
	survivor, err = world.Game().Rerun(r, report.Fix.Apply(r.Frames))
	return e, survivor, err
}

func (e explanation) print(to io.Writer) {
	fmt.Fprintf(to, "%s: %s\n", plain.Text(e.File), plain.Outcome(e.Outcome))
	for _, miss := range e.NearMisses {
		fmt.Fprintf(to, "near miss: %s.\n", miss)
	}
	if e.Fix == nil {
		fmt.Fprintln(to, "no fix: no small change of input survives this death.")
		return
	}
	fmt.Fprintf(to, "fix: %s. That %s; the change is at tick %d.\n", e.Fix.Advice, e.Fix.Reach.Words(), e.Fix.Tick)
}
