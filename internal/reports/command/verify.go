package command

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/replay"
)

func (a App[S, W]) verify() *cobra.Command {
	printer := verdictPrinter{counts: map[string]int{}}
	today := latest[S, W]{app: a}
	var onLatest bool
	var level string
	cmd := &cobra.Command{
		Use:   "verify [--json] [--latest [--level FILE] [--expect KIND]] PATH|LINK...",
		Short: "Simulate replays again, and check that they are exact",
		Long: `Simulate each replay again, or every report in a folder or a zip, and compare each tick with its checks.

With --latest, run the inputs on today's level, tuning and rules, and say whether the ending is
the same: the recorded one, or the one given by --expect or by the file's "expect".

The exit status is 0 if all are exact or the same, 2 if any file is unusable, and otherwise 1.`,
		Example: a.examples("verify reports.zip", "verify --latest --expect stopped report.json"),
		Args:    Takes("replays or folders", true),
		RunE: func(cmd *cobra.Command, args []string) error {
			work := a.verifyExact
			switch {
			case onLatest:
				work = today.verify
			case level != "":
				return Misuse(cmd, errors.New("--level goes with --latest: without it, a replay plays on its own level"))
			case today.expect != "":
				return Misuse(cmd, errors.New("--expect goes with --latest: without it, a replay is compared with its own checks"))
			}
			if level != "" {
				setup, err := a.Level(cmd, level)
				if err != nil {
					return err
				}
				today.given = &setup
			}
			printer.cmd = cmd
			b := Batch[S, verdict]{Read: a.Read, Work: work, Failed: invalid, Skipped: skipped, Emit: printer.add}
			b.Run(cmd, ListsOf(a.Finder.Find(args, cmd.InOrStdin())))
			return printer.finish()
		},
	}
	cmd.Flags().BoolVar(&printer.asJSON, "json", false, "print one JSON object for each report")
	cmd.Flags().BoolVar(&printer.listSkipped, "skipped", false, "also list the files that are not reports, and why")
	cmd.Flags().BoolVar(&onLatest, "latest", false, "use today's level, tuning and rules, and compare the ending")
	cmd.Flags().StringVar(&level, "level", "", "with --latest, the level `file` or shipped name to use")
	cmd.Flags().Var(&today.expect, "expect", "with --latest, the ending to expect: death, goal, stopped or crash")
	if a.Usual != nil {
		cmd.Long = strings.Replace(cmd.Long, "today's level, tuning and rules", "today's rules", 1)
		cmd.Flag("latest").Usage = "use today's rules, and compare the ending"
		cmd.Flag("level").Usage = "with --latest, a `file` with the JSON of the setup to use"
	}
	return cmd
}

func (a App[S, W]) verifyExact(j Job[S]) (verdict, error) {
	r := j.Replay
	result, err := simulate.Verify(j.Context, a.Game, r, j.Options)
	if err != nil {
		return verdict{}, err
	}
	v := verdict{
		File: j.Source.Name, Status: "exact", Ticks: &result.Outcome.Tick, Hash: result.Hash.String(), Outcome: &result.Outcome,
		detail: plain.Outcome(result.Outcome) + ", hash " + result.Hash.String(),
	}
	if result.Edited || !result.Exact() {
		v.Edited = &result.Edited
	}
	if result.Edited && result.Exact() {
		v.Remarks = []string{"the file was edited after recording, in a way that changes no tick"}
	}
	if r.Outcome.Kind == replay.Crash {
		err = a.describeCrash(&v, j)
	}
	if !result.Exact() {
		describeDivergence(&v, r, result)
	} else if wasCutOff(r) {
		var opened *replay.Opened[S, W]
		opened, err = simulate.Open(j.Context, a.Game, r, j.Options)
		if err == nil {
			a.lookAhead(&v, j, opened)
		}
	}
	return v, err
}

// describeCrash says whether a recorded crash happens again.
func (a App[S, W]) describeCrash(v *verdict, j Job[S]) error {
	recorded := j.Replay.Outcome
	v.detail = plain.Outcome(recorded) + "; "
	switch {
	case recorded.In != replay.InStep && !a.redraws(recorded):
		v.detail += "that is outside the simulation, so verify cannot say whether it still happens"
	case recorded.Hung() && !j.Options.TryHang:
		v.detail += fmt.Sprintf("that tick was not tried, since %d reports have hung already", maxHangs)
	case recorded.In == replay.InStep:
		v.describeRecurrence(recorded, *v.Outcome)
	default:
		opened, err := simulate.Open(j.Context, a.Game, j.Replay, j.Options)
		if err != nil {
			return err
		}
		if now, err := a.redraw(opened, j); err != nil {
			v.detail += "verify cannot say whether it still happens: " + err.Error()
		} else {
			v.describeRecurrence(recorded, now)
		}
	}
	return nil
}

func (v *verdict) describeRecurrence(recorded, now replay.Outcome) {
	v.StillCrashes = new(now.Kind == replay.Crash)
	if recorded.Hung() {
		v.StillHangs = new(now.Hung())
	}
	if recorded.In == replay.InDraw && !*v.StillCrashes {
		v.detail += "drawing its world with no display does not crash"
	} else {
		v.detail += "it " + plain.Recurrence(recorded, now)
	}
}

// redraws reports whether recorded is a crash in the drawing, in a game that the commands can draw.
func (a App[S, W]) redraws(recorded replay.Outcome) bool {
	return recorded.In == replay.InDraw && a.Redraw != nil
}

// redraw draws the end of a replay. It returns the crash if there is one, and otherwise the
// outcome of the simulation. The error says why the drawing could not be tried.
func (a App[S, W]) redraw(opened *replay.Opened[S, W], j Job[S]) (replay.Outcome, error) {
	simulated := opened.Result.Outcome
	if simulated.Kind == replay.Crash { // There is no world to draw.
		return simulated, nil
	}
	opened.End()
	if err := opened.Playback.Err(); err != nil {
		return simulated, err
	}
	crash, err := simulate.Drawing(a.Game, opened, j.Options, func() error { return a.Redraw(opened) })
	return *cmp.Or(crash, &simulated), err
}

func describeDivergence[S any](v *verdict, r *replay.Replay[S], result replay.Result) {
	v.Status, v.exit, v.Divergence = "diverged", Differs, &divergence{Fields: result.Divergence.Fields}
	v.detail = plain.Divergence(r, result)
	if !result.Edited {
		v.Divergence.Evidence = &result.Evidence
	}
	if !r.IsBrief() {
		v.Divergence.Tick = &result.Divergence.Tick
		v.detail += plain.Differences(result.Divergence.Fields)
	}
	v.detail += "\n  recorded: " + plain.Outcome(r.Outcome) + "\n  replayed: " + plain.Outcome(result.Outcome)
}

// wasCutOff reports whether r was recovered after the game was killed during the attempt.
func wasCutOff[S any](r *replay.Replay[S]) bool {
	return r.Outcome.Kind == replay.Stopped && slices.Contains(r.Marks, recording.Recovered)
}

// lookAhead warns if the attempt ends soon after its inputs do. A recovered
// attempt stops just short of whatever froze the game.
func (a App[S, W]) lookAhead(v *verdict, j Job[S], now *replay.Opened[S, W]) {
	v.Soon = simulate.Soon(j.Context, a.Game, now, j.Options)
	if v.Soon != nil {
		v.Remarks = append(v.Remarks, "with its last input held on: "+plain.Outcome(*v.Soon))
	}
}
