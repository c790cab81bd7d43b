package command

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/report"
	"example.com/oncemore/replay"
)

func (a App[S, W]) record() *cobra.Command {
	var level, after string
	var out Output
	var rules int
	seed := SeedFlag(1)
	cmd := &cobra.Command{
		Use:   "record --level NAME|FILE [--seed N] [--rules N] SCRIPT -o FILE",
		Short: "Run a script of input lines, and write its replay",
		Long: `Run a script until its end or an outcome, and write the replay.

Each line is a tick count and then what is held. Blank lines and # comments are skipped.
` + describeActions(a.Game.Actions),
		Example: a.examples("record --level level.json script.txt -o run.json"),
		Args:    Takes("one script", false),
		RunE: func(cmd *cobra.Command, args []string) error {
			if a.After != nil && level == "" && after == "" {
				return Misuse(cmd, errors.New("record needs --level or --after"))
			}
			if level == report.Stdin && args[0] == report.Stdin {
				return errors.New("the level and the script cannot both be standard input")
			}
			if after == report.Stdin && args[0] == report.Stdin {
				return errors.New("the replay and the script cannot both be standard input")
			}
			if rules < 1 || rules > a.Game.Rules {
				return fmt.Errorf("--rules %d: this build knows rules 1 to %d", rules, a.Game.Rules)
			}
			if err := out.Check(cmd, args[0], level); err != nil {
				return err
			}
			var setup S
			var err error
			if after != "" {
				var before *replay.Replay[S]
				setup, before, err = a.setupAfter(cmd, after, &out)
				if err == nil {
					seed, rules = SeedFlag(before.Seed), before.Build.Rules
				}
			} else {
				setup, err = a.setupUnder(cmd, level, rules)
			}
			if err != nil {
				return err
			}
			frames, err := a.readScript(cmd, args[0])
			if err != nil {
				return About(args[0], err)
			}
			r, err := Simulate(a, cmd, len(frames), replay.Outcome{}, func(g *replay.Game[S, W]) (*replay.Replay[S], error) {
				return g.WithRules(rules).Run(setup, uint64(seed), frames)
			})
			if err != nil {
				return err
			}
			return a.writeAndDescribe(cmd, &out, r, plain.Outcome(r.Outcome))
		},
	}
	cmd.Flags().StringVar(&level, "level", "", "a shipped level, by `name`, or a level file")
	cmd.Flags().Var(&seed, "seed", "the seed")
	cmd.Flags().IntVar(&rules, "rules", a.Game.Rules, "record under version `N` of the rules, with its default tuning")
	out.AddFlag(cmd, "the replay `file` to write")
	Require(cmd, "level", "output")
	if a.Usual != nil {
		cmd.Use, cmd.Example = "record [--level FILE] [--seed N] [--rules N] SCRIPT -o FILE", a.examples("record script.txt -o run.json")
		cmd.Flag("level").Usage = "a `file` with the JSON of another setup"
		cmd.Flag("rules").Usage = "record under version `N` of the rules"
		Require(cmd, "output")
	}
	if a.After != nil {
		cmd.Use = "record (--level NAME|FILE [--seed N] [--rules N] | --after REPLAY) SCRIPT -o FILE"
		cmd.Example += "\n" + a.examples("record --after run.json next.txt -o next.json")
		cmd.Flags().StringVar(&after, "after", "", "record the attempt that follows this `replay`, with it as an earlier self")
		Require(cmd, "output")
	}
	return cmd
}

func (a App[S, W]) setupUnder(cmd *cobra.Command, level string, rules int) (S, error) {
	setup, err := a.Level(cmd, level)
	if err == nil && a.Under != nil {
		setup = a.Under(setup, rules)
	}
	return setup, err
}

// setupAfter returns the setup that follows the replay which an argument names, and that replay.
func (a App[S, W]) setupAfter(cmd *cobra.Command, arg string, out *Output) (setup S, before *replay.Replay[S], err error) {
	for _, flag := range []string{"level", "seed", "rules"} {
		if cmd.Flags().Changed(flag) {
			return setup, nil, fmt.Errorf("--after takes the level, the seed and the rules from its replay: leave out --%s", flag)
		}
	}
	name, before, err := a.One(cmd, arg, out)
	if err != nil {
		return setup, nil, err
	}
	if err := a.vouchFor(cmd, name, before, "its earlier self plays as it does on this build"); err != nil {
		return setup, nil, About(name, err)
	}
	setup, err = a.After(before)
	return setup, before, About(name, err)
}

func describeActions(a input.Actions) (text string) {
	describe := func(kind string, names []string, how, value string) {
		if len(names) > 0 {
			text += fmt.Sprintf("\n  %s: %s%s, as in \"12 %s%s\"", kind, strings.Join(names, ", "), how, names[0], value)
		}
	}
	describe("Buttons", a.Buttons, "", "")
	describe("Axes", a.Axes, "; from -1 to 1", "=-0.5")
	describe("Pointers", a.Pointers, "; at x,y, with a ! if down", "=120,45!")
	return text
}

func (a App[S, W]) readScript(cmd *cobra.Command, path string) ([]input.Frame, error) {
	text, err := readText(cmd, path)
	if err != nil {
		return nil, err
	}
	frames, err := a.Game.Actions.ParseScript(string(text), replay.MaxTicks)
	if err == nil && len(frames) == 0 {
		return nil, errors.New("the script is empty: it needs a line with a tick count, and then what is held")
	}
	return frames, err
}
