package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.com/oncemore/game/internal/coach"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/command"
	"example.com/oncemore/internal/plain"
	"example.com/oncemore/replay"
)

// usualSearch is about the ticks of a search that finds nothing, for its bar.
const usualSearch = 1_000_000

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

func explainCommand(a app) *cobra.Command {
	var asJSON bool
	var out command.Output
	cmd := &cobra.Command{
		Use:   "explain FILE|LINK [--json] [-o FILE]",
		Short: "Name the cause of a death, and the smallest change that survives it",
		Long: `Name the cause of a death and its near misses, and search the nearby inputs for the smallest change
that survives: one that reaches the goal, or is alive 60 ticks after the death having stood on ground.

The exit status is 1 if no such change is found.`,
		Example: "  oncemore explain report.json -o survives.json",
		Args:    command.Takes("one replay", false),
		RunE: func(cmd *cobra.Command, args []string) error {
			name, r, err := a.One(cmd, args[0], &out)
			if err != nil {
				return err
			}
			e, found, err := explain(a, cmd, name, r)
			if err != nil {
				return command.About(name, err)
			}
			if found != nil && out.Path != "" {
				if err := writeSurvivor(a, cmd, &out, r, found); err != nil {
					return err
				}
			}
			if asJSON {
				command.PrintJSON(out.Words(cmd), e)
			} else {
				e.print(out.Words(cmd))
			}
			if found == nil {
				return command.Differs
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object")
	out.AddFlag(cmd, "write the surviving replay to this `file`")
	return cmd
}

// explain judges the attempt as this build plays it.
func explain(a app, cmd *cobra.Command, name string, r *world.Replay) (explanation, *coach.Fix, error) {
	opened, err := a.Open(cmd, r)
	if err != nil {
		return explanation{}, nil, err
	}
	if opened.Result.Outcome.Kind != replay.Death {
		return explanation{}, nil, errors.New("the attempt does not end in a death, so there is nothing to explain")
	}
	if !opened.Result.Exact() {
		fmt.Fprintf(cmd.ErrOrStderr(), "%s: diverged %s; explaining it as it plays now\n", plain.Text(name), plain.Divergence(r, opened.Result))
	}
	found, err := command.Simulate(a, cmd, usualSearch, replay.Outcome{}, func(g *replay.Game[world.Setup, *world.World]) (coach.Report, error) {
		return coach.Explain(opened.Playback, r.Frames, g.BeforeStep), nil
	})
	e := explanation{File: name, Outcome: opened.Result.Outcome, NearMisses: append([]string{}, found.Misses...)}
	if found.Fix != nil {
		e.Fix = &fix{found.Fix.Advice, found.Fix.Reach, found.Fix.Tick}
	}
	return e, found.Fix, err
}

func writeSurvivor(a app, cmd *cobra.Command, out *command.Output, r *world.Replay, found *coach.Fix) error {
	frames := found.Apply(r.Frames)
	survivor, err := command.Simulate(a, cmd, len(frames), replay.Outcome{}, func(g *replay.Game[world.Setup, *world.World]) (*world.Replay, error) {
		return g.Rerun(r, frames)
	})
	if err != nil {
		return err
	}
	return a.WriteReplay(cmd, out, survivor)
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
