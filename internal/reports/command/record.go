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

// recordFlags say what an attempt starts from: the first three, or else after.
type recordFlags struct {
	level string
	seed  SeedFlag
	rules int
	after string
}

// origin is what an attempt starts from.
type origin[S any] struct {
	setup S
	seed  uint64
	rules int
}

func (a App[S, W]) record() *cobra.Command {
	var out Output
	flags := recordFlags{seed: 1}
	cmd := &cobra.Command{
		Use:   "record --level NAME|FILE [--seed N] [--rules N] SCRIPT -o FILE",
		Short: "Run a script of input lines, and write its replay",
		Long: `Run a script until its end or an outcome, and write the replay.

Each line is a tick count and then what is held. Blank lines and # comments are skipped.
` + describeActions(a.Game.Actions),
		Example: a.examples("record --level level.json script.txt -o run.json"),
		Args:    Takes("one script", false),
		RunE: func(cmd *cobra.Command, args []string) error {
			if args[0] == report.Stdin && (flags.level == report.Stdin || flags.after == report.Stdin) {
				return errors.New("the script and what it is played on cannot both be standard input")
			}
			if err := out.Check(cmd, args[0], flags.level); err != nil {
				return err
			}
			find := a.originOnLevel
			if flags.after != "" {
				find = a.originAfter
			}
			from, err := find(cmd, flags, &out)
			if err != nil {
				return err
			}
			frames, err := a.readScript(cmd, args[0])
			if err != nil {
				return About(args[0], err)
			}
			r, err := Simulate(a, cmd, len(frames), replay.Outcome{}, func(g *replay.Game[S, W]) (*replay.Replay[S], error) {
				return g.WithRules(from.rules).Run(from.setup, from.seed, frames)
			})
			if err != nil {
				return err
			}
			return a.writeAndDescribe(cmd, &out, r, plain.Outcome(r.Outcome))
		},
	}
	cmd.Flags().StringVar(&flags.level, "level", "", "a shipped level, by `name`, or a level file")
	cmd.Flags().Var(&flags.seed, "seed", "the seed")
	cmd.Flags().IntVar(&flags.rules, "rules", a.Game.Rules, "record under version `N` of the rules, with its default tuning")
	out.AddFlag(cmd, "the replay `file` to write")
	Require(cmd, "output")
	if a.Usual != nil {
		cmd.Use, cmd.Example = "record [--level FILE] [--seed N] [--rules N] SCRIPT -o FILE", a.examples("record script.txt -o run.json")
		cmd.Flag("level").Usage = "a `file` with the JSON of another setup"
		cmd.Flag("rules").Usage = "record under version `N` of the rules"
	}
	if a.After != nil {
		cmd.Use = "record (--level NAME|FILE [--seed N] [--rules N] | --after REPLAY) SCRIPT -o FILE"
		cmd.Long += "\n\nWith --after, that replay's death and its own earlier selves play beside the script, on its level and seed."
		cmd.Example += "\n" + a.examples("record --after run.json next.txt -o next.json")
		cmd.Flags().StringVar(&flags.after, "after", "", "a `replay` that died, to keep as an earlier self")
	}
	return cmd
}

func (a App[S, W]) originOnLevel(cmd *cobra.Command, flags recordFlags, _ *Output) (origin[S], error) {
	if flags.level == "" && a.Usual == nil {
		return origin[S]{}, Misuse(cmd, errors.New("record needs --level"))
	}
	if flags.rules < 1 || flags.rules > a.Game.Rules {
		return origin[S]{}, fmt.Errorf("--rules %d: this build knows rules 1 to %d", flags.rules, a.Game.Rules)
	}
	setup, err := a.Level(cmd, flags.level)
	if err == nil && a.Under != nil {
		setup = a.Under(setup, flags.rules)
	}
	return origin[S]{setup, uint64(flags.seed), flags.rules}, err
}

func (a App[S, W]) originAfter(cmd *cobra.Command, flags recordFlags, out *Output) (origin[S], error) {
	for _, flag := range []string{"level", "seed", "rules"} {
		if cmd.Flags().Changed(flag) {
			return origin[S]{}, fmt.Errorf("--after takes the level, the seed and the rules from its replay: leave out --%s", flag)
		}
	}
	name, death, err := a.One(cmd, flags.after, out)
	if err != nil {
		return origin[S]{}, err
	}
	setup, err := a.After(death)
	if err == nil {
		err = a.vouchFor(cmd, name, death, "keeping it as it plays now")
	}
	return origin[S]{setup, death.Seed, death.Build.Rules}, About(name, err)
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
