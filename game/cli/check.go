package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/check"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/reports/command"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/report"
	"example.com/oncemore/replay"
)

// levelVerdict is the output of check --json.
type levelVerdict struct {
	File        string     `json:"file"`
	Status      string     `json:"status"`
	Error       string     `json:"error,omitempty"`
	Warnings    []string   `json:"warnings"`
	Findings    []finding  `json:"findings"`
	Tightest    *tightMove `json:"tightest,omitempty"`
	Steps       int        `json:"steps,omitempty"`
	OutOfBudget bool       `json:"out_of_budget,omitempty"`
}

type finding struct {
	Kind   check.Kind `json:"kind"`
	Place  level.Cell `json:"place"`
	Replay string     `json:"replay,omitempty"`
	Ticks  int        `json:"ticks"`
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
	name   string
	seed   command.SeedFlag
	folder string
}

func checkCommand(a app) *cobra.Command {
	c := levelCheck{app: a, seed: 1}
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "check LEVEL [--seed N] [--json] [-o DIR]",
		Short: "Look for a level's win, its cog, traps and likely mistakes",
		Long: `Search a level, a file or a shipped one, for a win and its tightest move, a win with the cog, and traps:
places from which the player can neither win nor die. A search that finds nothing proves nothing.

The exit status is 0 for a win and no trap, 2 for an unusable file, and otherwise 1.`,
		Example: "  oncemore check mine.json -o found && oncemore found/win.json",
		Args:    command.Takes("one level", false),
		RunE: func(cmd *cobra.Command, args []string) error {
			c.cmd, c.name = cmd, args[0]
			setup, err := a.Level(cmd, c.name)
			if err != nil && asJSON {
				command.PrintJSON(cmd.OutOrStdout(), levelVerdict{File: c.name, Status: "invalid", Error: err.Error(), Warnings: []string{}, Findings: []finding{}})
				return command.Unusable
			}
			if err != nil {
				return err
			}
			found, verdict, err := c.run(setup)
			if err != nil {
				return err
			}
			if asJSON {
				command.PrintJSON(cmd.OutOrStdout(), verdict)
			} else {
				verdict.print(cmd.OutOrStdout())
			}
			if !found.Has(check.Win) || found.Has(check.Stuck) {
				return command.Differs
			}
			return nil
		},
	}
	cmd.Flags().Var(&c.seed, "seed", "the seed")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object")
	cmd.Flags().StringVarP(&c.folder, "output", "o", "", "write a replay of each finding into this `folder`")
	return cmd
}

func (c *levelCheck) run(setup world.Setup) (found check.Result, v levelVerdict, err error) {
	if err := c.makeFolder(); err != nil {
		return found, v, err
	}
	found, err = c.search(setup)
	if err != nil {
		return found, v, command.About(c.name, err)
	}
	v = levelVerdict{File: c.name, Status: "no win found", Warnings: []string{}, Findings: []finding{}, Steps: found.Steps, OutOfBudget: found.OutOfBudget}
	for _, w := range found.Warnings {
		v.Warnings = append(v.Warnings, w.String())
	}
	if found.Has(check.Win) {
		v.Status = "winnable"
	}
	if m := found.Tightest; m != nil {
		v.Tightest = &tightMove{m.Window, m.Cell, m.Tick(), m.Words()}
	}
	traps := 0
	for _, f := range found.Findings {
		stem := string(f.Kind)
		if f.Kind == check.Stuck {
			traps++
			stem = fmt.Sprint(stem, "-", traps)
		}
		path, err := c.write(setup, f, stem+".json")
		if err != nil {
			return found, v, err
		}
		v.Findings = append(v.Findings, finding{f.Kind, f.Place, path, len(f.Frames)})
	}
	return found, v, nil
}

func (c *levelCheck) makeFolder() error {
	switch c.folder {
	case "":
		return nil
	case "-":
		return command.Misuse(c.cmd, errors.New("-o takes a folder here, since there may be several replays"))
	default:
		return command.About(c.folder, report.WithoutPath(os.MkdirAll(c.folder, 0o777)))
	}
}

func (c *levelCheck) search(setup world.Setup) (check.Result, error) {
	const stepsPerBeat = 64 // The bar counts calls of BeforeStep.
	start, err := world.New(setup, uint64(c.seed), world.Rules)
	if err != nil {
		return check.Result{}, err
	}
	return command.Simulate(c.app, c.cmd, check.UsualSteps(start)/stepsPerBeat, replay.Outcome{},
		func(g *replay.Game[world.Setup, *world.World]) (check.Result, error) {
			return check.Level(start, func(steps int) {
				for range 1 + steps/stepsPerBeat {
					g.BeforeStep()
				}
			}), nil
		})
}

// write returns the path of the finding's replay, or "" if none was asked for.
func (c *levelCheck) write(setup world.Setup, f check.Finding, name string) (string, error) {
	if c.folder == "" {
		return "", nil
	}
	out := command.Output{Path: filepath.Join(c.folder, name)}
	if err := out.Check(c.cmd, c.name); err != nil {
		return "", err
	}
	r, err := c.app.Game.Run(setup, uint64(c.seed), f.Frames)
	if err != nil {
		return "", err
	}
	r.Note = "Found by a search: " + describeFinding(f.Kind, f.Place) + "."
	return out.Path, c.app.WriteReplay(c.cmd, &out, r)
}

func describeFinding(kind check.Kind, place level.Cell) string {
	switch kind {
	case check.Cog:
		return "a win with every cog"
	case check.Stuck:
		return fmt.Sprintf("a trap at %v, with no way found to win or to die", place)
	case check.Nearest:
		return fmt.Sprintf("the nearest to the goal that it stood, at %v", place)
	default:
		return "a win"
	}
}

func (v levelVerdict) print(to io.Writer) {
	line := func(label, format string, args ...any) {
		fmt.Fprintf(to, "  %-9s %s\n", label, plain.Text(fmt.Sprintf(format, args...)))
	}
	traps := 0
	for _, f := range v.Findings {
		if f.Kind == check.Stuck {
			traps++
		}
	}
	if traps == 0 {
		fmt.Fprintf(to, "%s: %s; no trap found\n", plain.Text(v.File), v.Status)
	} else {
		fmt.Fprintf(to, "%s: %s; %s\n", plain.Text(v.File), v.Status, plain.Count(traps, "trap"))
	}
	for _, f := range v.Findings {
		text := fmt.Sprintf("%s, after %.1f s", describeFinding(f.Kind, f.Place), float64(f.Ticks)/world.TicksPerSecond)
		if f.Replay != "" {
			text += ": " + f.Replay
		}
		line(string(f.Kind), "%s", text)
	}
	if m := v.Tightest; m != nil && m.Window < route.MaxWindow {
		line("tightest", "a window of %s at %v, tick %d of the win: %s", plain.Count(m.Window, "tick"), m.Place, m.Tick, m.Move)
	} else if v.Status == "winnable" {
		line("tightest", "every window of the win is %d ticks or more", route.MaxWindow)
	}
	for _, warning := range v.Warnings {
		line("warning", "%s", warning)
	}
	if v.OutOfBudget {
		line("budget", "the search stopped at its budget, after %d steps, so parts of the level are unchecked", v.Steps)
	}
}
