package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/coach"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/reports/command"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/replay"
)

// usualSearch is about how many steps a search takes if it finds nothing, for the progress bar.
const usualSearch = 2_000_000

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
	Hint   string      `json:"hint"`
	Then   string      `json:"then,omitempty"`
	Window int         `json:"window"`
	End    level.Cell  `json:"end"`
}

func explainCommand(a app) *cobra.Command {
	var asJSON bool
	var out command.Output
	cmd := &cobra.Command{
		Use:   "explain FILE|LINK [--json] [-o FILE]",
		Short: "Name the cause of a death, and a small change that gets on past it",
		Long: `Name the cause of a death and its near misses. Search for a small change of input, and for the rest
of the way from there to a firm footing further on; failing that, for a change that stops short.

The exit status is 1 if neither is found.`,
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
	command.WarnOfDivergence(cmd, name, r, opened.Result, "explaining it as it plays now")
	found, err := command.Simulate(a, cmd, usualSearch, replay.Outcome{}, func(g *replay.Game[world.Setup, *world.World]) (coach.Explanation, error) {
		return coach.Explain(opened.Playback, r.Frames, g.BeforeStep), nil
	})
	e := explanation{File: name, Outcome: opened.Result.Outcome, NearMisses: []string{}}
	for _, miss := range found.Misses {
		e.NearMisses = append(e.NearMisses, miss.Exact)
	}
	if f := found.Fix; f != nil {
		e.Fix = &fix{f.Advice.Exact, f.Reach, f.Tick, f.Advice.Hint, f.Then, f.Window, f.End}
	}
	return e, found.Fix, err
}

func writeSurvivor(a app, cmd *cobra.Command, out *command.Output, r *world.Replay, found *coach.Fix) error {
	frames := found.Apply(r.Frames)
	survivor, err := command.Simulate(a, cmd, len(frames), replay.Outcome{}, func(g *replay.Game[world.Setup, *world.World]) (*world.Replay, error) {
		return g.WithRules(r.Build.Rules).Run(r.Setup, r.Seed, frames)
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
		fmt.Fprintln(to, "no fix: no change of input was found that survives this death.")
		return
	}
	fmt.Fprintf(to, "fix: %s. That %s; the change is at tick %d.\n", e.Fix.Advice, e.Fix.Reach.Words(), e.Fix.Tick)
	hint, window := e.Fix.Hint, plain.Count(e.Fix.Window, "tick")
	if e.Fix.Then != "" {
		hint += ", then " + e.Fix.Then
	}
	if e.Fix.Window == coach.WideWindow {
		window += " or more"
	} else if e.Fix.Window < coach.HumanWindow {
		window += ", which is very tight"
	}
	fmt.Fprintf(to, "hint: %s. Its window is %s, and the run ends at %v.\n", hint, window, e.Fix.End)
}
