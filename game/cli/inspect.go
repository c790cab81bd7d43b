package cli

import (
	"cmp"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"example.com/oncemore/game/internal/plain"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

func inspectCommand() *cobra.Command {
	var tick int
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "inspect FILE [--tick N] [--json]",
		Short:   "Show who recorded what, or the named state at a tick",
		Example: "  oncemore inspect report.json\n  oncemore inspect report.json --tick 240 --json",
		Args:    takes("one replay", false),
		RunE: func(cmd *cobra.Command, args []string) error {
			r, err := readReplay(cmd, args[0])
			if err != nil {
				return err
			}
			var shown interface{ rows() [][2]string } = summarise(args[0], r)
			if cmd.Flags().Changed("tick") {
				shown, err = stateAt(args[0], r, tick)
				if err != nil {
					return about(args[0], err)
				}
			}
			if asJSON {
				printJSON(cmd.OutOrStdout(), shown)
				return nil
			}
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			for _, row := range shown.rows() {
				if row[1] != "" {
					fmt.Fprintf(table, "%s\t%s\n", row[0], plain.Text(row[1]))
				}
			}
			return table.Flush()
		},
	}
	cmd.Flags().IntVar(&tick, "tick", 0, "simulate to tick `N`, and show the state there")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object")
	return cmd
}

// summary is what a replay file states. Nothing is simulated for it.
type summary struct {
	File    string         `json:"file"`
	Game    replay.Build   `json:"game"`
	Date    string         `json:"date,omitempty"`
	Level   string         `json:"level"`
	Shipped string         `json:"shipped,omitempty"`
	Seed    uint64         `json:"seed,string"`
	Ticks   int            `json:"ticks"`
	Lines   int            `json:"input_lines"`
	Outcome replay.Outcome `json:"outcome"`
	Marks   []string       `json:"marks,omitempty"`
	Note    string         `json:"note,omitempty"`
	Expect  replay.Ending  `json:"expect,omitzero"`
}

func summarise(path string, r *world.Replay) summary {
	return summary{
		path, r.Build, r.Date, r.Setup.Level.Name, r.Setup.Shipped, r.Seed,
		len(r.Frames), len(input.Lines(r.Frames)), r.Outcome, r.Marks, r.Note, r.Expect,
	}
}

func (s summary) rows() [][2]string {
	rows := [][2]string{
		{"build", fmt.Sprintf("%s %s, rules %d", s.Game.Name, s.Game.Version, s.Game.Rules)},
		{"platform", s.Game.Platform},
		{"date", s.Date},
		{"level", fmt.Sprintf("%s (%s)", s.Level, cmp.Or(s.Shipped, "not a shipped level"))},
		{"seed", fmt.Sprint(s.Seed)},
		{"length", fmt.Sprintf("%s (%.2f s), %s", plain.Count(s.Ticks, "tick"), float64(s.Ticks)/world.TicksPerSecond, plain.Count(s.Lines, "input line"))},
		{"outcome", plain.Outcome(s.Outcome)},
	}
	for _, call := range s.Outcome.Stack {
		rows = append(rows, [2]string{"", call})
	}
	return append(rows, [2]string{"expect", plain.Expectation(s.Expect)}, [2]string{"marks", strings.Join(s.Marks, ", ")}, [2]string{"note", s.Note})
}

// state is a world at one tick.
type state struct {
	File     string                  `json:"file"`
	Tick     int                     `json:"tick"`
	Input    string                  `json:"input"` // the input of the step that produced this tick
	Fields   map[string]replay.Value `json:"fields"`
	Entities []entity                `json:"entities"`

	ordered []replay.Field
}

type entity struct {
	Kind  string `json:"kind"`
	Cell  string `json:"cell"`
	X     int32  `json:"x"`
	Y     int32  `json:"y"`
	Phase string `json:"phase"`
}

func stateAt(path string, r *world.Replay, tick int) (state, error) {
	game := world.Game()
	p, err := world.Game().Play(nil, r)
	if err != nil {
		return state{}, err
	}
	if err := checkTick("tick", tick, p.Len()); err != nil {
		return state{}, err
	}
	p.Seek(tick)
	w := p.World()
	_, held, _ := strings.Cut(game.Actions.FormatLine(input.Line{Ticks: 1, Frame: ui.FrameAt(r.Frames, tick)}), " ")
	s := state{File: path, Tick: tick, Input: held, Fields: map[string]replay.Value{}, Entities: []entity{}, ordered: replay.Fields(w)}
	for _, f := range s.ordered {
		s.Fields[f.Name] = f.Value
	}
	phases := [...]string{world.Resting: "resting", world.Warning: "warning", world.Active: "active", world.Gone: "gone"}
	for i, e := range w.Entities {
		spec := w.Spec(i)
		s.Entities = append(s.Entities, entity{string(spec.Kind), fmt.Sprintf("%d,%d", spec.X, spec.Y), e.Box.X, e.Box.Y, phases[e.Phase]})
	}
	return s, nil
}

func (s state) rows() [][2]string {
	rows := [][2]string{{"tick", fmt.Sprint(s.Tick)}, {"input", cmp.Or(s.Input, "nothing")}}
	for _, f := range s.ordered {
		rows = append(rows, [2]string{f.Name, f.Value.String()})
	}
	for _, e := range s.Entities {
		rows = append(rows, [2]string{e.Kind + " " + e.Cell, fmt.Sprintf("%s, at pixel %d,%d", e.Phase, e.X, e.Y)})
	}
	return rows
}

func checkTick(flag string, tick, last int) error {
	if tick < 0 || tick > last {
		return fmt.Errorf("--%s %d is outside the replay, which plays from tick 0 to %d", flag, tick, last)
	}
	return nil
}
