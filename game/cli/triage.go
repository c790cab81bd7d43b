package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"example.com/oncemore/game/internal/plain"
	"example.com/oncemore/game/internal/triage"
	"example.com/oncemore/game/internal/world"
)

// tableRows is how many groups are printed. The page has them all.
const tableRows = 10

func triageCommand() *cobra.Command {
	var out output
	cmd := &cobra.Command{
		Use:     "triage DIR -o OUT.html",
		Short:   "Group a folder of reports by cause and place, on one page",
		Long:    "Verify every replay under a folder, and write one page: the groups, a death map of each level, and the files that diverge or do not open.",
		Example: "  oncemore triage reports -o reports.html",
		Args:    takes("one folder", false),
		RunE: func(cmd *cobra.Command, args []string) error {
			if info, err := os.Stat(args[0]); err != nil || !info.IsDir() {
				return fmt.Errorf("%s: no such folder", args[0])
			}
			files := replayFiles(args)
			if files[0] == args[0] {
				return fmt.Errorf("%s: there is no .json file in this folder", args[0])
			}
			if err := out.check(cmd, files...); err != nil {
				return err
			}
			summary := triage.New()
			batch[triage.Report]{triage.Examine, triage.Unreadable, summary.Add}.run(cmd, files)
			page, err := summary.Page(filepath.Base(args[0]), func(path string) (*world.Replay, error) { return readReplay(cmd, path) })
			if err != nil {
				return err
			}
			if err := out.write(cmd, page); err != nil {
				return err
			}
			return printGroups(out.words(cmd), summary, out.path)
		},
	}
	out.addFlag(cmd, "the HTML `file` to write")
	require(cmd, "output")
	return cmd
}

func printGroups(to io.Writer, s *triage.Summary, page string) error {
	groups := s.Groups()
	table := tabwriter.NewWriter(to, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "reports\tending\tlevel\tplace\tsample")
	for _, g := range groups[:min(tableRows, len(groups))] {
		ending := strings.TrimSpace(fmt.Sprintf("%s %.48s", g.Kind, g.What))
		place := g.Where[strings.LastIndexByte(g.Where, '/')+1:]
		fmt.Fprintf(table, "%d\t%s\t%.32s\t%s\t%s\n", g.Count, plain.Text(ending), plain.Text(cmp.Or(g.Level, "any")), plain.Text(place), plain.Text(g.Sample))
	}
	fmt.Fprintf(table, "%s: %s in %s, %d diverged, %d unreadable\n", plain.Text(page),
		plain.Count(s.Files-len(s.Diverged)-len(s.Unreadable), "report"), plain.Count(len(groups), "group"), len(s.Diverged), len(s.Unreadable))
	return table.Flush()
}
