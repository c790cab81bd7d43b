package command

import (
	"cmp"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/replay"
)

func (a App[S, W]) inspect() *cobra.Command {
	var tick int
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "inspect FILE|LINK [--tick N] [--json]",
		Short:   "Show who recorded what, or the named state at a tick",
		Example: a.examples("inspect report.json", "inspect report.json --tick 240 --json"),
		Args:    Takes("one replay", false),
		RunE: func(cmd *cobra.Command, args []string) error {
			name, r, err := a.One(cmd, args[0], &Output{})
			if err != nil {
				return err
			}
			var shown interface{ rows() [][2]string } = a.summarise(name, r)
			if cmd.Flags().Changed("tick") {
				shown, err = a.stateAt(cmd, name, r, tick)
				if err != nil {
					return About(name, err)
				}
			}
			if asJSON {
				PrintJSON(cmd.OutOrStdout(), shown)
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
	File    string       `json:"file"`
	Game    replay.Build `json:"game"`
	Date    string       `json:"date,omitempty"`
	Level   string       `json:"level"`
	Shipped string       `json:"shipped,omitempty"`
	Start   string       `json:"start,omitempty"`
	Seed    uint64       `json:"seed,string"`
	length
	Earlier []length       `json:"earlier,omitempty"`
	Total   int            `json:"total_ticks,omitempty"` // Those of the attempt and its earlier selves, if it has any.
	Outcome replay.Outcome `json:"outcome"`
	Marks   []string       `json:"marks,omitempty"`
	Note    string         `json:"note,omitempty"`
	Expect  replay.Ending  `json:"expect,omitzero"`

	hasLevels bool
}

// length is the size of an attempt's input.
type length struct {
	Ticks int `json:"ticks"`
	Lines int `json:"input_lines"`
}

func lengthOf(frames []input.Frame) length { return length{len(frames), len(input.Lines(frames))} }

func (a App[S, W]) summarise(name string, r *replay.Replay[S]) summary {
	level := a.Levels.Of(r.Setup)
	s := summary{
		File: name, Game: r.Build, Date: r.Date, Level: level.Name, Shipped: level.Shipped, Start: a.Levels.StartOf(r.Setup), Seed: r.Seed,
		length: lengthOf(r.Frames), Outcome: r.Outcome, Marks: r.Marks, Note: r.Note, Expect: r.Expect, hasLevels: a.Levels.Describe != nil,
	}
	total := s.Ticks
	for _, frames := range a.Levels.EarlierOf(r.Setup) {
		total += len(frames)
		s.Earlier, s.Total = append(s.Earlier, lengthOf(frames)), total
	}
	return s
}

func (s summary) rows() [][2]string {
	rows := [][2]string{
		{"build", fmt.Sprintf("%s, rules %d", strings.TrimSpace(s.Game.Name+" "+s.Game.Version), s.Game.Rules)},
		{"platform", s.Game.Platform},
		{"date", s.Date},
		{"level", s.describeLevel()},
		{"start", s.Start},
		{"seed", fmt.Sprint(s.Seed)},
	}
	for i, self := range s.Earlier {
		rows = append(rows, [2]string{fmt.Sprint("self ", i+1), s.describeLength(self)})
	}
	rows = append(rows, [2]string{"length", s.describeLength(s.length)})
	if s.Earlier != nil {
		rows = append(rows, [2]string{"total", s.describeTicks(s.Total)})
	}
	rows = append(rows, [2]string{"outcome", plain.Outcome(s.Outcome)})
	for _, call := range s.Outcome.Stack {
		rows = append(rows, [2]string{"", call})
	}
	rows = append(rows, [2]string{"expect", plain.Expectation(s.Expect)}, [2]string{"marks", strings.Join(s.Marks, ", ")})
	label := "note" // Later lines have no label, and are indented so that none can pass for a row.
	for _, line := range plain.Lines(s.Note) {
		rows, label = append(rows, [2]string{label, line}), ""
	}
	return rows
}

func (s summary) describeLength(l length) string {
	return s.describeTicks(l.Ticks) + ", " + plain.Count(l.Lines, "input line")
}

func (s summary) describeTicks(ticks int) string {
	tps := s.Game.TicksPerSecond()
	seconds := fmt.Sprintf("%.2f s", float64(ticks)/float64(tps))
	if tps != plain.TicksPerSecond {
		seconds += fmt.Sprintf(" at %d a second", tps)
	}
	return fmt.Sprintf("%s (%s)", plain.Count(ticks, "tick"), seconds)
}

func (s summary) describeLevel() string {
	if !s.hasLevels {
		return ""
	}
	return fmt.Sprintf("%s (%s)", s.Level, cmp.Or(s.Shipped, "not a shipped level"))
}

// state is a world at one tick.
type state struct {
	File     string                  `json:"file"`
	Tick     int                     `json:"tick"`
	Input    string                  `json:"input"` // The input of the step that produced this tick.
	Fields   map[string]replay.Value `json:"fields"`
	Entities []Entity                `json:"entities"`

	ordered []replay.Field
}

// Entity is a thing in a world, as inspect shows it.
type Entity struct {
	Kind  string `json:"kind"`
	Cell  string `json:"cell"`
	X     int32  `json:"x"`
	Y     int32  `json:"y"`
	Phase string `json:"phase"`
}

func (a App[S, W]) stateAt(cmd *cobra.Command, name string, r *replay.Replay[S], tick int) (state, error) {
	// Simulate only up to the tick. For a negative tick, simulate everything, since the error names the last tick.
	upTo := *r
	if tick >= 0 {
		upTo.Frames = r.Frames[:min(tick, len(r.Frames))]
	}
	opened, err := a.Open(cmd, &upTo)
	if err != nil {
		return state{}, err
	}
	if err := CheckTick("tick", tick, opened.Playback.Len()); err != nil {
		return state{}, err
	}
	// A replay that is cut short diverges just after its end. A link has only its last check, and so always seems to diverge.
	if d := opened.Result.Divergence; d != nil && d.Tick <= tick {
		if err := a.vouchFor(cmd, name, r, "showing it as it plays now"); err != nil {
			return state{}, err
		}
	}
	w := opened.End()
	if err := opened.Playback.Err(); err != nil {
		return state{}, err
	}
	s := state{File: name, Tick: tick, Fields: map[string]replay.Value{}, Entities: []Entity{}, ordered: replay.Fields(w)}
	if tick > 0 {
		_, s.Input, _ = strings.Cut(a.Game.Actions.FormatLine(input.Line{Ticks: 1, Frame: r.Frames[tick-1]}), " ")
	}
	for _, f := range s.ordered {
		s.Fields[f.Name] = f.Value
	}
	if a.Entities != nil {
		s.Entities = append(s.Entities, a.Entities(w)...)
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

// CheckTick refuses the value of a flag that is not a tick from 0 to last.
func CheckTick(flag string, tick, last int) error {
	if tick < 0 || tick > last {
		return fmt.Errorf("--%s %d is outside the replay, which plays from tick 0 to %d", flag, tick, last)
	}
	return nil
}
