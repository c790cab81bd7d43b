package command

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/report"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/internal/reports/triage"
	"example.com/oncemore/replay"
)

// tableRows is how many groups are printed. The page has them all.
const tableRows = 10

func (a App[S, W]) triage() *cobra.Command {
	var out Output
	var base BaseFlag
	cmd := &cobra.Command{
		Use:     "triage DIR|FILE|LINK... -o OUT.html [--base URL]",
		Short:   "Sort a folder of reports onto one page, with what to fix first at the top",
		Long:    "Verify every report in a folder or a zip, and write one page: the crashes, the deaths by cause and place, and the\nfiles that diverge, do not open or were skipped. Several files of one attempt count once, with the latest note.",
		Example: a.examples("triage reports -o reports.html", "triage reports.zip -o reports.html --base http://localhost:8080/"),
		Args:    Takes("folders or reports", true),
		RunE: func(cmd *cobra.Command, args []string) error {
			files := a.Finder.Find(args, cmd.InOrStdin())
			if err := out.Check(cmd, inputsBesidesPages(files)...); err != nil {
				return err
			}
			findings, err := a.findings(cmd, files, string(base))
			if err != nil {
				return err
			}
			if err := nothingIn(args, findings); err != nil {
				return err
			}
			page, err := findings.Page(filepath.Base(cmp.Or(titleOf(args), "reports")))
			if err != nil {
				return err
			}
			if err := out.Write(cmd, page); err != nil {
				return err
			}
			return printGroups(out.Words(cmd), findings, out.Path)
		},
	}
	out.AddFlag(cmd, "the HTML `file` to write")
	cmd.Flags().Var(&base, "base", "where the web build is served, for a link to watch each report")
	Require(cmd, "output")
	if a.Levels.Draw != nil {
		cmd.Long += "\n\nLevels and their stretches are ranked by deaths, each on its map. The coach tries a few deaths of each group, and\nsays whether its move was merely missed or is too tight to be fair."
	}
	return cmd
}

// inputsBesidesPages leaves out HTML files, so that a page can replace an older one in the folder that it summarises.
func inputsBesidesPages(files []report.File) []string {
	return slices.DeleteFunc(report.Names(files), func(name string) bool { return strings.HasPrefix(strings.ToLower(filepath.Ext(name)), ".htm") })
}

func titleOf(args []string) string {
	if _, err := os.Stat(args[0]); err != nil || len(args) > 1 {
		return ""
	}
	return args[0]
}

// nothingIn returns an error if the only argument gave no report at all, since a page would then be of no use.
func nothingIn(args []string, c *triage.Findings) error {
	if len(args) > 1 || c.Grouped+len(c.Diverged) > 0 || len(c.Unreadable) != 1 {
		return nil
	}
	if problem := c.Unreadable[0]; problem.Name == args[0] || report.IsLink(args[0]) {
		return About(problem.Name, errors.New(problem.Why))
	}
	return nil
}

func (a App[S, W]) findings(cmd *cobra.Command, files []report.File, base string) (*triage.Findings, error) {
	summary := triage.New(a.Levels)
	examine := func(j Job[S]) (triage.Entry[S], error) { return a.examine(j, base) }
	b := Batch[S, triage.Entry[S]]{Read: a.Read, Work: examine, Failed: triage.Unreadable[S], Skipped: triage.Skipped[S], Emit: summary.Add}
	b.Run(cmd, ListsOf(files))

	p := startProgress(cmd, 1)
	defer p.stop()
	advance := p.follow(fullScale)
	return summary.Finish(triage.Study[S, W]{
		Context: cmd.Context(), Game: a.Game, Read: a.Read, Progress: func(share float64) { advance(int(share * fullScale)) },
	})
}

func (a App[S, W]) examine(j Job[S], base string) (triage.Entry[S], error) {
	type examined struct {
		triage.Entry[S]
		opened *replay.Opened[S, W]
	}
	e, err := simulate.Do(j.Context, a.Game, j.Options.For(j.Replay.Outcome), func(g *replay.Game[S, W]) (e examined, err error) {
		e.Entry, e.opened, err = a.Levels.Examine(g, j.Source, j.Replay)
		return e, err
	})
	if err != nil {
		return e.Entry, err
	}
	if base != "" {
		e.Link, _ = report.MakeLink(a.Game, a.Finder.Links, base, j.Replay) // A replay that is too long gets no link.
	}
	if e.opened.Result.Exact() {
		e.Now = a.recurrence(e.opened, j)
	}
	return e.Entry, nil
}

// recurrence says whether a recorded crash still happens. It is "" if there is none, or it was not tried.
func (a App[S, W]) recurrence(opened *replay.Opened[S, W], j Job[S]) string {
	switch recorded := j.Replay.Outcome; {
	case recorded.Hung() && !j.Options.TryHang:
		return ""
	case recorded.In == replay.InStep:
		return plain.Recurrence(recorded, opened.Result.Outcome)
	case a.redraws(recorded):
		now, untried := a.redraw(opened, j)
		if untried != nil {
			return ""
		}
		if now.Kind != replay.Crash { // The crash may have been in a menu, which is not drawn.
			return "its world draws"
		}
		return plain.Recurrence(recorded, now)
	default:
		return ""
	}
}

func printGroups(to io.Writer, c *triage.Findings, page string) error {
	table := tabwriter.NewWriter(to, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "reports\tending\tlevel\tplace\tsample")
	for _, g := range c.Groups[:min(tableRows, len(c.Groups))] {
		ending := strings.TrimSpace(fmt.Sprintf("%s %.48s", g.Kind, g.What))
		sample := g.Sample()
		if remark := cmp.Or(sample.Now, string(g.Verdict)); remark != "" {
			ending += " (" + remark + ")"
		}
		level := "any"
		if g.Level != nil {
			level = cmp.Or(g.Level.Title(32), level)
		}
		fmt.Fprintf(table, "%d\t%s\t%s\t%s\t%s\n", len(g.Members), plain.Text(ending), plain.Text(level), plain.Text(g.Place()), plain.Text(sample.Name))
	}
	fmt.Fprintf(table, "%s: %s in %s, %d diverged, %d unreadable", plain.Text(page),
		plain.Count(c.Grouped, "report"), plain.Count(len(c.Groups), "group"), len(c.Diverged), len(c.Unreadable))
	if len(c.Skipped) > 0 {
		fmt.Fprintf(table, ", %d skipped", len(c.Skipped))
	}
	if c.Copies > 0 {
		fmt.Fprintf(table, ", %s", c.CopiesInWords())
	}
	fmt.Fprintln(table)
	if c.Unrepeatable {
		fmt.Fprintln(table, plain.Unrepeatable)
	}
	return table.Flush()
}
