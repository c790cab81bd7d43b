package replay_test

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

// toy is a counter that walks along a line. It dies at the cliff, unless it
// hops, and panics on the trap.
type toy struct {
	setup toySetup
	x     int32
	hops  int32
	seed  uint64
	fell  bool
}

type toySetup struct {
	Cliff int32 `json:"cliff"`
	Trap  int32 `json:"trap,omitzero"`
}

// toyBuild is what differs between builds of the toy.
type toyBuild struct {
	stride   int32
	trapless bool
	steps    *int
}

type builtToy struct {
	toy
	build toyBuild
}

func (w *builtToy) Step(f input.Frame) {
	if w.build.steps != nil {
		*w.build.steps++
	}
	w.x += f.Axis(0) / input.Full * w.build.stride
	if f.Held(0) {
		w.hops++
	}
	if w.setup.Trap != 0 && w.x == w.setup.Trap && !w.build.trapless {
		panic("open /home/some one/saves/trap.dat: trapped")
	}
	w.fell = w.x == w.setup.Cliff && !f.Held(0)
}

func (w *builtToy) Clone() *builtToy { return new(*w) }

func (w *builtToy) State(s *replay.State) {
	s.Int("x", w.x)
	s.Int("hops", w.hops)
	s.Bool("fell", w.fell)
	s.Bits("seed", w.seed)
}

func (w *builtToy) Ending() replay.Ending {
	if w.fell {
		return replay.Ending{Kind: replay.Death, Cause: "cliff", Place: "edge"}
	}
	return replay.Ending{}
}

type (
	toyGame   = replay.Game[toySetup, *builtToy]
	toyReplay = replay.Replay[toySetup]
)

var toyActions = input.Actions{Buttons: []string{"hop"}, Axes: []string{"walk"}}

func newToyGame(build toyBuild) *toyGame {
	return &toyGame{Name: "toy", Version: "0.1", Rules: 2, Actions: toyActions,
		Start: func(setup toySetup, seed uint64, rules int) (*builtToy, error) {
			if setup.Cliff == 0 {
				return nil, errors.New("no cliff")
			}
			b := build
			if rules == 1 {
				b.stride = 2
			}
			return &builtToy{toy{setup: setup, seed: seed}, b}, nil
		},
	}
}

var toys = newToyGame(toyBuild{stride: 1})

func script(t *testing.T, lines string) []input.Frame {
	t.Helper()
	frames, err := toyActions.ParseScript(strings.ReplaceAll(lines, ",", "\n"), replay.MaxTicks)
	if err != nil {
		t.Fatal(err)
	}
	return frames
}

// ok unwraps a result in a test that is not about its error.
func ok[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func fileOf(r *toyReplay) string { return string(ok(toys.Encode(r))) }

func decode(text string) (*toyReplay, error) { return toys.Decode(bytes.NewReader([]byte(text))) }

// edit replaces text that must be there.
func edit(t *testing.T, text, from, to string) string {
	t.Helper()
	if !strings.Contains(text, from) {
		t.Fatalf("there is no %q in\n%s", from, text)
	}
	return strings.Replace(text, from, to, 1)
}

// fixedSource is a source that holds one frame.
type fixedSource struct{ input.Frame }

func (s *fixedSource) Poll() input.Frame { return s.Frame }

// live records frames as a player would give them, and calls after with each tick.
func live(g *toyGame, setup toySetup, frames []input.Frame, after func(*replay.Recorder[toySetup, *builtToy])) *replay.Recorder[toySetup, *builtToy] {
	source := &fixedSource{}
	m := input.NewManager(source, toyActions)
	rec := ok(g.Record(m, setup, 7))
	for _, f := range frames {
		source.Frame = f
		m.Poll()
		rec.Step()
		if after != nil {
			after(rec)
		}
	}
	return rec
}
