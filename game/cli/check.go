package cli

import (
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/check"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/reports/command"
	"example.com/oncemore/replay"
)

// levelVerdict is the output of check --json.
type levelVerdict struct {
	File        string       `json:"file"`
	Status      string       `json:"status"`
	Error       string       `json:"error,omitempty"`
	Warnings    []string     `json:"warnings"`
	Findings    []finding    `json:"findings"`
	Tightest    *tightMove   `json:"tightest,omitempty"`
	Tried       *check.Tried `json:"tried,omitempty"`
	Steps       int          `json:"steps,omitempty"`
	OutOfBudget bool         `json:"out_of_budget,omitempty"`
}

type finding struct {
	Kind   check.Kind `json:"kind"`
	Place  level.Cell `json:"place"`
	Replay string     `json:"replay,omitempty"`
	Ticks  int        `json:"ticks"` // of the last life
	Selves int        `json:"selves,omitempty"`
}

type tightMove struct {
	Window int        `json:"window"`
	Place  level.Cell `json:"place"`
	Tick   int        `json:"tick"`
	Move   string     `json:"move"`
}

// levelCheck is one run of the command.
type levelCheck struct {
	app    app
	cmd    *cobra.Command
	seed   command.SeedFlag
	folder string
	asJSON bool

	setup    world.Setup
	start    *world.World
	verdict  levelVerdict // as far as it is known
	winnable bool
	err      error // the first from writing a finding
}

func checkCommand(a app) *cobra.Command {
	c := levelCheck{app: a, seed: 1}
	cmd := &cobra.Command{
		Use:   "check LEVEL [--seed N] [--json] [-o DIR]",
		Short: "Look for a level's win, its cog, traps, shortcuts and likely mistakes",
		Long: `Search a level, a file or a shipped one, for a win and its tightest move, a win with the cog, traps and shortcuts.
A trap is a place from which the player can neither win nor die. A shortcut is a win that goes round a gate or does
without a bridge. If the level keeps earlier selves, it looks for those that a win needs, and warns of a win that needs none.
Each answer is printed as soon as it is known. A search that finds nothing proves nothing.

The exit status is 0 for a win and no trap, 2 for an unusable file, and otherwise 1.`,
		Example: "  oncemore check mine.json -o found && oncemore found/win.json",
		Args:    command.Takes("one level", false),
		RunE: func(cmd *cobra.Command, args []string) error {
			c.cmd, c.verdict = cmd, levelVerdict{File: args[0], Warnings: []string{}, Findings: []finding{}}
			return c.run()
		},
	}
	cmd.Flags().Var(&c.seed, "seed", "the seed")
	cmd.Flags().BoolVar(&c.asJSON, "json", false, "print one JSON object, at the end")
	cmd.Flags().StringVarP(&c.folder, "output", "o", "", "write a replay of each finding into this `folder`, in place of an earlier check's")
	return cmd
}

func (c *levelCheck) run() (err error) {
	v := &c.verdict
	c.setup, err = c.app.Level(c.cmd, v.File)
	if err != nil && c.asJSON {
		v.Status, v.Error = "invalid", err.Error()
		command.PrintJSON(c.cmd.OutOrStdout(), v)
		return command.Unusable
	}
	if err != nil {
		return err
	}
	if err := c.prepareFolder(); err != nil {
		return err
	}
	found, err := c.search()
	if err != nil {
		return command.About(v.File, err)
	}
	if c.err != nil {
		return c.err
	}
	c.conclude(found)
	if !found.Winnable || found.Has(check.Stuck) {
		return command.Differs
	}
	return nil
}

func (c *levelCheck) search() (found check.Result, err error) {
	const stepsPerBeat = 64 // The bar counts calls of BeforeStep.
	c.start, err = world.New(c.setup, uint64(c.seed), world.Rules)
	if err != nil {
		return found, err
	}
	return command.Simulate(c.app, c.cmd, check.UsualSteps(c.start)/stepsPerBeat, replay.Outcome{},
		func(g *replay.Game[world.Setup, *world.World]) (check.Result, error) {
			return check.Level(c.start, check.Watcher{Found: c.tell, Spent: func(steps int) {
				for range 1 + steps/stepsPerBeat {
					g.BeforeStep()
				}
			}}), nil
		})
}

// words returns where the answers go as they come.
func (c *levelCheck) words() io.Writer {
	if c.asJSON {
		return io.Discard
	}
	return c.cmd.OutOrStdout()
}

// tell prints and writes what is new in a result.
func (c *levelCheck) tell(found check.Result) {
	v := &c.verdict
	if found.Winnable && !c.winnable {
		c.winnable = true
		printAnswer(c.words(), "winnable", "it can be won; the search goes on")
	}
	for _, w := range unseen(found.Warnings, len(v.Warnings)) {
		v.Warnings = append(v.Warnings, w.String())
		printAnswer(c.words(), "warning", "%s", w)
	}
	for _, f := range unseen(found.Findings, len(v.Findings)) {
		path := c.write(f, found.Count(f.Kind))
		v.Findings = append(v.Findings, finding{f.Kind, f.Place, path, len(f.Frames), len(f.Earlier)})
		printFinding(c.words(), f, path)
		switch {
		case f.Kind == check.Win:
			printTightest(c.words(), found.Tightest)
		case f.Kind == check.Shortcut && found.Count(f.Kind) <= check.MostDrawn:
			fmt.Fprint(c.words(), drawShortcut(f.Start(c.start), f))
		}
	}
}

// unseen returns the end of a list. The list may be shorter than before, since a search that hangs is run again.
func unseen[T any](list []T, seen int) []T { return list[min(seen, len(list)):] }

func (c *levelCheck) conclude(found check.Result) {
	v := &c.verdict
	v.Status, v.Steps, v.OutOfBudget = "no win found", found.Steps, found.OutOfBudget
	v.Tried = found.Tried
	if found.Winnable {
		v.Status = "winnable"
	}
	if !c.asJSON {
		printSummary(c.words(), v, found)
		return
	}
	if m := found.Tightest; m != nil {
		v.Tightest = &tightMove{m.Window, m.Cell, m.Tick(), m.Words()}
	}
	slices.SortStableFunc(v.Findings, func(a, b finding) int {
		return slices.Index(check.Kinds(), a.Kind) - slices.Index(check.Kinds(), b.Kind)
	})
	command.PrintJSON(c.cmd.OutOrStdout(), v)
}
