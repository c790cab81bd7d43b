package command

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/replay"
)

// verdict is one report's line of verify --json.
type verdict struct {
	File         string          `json:"file"`
	Status       string          `json:"status"`
	Error        string          `json:"error,omitempty"`
	Divergence   *divergence     `json:"divergence,omitempty"`
	Ticks        *int            `json:"ticks,omitempty"`
	Hash         string          `json:"hash,omitempty"`
	Outcome      *replay.Outcome `json:"outcome,omitempty"`
	Edited       *bool           `json:"edited,omitempty"`
	StillCrashes *bool           `json:"still_crashes,omitempty"`
	StillHangs   *bool           `json:"still_hangs,omitempty"`
	// With --latest.
	Recorded  *replay.Outcome `json:"recorded,omitempty"`
	Expected  *replay.Ending  `json:"expected,omitempty"`
	Soon      *replay.Outcome `json:"soon,omitempty"`
	StoppedAt string          `json:"stopped_at,omitempty"`

	Remarks []string `json:"remarks,omitempty"`

	exit   Status
	detail string // Printed after the status, unless the output is JSON.
}

type divergence struct {
	Tick     *int                `json:"tick,omitempty"` // Nil for a link, which has no check for each tick.
	Fields   []replay.Difference `json:"fields"`
	Evidence *replay.Evidence    `json:"evidence,omitempty"` // Nil for a file that was edited.
}

const statusSkipped = "skipped"

func invalid(name string, err error) verdict {
	return verdict{File: name, Status: "invalid", Error: err.Error(), exit: Unusable}
}

func skipped(name, why string) verdict {
	return verdict{File: name, Status: statusSkipped, Error: why, detail: why}
}

// verdictPrinter prints verdicts, and counts them.
type verdictPrinter struct {
	cmd         *cobra.Command
	asJSON      bool
	listSkipped bool

	counts map[string]int
	worst  Status
}

func (p *verdictPrinter) add(v verdict) {
	p.counts[v.Status]++
	p.worst = max(p.worst, v.exit)
	if v.Outcome != nil && v.Outcome.Hung() && len(v.Outcome.Stack) > 0 {
		v.detail += "\n  stuck in " + plain.Text(v.Outcome.Stack[0])
	}
	for _, remark := range v.Remarks {
		v.detail += "\n  " + remark
	}
	switch {
	case v.Status == statusSkipped && !p.listSkipped:
	case p.asJSON:
		PrintJSON(p.cmd.OutOrStdout(), v)
	case v.exit == Unusable:
		fmt.Fprintf(p.cmd.ErrOrStderr(), "%s: invalid: %s\n", plain.Text(v.File), plain.Text(v.Error))
	case v.Divergence != nil:
		fmt.Fprintf(p.cmd.OutOrStdout(), "%s: %s %s\n", plain.Text(v.File), v.Status, v.detail)
	default:
		fmt.Fprintf(p.cmd.OutOrStdout(), "%s: %s: %s\n", plain.Text(v.File), v.Status, v.detail)
	}
}

// finish prints the counts, and returns the exit status.
func (p *verdictPrinter) finish() Status {
	var parts []string
	files := 0
	for _, status := range []string{"exact", "same", "diverged", "changed", "invalid", statusSkipped} {
		if n := p.counts[status]; n > 0 {
			parts, files = append(parts, fmt.Sprintf("%d %s", n, status)), files+n
		}
	}
	counts, unlisted := fmt.Sprintf("%d files: %s", files, strings.Join(parts, ", ")), p.counts[statusSkipped] > 0 && !p.listSkipped
	if unlisted {
		counts += " (--skipped lists them)"
	}
	if !p.asJSON && files > 1 {
		fmt.Fprintln(p.cmd.OutOrStdout(), counts)
	} else if unlisted {
		fmt.Fprintln(p.cmd.ErrOrStderr(), counts)
	}
	return p.worst
}
