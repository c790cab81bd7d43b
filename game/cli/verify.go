package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"example.com/oncemore/game/internal/film"
	"example.com/oncemore/game/internal/plain"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/replay"
)

// verdict is one file's line of verify --json.
type verdict struct {
	File         string             `json:"file"`
	Status       string             `json:"status"`
	Error        string             `json:"error,omitempty"`
	Divergence   *replay.Divergence `json:"divergence,omitempty"`
	Ticks        *int               `json:"ticks,omitempty"`
	Hash         string             `json:"hash,omitempty"`
	Outcome      *replay.Outcome    `json:"outcome,omitempty"`
	Edited       *bool              `json:"edited,omitempty"`
	StillCrashes *bool              `json:"still_crashes,omitempty"`
	// With --latest.
	Recorded  *replay.Outcome `json:"recorded,omitempty"`
	Expected  *replay.Ending  `json:"expected,omitempty"`
	Soon      *replay.Outcome `json:"soon,omitempty"`
	StoppedAt string          `json:"stopped_at,omitempty"`

	Remarks []string `json:"remarks,omitempty"`

	exit   status
	detail string // printed after the status when the output is not JSON
}

func invalid(path string, err error) verdict {
	return verdict{File: path, Status: "invalid", Error: err.Error(), exit: unusable}
}

func verifyCommand() *cobra.Command {
	var asJSON, latest bool
	var level string
	cmd := &cobra.Command{
		Use:   "verify [--json] [--latest [--level FILE]] PATH...",
		Short: "Simulate replays again, and check that they are exact",
		Long: `Simulate each replay again, or every .json file under a folder, and hold each tick against its checks.

With --latest, run the inputs on today's level, tuning and rules, and say whether the ending is
the same: the recorded one, or the one that the file states under "expect".

The exit status is 0 if all are exact or the same, 2 if any file is unusable, and otherwise 1.`,
		Example: "  oncemore verify replays/demos\n  oncemore verify --latest report.json",
		Args:    takes("replays or folders", true),
		RunE: func(cmd *cobra.Command, args []string) error {
			work := verify
			if latest {
				verifier, err := newLatestVerifier(cmd, level)
				if err != nil {
					return err
				}
				work = verifier.verify
			} else if level != "" {
				return misuse(cmd, errors.New("--level goes with --latest: without it, a replay plays on its own level"))
			}
			files := replayFiles(args)
			p := verdictPrinter{cmd: cmd, asJSON: asJSON, counts: map[string]int{}}
			batch[verdict]{work, invalid, p.add}.run(cmd, files)
			return p.finish(len(files))
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object for each file")
	cmd.Flags().BoolVar(&latest, "latest", false, "use today's level, tuning and rules, and compare the ending")
	cmd.Flags().StringVar(&level, "level", "", "with --latest, the level `file` or shipped name to use")
	return cmd
}

func verify(path string, r *world.Replay) (verdict, error) {
	result, err := world.Game().Verify(r)
	if err != nil {
		return verdict{}, err
	}
	v := verdict{
		File: path, Status: "exact", Divergence: result.Divergence,
		Ticks: &result.Outcome.Tick, Hash: result.Hash.String(), Outcome: &result.Outcome,
		detail: plain.Outcome(result.Outcome) + ", hash " + result.Hash.String(),
	}
	if result.Edited || !result.Exact() {
		v.Edited = &result.Edited
	}
	if result.Edited && result.Exact() {
		v.Remarks = []string{"the file was edited after recording, in a way that changes no tick"}
	}
	if r.Outcome.Kind == replay.Crash {
		v.describeCrash(r, result.Outcome)
	}
	if !result.Exact() {
		v.Status, v.exit, v.detail = "diverged", differs, plain.Divergence(result)+differences(result.Divergence.Fields)+
			"\n  recorded: "+plain.Outcome(r.Outcome)+"\n  replayed: "+plain.Outcome(result.Outcome)
	}
	return v, nil
}

func (v *verdict) describeCrash(r *world.Replay, replayed replay.Outcome) {
	v.detail = plain.Outcome(r.Outcome)
	switch r.Outcome.In {
	case replay.InStep:
		v.StillCrashes = new(replayed.Kind == replay.Crash)
	case replay.InDraw:
		v.StillCrashes = new(drawingPanics(r))
	default:
		v.detail += "; that is outside the simulation, so verify cannot say whether it still crashes"
		return
	}
	switch {
	case *v.StillCrashes:
		v.detail += "; it still crashes"
	case r.Outcome.In == replay.InDraw:
		v.detail += "; drawing its world with no display does not crash"
	default:
		v.detail += "; it no longer crashes"
	}
}

func drawingPanics(r *world.Replay) bool {
	f, err := film.New(r)
	return err == nil && f.Panic() != nil
}

func differences(fields []replay.Difference) string {
	if len(fields) == 0 {
		return "\n  no named field differs at the next stored state"
	}
	var text strings.Builder
	for _, d := range fields {
		text.WriteString("\n  " + plain.Text(fmt.Sprintf("%.60s at tick %d: recorded %.60s, replayed %s", d.Name, d.Tick, d.Recorded, d.Replayed)))
	}
	return text.String()
}

// verdictPrinter prints verdicts, and counts them.
type verdictPrinter struct {
	cmd    *cobra.Command
	asJSON bool
	counts map[string]int
	worst  status
}

func (p *verdictPrinter) add(v verdict) {
	p.counts[v.Status]++
	p.worst = max(p.worst, v.exit)
	for _, remark := range v.Remarks {
		v.detail += "\n  " + remark
	}
	switch {
	case p.asJSON:
		printJSON(p.cmd.OutOrStdout(), v)
	case v.exit == unusable:
		fmt.Fprintf(p.cmd.ErrOrStderr(), "%s: invalid: %s\n", plain.Text(v.File), plain.Text(v.Error))
	case v.Divergence != nil:
		fmt.Fprintf(p.cmd.OutOrStdout(), "%s: %s %s\n", plain.Text(v.File), v.Status, v.detail)
	default:
		fmt.Fprintf(p.cmd.OutOrStdout(), "%s: %s: %s\n", plain.Text(v.File), v.Status, v.detail)
	}
}

func (p *verdictPrinter) finish(files int) error {
	if files > 1 && !p.asJSON {
		p.printCounts(p.cmd.OutOrStdout(), files)
	}
	return p.worst
}

func (p *verdictPrinter) printCounts(to io.Writer, files int) {
	var parts []string
	for _, name := range []string{"exact", "same", "diverged", "changed", "invalid"} {
		if n := p.counts[name]; n > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", n, name))
		}
	}
	fmt.Fprintf(to, "%d files: %s\n", files, strings.Join(parts, ", "))
}
