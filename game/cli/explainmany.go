package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"example.com/oncemore/game/internal/search/coach"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/reports/command"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/replay"
)

// explainStatus is what has come of one report among several.
type explainStatus string

const (
	fixFound    explainStatus = "fixed"
	selfAdvised explainStatus = "advised" // There is no fix, but advice about the earlier selves.
	noFix       explainStatus = "no fix"
	noDeath     explainStatus = "no death"
	invalidFile explainStatus = "invalid"
	skippedFile explainStatus = "skipped"
)

// explained is the result of one report among several.
type explained struct {
	explanation
	problem    error
	divergence string // A warning, or "".
}

func explainMany(a app, cmd *cobra.Command, lists []command.List, asJSON bool) error {
	counts, files := map[explainStatus]int{}, 0
	batch := command.Batch[world.Setup, explained]{
		Read: a.Read,
		Work: func(j command.Job[world.Setup]) (explained, error) { return explainJob(a, j) },
		Failed: func(name string, err error) explained {
			return explained{explanation: explanation{File: name, Status: invalidFile}, problem: err}
		},
		Skipped: func(string, string) explained { return explained{explanation: explanation{Status: skippedFile}} },
		Emit: func(e explained) {
			counts[e.Status]++
			files++
			e.emit(cmd, asJSON)
		},
	}
	batch.Run(cmd, lists)

	var parts []string
	for _, status := range [...]explainStatus{fixFound, selfAdvised, noFix, noDeath, invalidFile, skippedFile} {
		if counts[status] > 0 {
			parts = append(parts, fmt.Sprint(counts[status], " ", status))
		}
	}
	total := fmt.Sprintf("%d files: %s", files, strings.Join(parts, ", "))
	if counts[skippedFile] > 0 {
		total += " (verify --skipped lists them)"
	}
	if !asJSON {
		fmt.Fprintln(cmd.OutOrStdout(), total)
	} else if counts[skippedFile] > 0 {
		fmt.Fprintln(cmd.ErrOrStderr(), total)
	}
	switch {
	case counts[invalidFile] > 0:
		return command.Unusable
	case counts[noFix] > 0:
		return command.Differs
	case counts[fixFound]+counts[selfAdvised] == 0:
		return errors.New("no attempt ends in a death, so there is nothing to explain")
	default:
		return nil
	}
}

func explainJob(a app, j command.Job[world.Setup]) (e explained, _ error) {
	j.Options.TryHang = false // A hang is no death, whether or not it happens again.
	opened, err := simulate.Open(j.Context, a.Game, j.Replay, j.Options)
	if err != nil {
		return e, err
	}
	found, status := coach.Explanation{}, noDeath
	if opened.Result.Outcome.Kind == replay.Death {
		found, err = simulate.Do(j.Context, a.Game, simulate.Options{OnHang: j.Options.OnHang}, coaching(opened))
		status, e.divergence = noFix, command.DescribeDivergence(j.Source.Name, j.Replay, opened.Result, asItPlaysNow)
	}
	if found.Fix != nil {
		status = fixFound
	} else if found.Self != nil {
		status = selfAdvised
	}
	e.explanation = newExplanation(j.Source.Name, opened.Result.Outcome, found)
	e.Status = status
	return e, err
}

func (e explained) emit(cmd *cobra.Command, asJSON bool) {
	fmt.Fprint(cmd.ErrOrStderr(), e.divergence)
	switch {
	case e.Status == skippedFile:
	case e.problem == nil:
		e.print(cmd.OutOrStdout(), asJSON)
		if !asJSON {
			fmt.Fprintln(cmd.OutOrStdout())
		}
	case asJSON:
		command.PrintJSON(cmd.OutOrStdout(), struct {
			File   string        `json:"file"`
			Status explainStatus `json:"status"`
			Error  string        `json:"error"`
		}{e.File, e.Status, e.problem.Error()})
	default:
		fmt.Fprintf(cmd.ErrOrStderr(), "%s: %s: %s\n", plain.Text(e.File), e.Status, plain.Text(e.problem.Error()))
	}
}
