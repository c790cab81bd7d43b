package replay_test

import (
	"bytes"
	"math"
	"strings"
	"testing"

	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

// recordStory returns what an attempt records, as H and _. In the story, H and _ poll with hop held
// and released, | steps the attempt, and p and g seek in its own playback and in another's.
func recordStory(t *testing.T, story string) string {
	t.Helper()
	source := &fixedSource{}
	m := input.NewManager(source, toyActions)
	other := ok(toys.Play(m, ok(toys.Run(toySetup{Cliff: 9}, 1, script(t, "3 walk=1 hop")))))
	rec := ok(toys.Record(m, toySetup{Cliff: 9}, 1))
	for _, c := range story {
		switch c {
		case '|':
			rec.Step()
		case 'p':
			rec.Playback().Seek(rec.Ticks())
		case 'g':
			other.Seek(other.Tick() + 1)
		default:
			source.Frame = input.Frame{}.WithButton(0, c == 'H')
			m.Poll()
		}
	}
	r, letters := rec.Replay(), ""
	if !ok(toys.Verify(r)).Exact() {
		t.Errorf("%s: the recording is not what the world got", story)
	}
	for _, f := range r.Frames {
		letters += map[bool]string{true: "H", false: "_"}[f.Held(0)]
	}
	return letters
}

func TestAnAttemptRecordsOnlyThePlayerAfterAPlaybackDuringAPause(t *testing.T) {
	for name, c := range map[string]struct{ story, want string }{
		"the playback's frames are left out":   {"H|_|p_|g_|", "H___"},
		"a hold outlasts the pause":            {"H|pHgH|_|", "HH_"},
		"presses in the viewer are not queued": {"_|H_pH_gH_|_|_|", "____"},
		"presses count again afterwards":       {"_|p_|H|_|", "__H_"},
	} {
		if got := recordStory(t, c.story); got != c.want {
			t.Errorf("%s: %s recorded %q, want %q", name, c.story, got, c.want)
		}
	}
}

func TestALiveTickAllocatesNothing(t *testing.T) {
	m := input.NewManager(&fixedSource{}, toyActions)
	rec := ok(toys.Record(m, toySetup{Cliff: 9}, 1))
	// The average is rounded down, which leaves out amortised growth and the stored states.
	perUpdate := testing.AllocsPerRun(5000, func() {
		m.Poll()
		rec.Step()
	})
	if perUpdate != 0 || rec.Ticks() != 5001 {
		t.Errorf("%v allocations an update, over %d ticks", perUpdate, rec.Ticks())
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
