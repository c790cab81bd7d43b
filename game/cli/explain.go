package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/coach"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/reports/command"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/report"
	"example.com/oncemore/replay"
)

// usualSearch is about how many steps a search takes if it finds nothing, for the progress bar.
const usualSearch = 2_000_000

var errNoDeath = errors.New("the attempt does not end in a death, so there is nothing to explain")

// explanation is the output of explain --json.
type explanation struct {
	File       string         `json:"file"`
	Status     explainStatus  `json:"status,omitempty"` // Only among several reports.
	Outcome    replay.Outcome `json:"outcome"`
	NearMisses []string       `json:"near_misses"`
	Fix        *fix           `json:"fix"`
	Self       *selfAdvice    `json:"self,omitempty"`
}

type selfAdvice struct {
	Verdict coach.Verdict `json:"verdict"`
	Use     route.Use     `json:"use,omitempty"`
	Kept    *int          `json:"kept,omitempty"` // Only for taking back.
	Place   level.Cell    `json:"place"`
	Hint    string        `json:"hint"`
	Reason  string        `json:"reason"`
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
		Use:   "explain PATH|LINK... [--json] [-o FILE]",
		Short: "Name the cause of a death, and a small change that gets on past it",
		Long: `Name the cause of a death and its near misses. Search for a small change of input, and for the rest
of the way from there to a firm footing further on; failing that, for a change that stops short.
In a level with earlier selves, the advice may be to keep the death, to fall elsewhere on purpose,
or to take a self back. Given several reports, a folder or a zip, explain each death.

The exit status is 2 if any file is unusable or none is a death, 1 if any death gets no advice, and otherwise 0.`,
		Example: "  oncemore explain report.json -o survives.json\n  oncemore explain reports.zip --json",
		Args:    command.Takes("replays or folders", true),
		RunE: func(cmd *cobra.Command, args []string) error {
			files := a.Finder.Find(args, cmd.InOrStdin())
			if err := out.Check(cmd, report.Names(files)...); err != nil {
				return err
			}
			lists := command.ListsOf(files)
			if len(files) == 1 {
				all := files[0].Reports()
				reports, skipped := report.Separate(all)
				if len(reports) <= 1 {
					return explainOne(a, cmd, reports, skipped, &out, asJSON)
				}
				lists[0] = func() []report.Report { return all } // Standard input cannot be listed twice.
			}
			if out.Path != "" {
				return command.Misuse(cmd, errors.New("-o writes the fix of one report, and there are several: name one"))
			}
			return explainMany(a, cmd, lists, asJSON)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object for each report")
	out.AddFlag(cmd, "write the surviving replay to this `file`")
	return cmd
}

// explainOne judges an attempt as this build plays it.
func explainOne(a app, cmd *cobra.Command, reports, skipped []report.Report, out *command.Output, asJSON bool) error {
	name, r, err := command.ReadLone(cmd, reports, skipped, a.Read)
	if err != nil {
		return err
	}
	opened, err := a.Open(cmd, r)
	if err == nil && opened.Result.Outcome.Kind != replay.Death {
		err = errNoDeath
	}
	if err != nil {
		return command.About(name, err)
	}
	command.WarnOfDivergence(cmd, name, r, opened.Result, asItPlaysNow)
	found, err := command.Simulate(a, cmd, usualSearch, replay.Outcome{}, coaching(opened))
	if err != nil {
		return command.About(name, err)
	}
	if found.Fix != nil && out.Path != "" {
		if err := writeSurvivor(a, cmd, out, r, found.Fix); err != nil {
			return err
		}
	} else if found.Self != nil && out.Path != "" {
		fmt.Fprintln(cmd.ErrOrStderr(), "nothing is written: the advice is not a change of input")
	}
	newExplanation(name, opened.Result.Outcome, found).print(out.Words(cmd), asJSON)
	if !found.HasAdvice() {
		return command.Differs
	}
	return nil
}

const asItPlaysNow = "explaining it as it plays now"

// coaching returns the coach's search, as work to simulate.
func coaching(opened *world.Opened) func(*replay.Game[world.Setup, *world.World]) (coach.Explanation, error) {
	return func(g *replay.Game[world.Setup, *world.World]) (coach.Explanation, error) {
		return coach.Explain(opened.Playback, opened.Replay, g.BeforeStep), nil
	}
}

func newExplanation(name string, outcome replay.Outcome, found coach.Explanation) explanation {
	e := explanation{File: name, Outcome: outcome, NearMisses: []string{}}
	for _, miss := range found.Misses {
		e.NearMisses = append(e.NearMisses, miss.Exact)
	}
	if f := found.Fix; f != nil {
		e.Fix = &fix{f.Advice.Exact, f.Reach, f.Tick, f.Advice.Hint, f.Then, f.Window, f.End}
	}
	if s := found.Self; s != nil {
		e.Self = &selfAdvice{s.Verdict, s.Use, nil, s.Place, s.Hint(), s.Reason()}
		if s.Verdict == coach.TakeBack {
			e.Self.Kept = &s.Kept
		}
	}
	return e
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

func (e explanation) print(to io.Writer, asJSON bool) {
	if asJSON {
		command.PrintJSON(to, e)
		return
	}
	fmt.Fprintf(to, "%s: %s\n", plain.Text(e.File), plain.Outcome(e.Outcome))
	for _, miss := range e.NearMisses {
		fmt.Fprintf(to, "near miss: %s.\n", miss)
	}
	if e.Status == noDeath {
		fmt.Fprintln(to, "no death: there is nothing to explain.")
		return
	}
	if e.Fix != nil {
		e.Fix.print(to)
	}
	if s := e.Self; s != nil {
		fmt.Fprintf(to, "self: %s. %s. The place is %v.\n", s.Hint, s.Reason, s.Place)
	} else if e.Fix == nil {
		fmt.Fprintln(to, "no fix: no change of input was found that survives this death.")
	}
}

func (f *fix) print(to io.Writer) {
	fmt.Fprintf(to, "fix: %s. That %s; the change is at tick %d.\n", f.Advice, f.Reach.Words(), f.Tick)
	window := plain.Count(f.Window, "tick")
	if f.Window == coach.WideWindow {
		window += " or more"
	} else if f.Window < coach.HumanWindow {
		window += ", which is very tight"
	}
	fmt.Fprintf(to, "hint: %s. Its window is %s, and the run ends at %v.\n", wholeHint(f.Hint, f.Then), window, f.End)
}

func wholeHint(hint, then string) string {
	if then == "" {
		return hint
	}
	return hint + ", then " + then
}
