package replay_test

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

type toyRecorder = replay.Recorder[toySetup, *builtToy]

// takeTurns records two attempts on one manager. In the story, H and _ poll with
// hop held and released, a and b step an attempt, and n takes a frame for neither.
// It returns what each recorded, as H and _.
func takeTurns(t *testing.T, story string) (a, b string) {
	t.Helper()
	source := &fixedSource{}
	m := input.NewManager(source, toyActions)
	recorders := map[rune]*toyRecorder{'a': ok(toys.Record(m, toySetup{Cliff: 9}, 1)), 'b': ok(toys.Record(m, toySetup{Cliff: 9}, 2))}
	for _, c := range story {
		switch c {
		case 'H', '_':
			source.Frame = input.Frame{}.WithButton(0, c == 'H')
			m.Poll()
		case 'n':
			m.Next()
		default:
			recorders[c].Step()
		}
	}
	letters := func(rec *toyRecorder) (text string) {
		r := rec.Replay()
		if !ok(toys.Verify(r)).Exact() {
			t.Errorf("%s: a recording is not what its world got", story)
		}
		for _, f := range r.Frames {
			text += map[bool]string{true: "H", false: "_"}[f.Held(0)]
		}
		return text
	}
	return letters(recorders['a']), letters(recorders['b'])
}

func TestRecordersThatShareAManagerEachKeepTheirOwnFrames(t *testing.T) {
	for name, c := range map[string]struct{ story, a, b string }{
		"five ticks each, and then the first": {"_a_a_a_a_aHbHbHbHbHb_a", "______", "HHHHH"},
		"a hold outlasts the other's release": {"Ha_bHbHa", "HH", "_H"},
		"the other's hold does not leak":      {"_aHbHa", "__", "H"},
		"a press just before the turn counts": {"_a_bHa", "_H", "_"},
		"the other's taps are not queued":     {"_aHb_bHb_b_a_a", "___", "H_H_"},
		"both step after each poll":           {"_abHabHab_ab", "_HH_", "_HH_"},
		"both get a tap between ticks, once":  {"H_abab_ab", "H__", "H__"},
		"both get a release and re-press":     {"Hab_HabHab", "H_H", "H_H"},
		"a frame taken by another caller":     {"_aHn_a", "__", ""},
	} {
		if a, b := takeTurns(t, c.story); a != c.a || b != c.b {
			t.Errorf("%s: %s recorded %q and %q, want %q and %q", name, c.story, a, b, c.a, c.b)
		}
	}
}

func TestRecordersThatAlternateCopyNothing(t *testing.T) {
	m := input.NewManager(&fixedSource{}, toyActions)
	a, b := ok(toys.Record(m, toySetup{Cliff: 9}, 1)), ok(toys.Record(m, toySetup{Cliff: 9}, 2))
	// The average is rounded down, which leaves out amortised growth and the stored states.
	perUpdate := testing.AllocsPerRun(5000, func() {
		m.Poll()
		a.Step()
		b.Step()
	})
	if perUpdate != 0 || !slices.Equal(m.Recorded(), b.Replay().Frames) {
		t.Errorf("%v allocations an update, and the manager shows %d of %d frames", perUpdate, len(m.Recorded()), b.Ticks())
	}
}

func TestTakingOverLeavesTheOriginalAlone(t *testing.T) {
	r := ok(toys.Run(toySetup{Cliff: 99}, 7, script(t, "10 walk=1")))
	rec := ok(toys.TakeOver(input.NewManager(&fixedSource{}, toyActions), r, 4))
	rec.Step()
	if !slices.Equal(r.Frames, script(t, "10 walk=1")) || !slices.Equal(rec.Replay().Frames, script(t, "4 walk=1,1")) {
		t.Errorf("the original is %v, and the new attempt %v", input.Lines(r.Frames), input.Lines(rec.Replay().Frames))
	}
}

// numbers reports its values one at a time, or all together.
type numbers struct {
	values   []int32
	together bool
}

func (*numbers) Step(input.Frame) {}

func (n *numbers) Clone() *numbers { return n }

func (*numbers) Ending() replay.Ending { return replay.Ending{} }

func (n *numbers) State(s *replay.State) {
	names := strings.Fields("a b c d e f g h i a")
	if n.together {
		s.Ints(names, n.values)
		return
	}
	for i, v := range n.values {
		s.Int(names[i], v)
	}
}

func TestIntsIsIntForEachValue(t *testing.T) {
	values := []int32{-1, 0, 7, math.MinInt32, math.MaxInt32, 3, -9, 1, 2, 5}
	for count := range len(values) + 1 {
		var files [2][]byte
		for i, together := range []bool{false, true} {
			game := &replay.Game[int, *numbers]{Name: "numbers", Rules: 1, Start: func(int, uint64, int) (*numbers, error) {
				return &numbers{values[:count], together}, nil
			}}
			r, err := game.Run(0, 1, make([]input.Frame, 700))
			if err == nil {
				files[i], err = game.Encode(r)
			}
			if err != nil {
				t.Fatal(err)
			}
		}
		if !bytes.Equal(files[0], files[1]) {
			t.Errorf("with %d values, the files differ:\n%s\n%s", count, files[0], files[1])
		}
	}
}
