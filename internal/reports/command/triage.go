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
		Short:   "Group a folder of reports by cause and place, on one page",
		Long:    "Verify every report in a folder or a zip, and write one page: the groups, and the files that diverge, do not open or were skipped.",
		Example: a.examples("triage reports -o reports.html", "triage reports.zip -o reports.html --base http://localhost:8080/"),
		Args:    Takes("folders or reports", true),
		RunE: func(cmd *cobra.Command, args []string) error {
			files := a.Finder.Find(args, cmd.InOrStdin())
			if err := out.Check(cmd, inputsBesidesPages(files)...); err != nil {
				return err
			}
			summary := triage.New(a.Levels)
			examine := func(j job[S]) (triage.Entry[S], error) { return a.examine(j, string(base)) }
			b := batch[S, triage.Entry[S]]{read: a.Read, work: examine, failed: triage.Unreadable[S], skipped: triage.Skipped[S], emit: summary.Add}
			b.run(cmd, files)
			if err := nothingIn(args, &summary.Contents); err != nil {
				return err
			}
			page, err := summary.Page(filepath.Base(cmp.Or(titleOf(args), "reports")))
			if err != nil {
				return err
			}
			if err := out.Write(cmd, page); err != nil {
				return err
			}
			return printGroups(out.Words(cmd), summary.Groups(), &summary.Contents, out.Path)
		},
	}
	out.AddFlag(cmd, "the HTML `file` to write")
	cmd.Flags().Var(&base, "base", "where the web build is served, for a link to watch each report")
	Require(cmd, "output")
	if a.Levels.Draw != nil {
		cmd.Long += " It has a death map of each level."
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
func nothingIn(args []string, c *triage.Contents) error {
	if len(args) > 1 || c.Grouped+len(c.Diverged) > 0 || len(c.Unreadable) != 1 {
		return nil
	}
	if problem := c.Unreadable[0]; problem.Name == args[0] || report.IsLink(args[0]) {
		return About(problem.Name, errors.New(problem.Why))
	}
	return nil
}

func (a App[S, W]) examine(j job[S], base string) (triage.Entry[S], error) {
	opened, err := simulate.Open(j.ctx, a.Game, j.replay, j.options)
	if err != nil {
		return triage.Entry[S]{}, err
	}
	var link string
	if base != "" {
		link, _ = report.MakeLink(a.Game, a.Finder.Links, base, j.replay) // A replay that is too long gets no link.
	}
	entry := a.Levels.Examine(j.name, link, opened)
	if opened.Result.Exact() {
		entry.Now = a.recurrence(opened, j)
	}
	return entry, nil
}

// recurrence says whether a recorded crash still happens. It is "" if there is none, or it was not tried.
func (a App[S, W]) recurrence(opened *replay.Opened[S, W], j job[S]) string {
	switch recorded := j.replay.Outcome; {
	case recorded.Hung() && !j.options.TryHang:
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

func printGroups(to io.Writer, groups []*triage.Group, c *triage.Contents, page string) error {
	table := tabwriter.NewWriter(to, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "reports\tending\tlevel\tplace\tsample")
	for _, g := range groups[:min(tableRows, len(groups))] {
		ending := strings.TrimSpace(fmt.Sprintf("%s %.48s", g.Kind, g.What))
		sample := g.Members[0]
		if sample.Now != "" {
			ending += " (" + sample.Now + ")"
		}
		level := "any"
		if g.Level != nil {
			level = cmp.Or(g.Level.Title(32), level)
		}
		place := g.Where
		if g.Level == nil { // The place of a crash is a call, which begins with the path of its package.
			place = place[strings.LastIndexByte(place, '/')+1:]
		}
		fmt.Fprintf(table, "%d\t%s\t%s\t%s\t%s\n", len(g.Members), plain.Text(ending), plain.Text(level), plain.Text(place), plain.Text(sample.Name))
	}
	fmt.Fprintf(table, "%s: %s in %s, %d diverged, %d unreadable", plain.Text(page),
		plain.Count(c.Grouped, "report"), plain.Count(len(groups), "group"), len(c.Diverged), len(c.Unreadable))
	if len(c.Skipped) > 0 {
		fmt.Fprintf(table, ", %d skipped", len(c.Skipped))
	}
	fmt.Fprintln(table)
	if c.Unrepeatable {
		fmt.Fprintln(table, plain.Unrepeatable)
	}
	return table.Flush()
}
