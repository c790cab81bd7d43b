package replay_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/replay"
)

func TestOpenSimulatesOnceAndAgreesWithVerifyAndPlay(t *testing.T) {
	setup := toySetup{Cliff: 900, Trap: -5}
	death := ok(toys.Run(setup, 7, script(t, "1000, 900 walk=1")))
	for name, r := range map[string]*toyReplay{
		"a death":      death,
		"a crash":      ok(toys.Run(setup, 7, script(t, "1000, 9 walk=-1"))),
		"a divergence": ok(decode(edit(t, fileOf(death), `"1000"`, `"999", "1 hop"`))),
	} {
		var steps, announced, shown int
		game := newToyGame(toyBuild{stride: 1, steps: &steps})
		game.BeforeStep = func() { announced++ }
		opened := ok(game.Open(r, func(*builtToy) { shown++ }))
		const seek = 128 // to the state that a divergence is described at
		if announced != len(r.Frames) || steps > len(r.Frames)+seek || shown != opened.Playback.Len()+1 {
			t.Errorf("%s of %d ticks: %d steps, %d announced and %d shown", name, len(r.Frames), steps, announced, shown)
		}
		got, want := opened.Result, ok(toys.Verify(r))
		if got.Hash != want.Hash || !got.Outcome.Same(want.Outcome) || got.Exact() != want.Exact() || opened.Playback.Len() != ok(toys.Play(nil, r)).Len() {
			t.Errorf("%s opens as %+v, want %+v", name, got, want)
		}
		if !want.Exact() && !slices.Equal(got.Divergence.Fields, want.Divergence.Fields) {
			t.Errorf("%s differs in %v, want %v", name, got.Divergence.Fields, want.Divergence.Fields)
		}
	}
}

func TestOpenRestoresTheChecksOfABriefReplayOnlyIfItIsExact(t *testing.T) {
	setup := toySetup{Cliff: 900, Trap: -5}
	fixed := newToyGame(toyBuild{stride: 1, trapless: true})
	for _, lines := range []string{"1000, 900 walk=1", "600", "1000, 9 walk=-1", "296, 9 walk=-1"} {
		r := ok(toys.Run(setup, 7, script(t, lines)))
		for _, game := range []*toyGame{toys, fixed} {
			if got := ok(game.Open(toys.Brief(r), nil)).Replay; fileOf(got) != fileOf(r) {
				t.Errorf("%s comes back as\n%s", lines, fileOf(got))
			}
		}
	}
	brief := toys.Brief(ok(toys.Run(setup, 7, script(t, "9 walk=1"))))
	if opened := ok(newToyGame(toyBuild{stride: 3}).Open(brief, nil)); opened.Result.Exact() || !opened.Replay.IsBrief() {
		t.Errorf("on another build it opens as %+v", opened.Result)
	}
	edited := ok(decode(edit(t, fileOf(brief), `"cliff": 900`, `"cliff": 800`)))
	if restored := ok(toys.Open(edited, nil)).Replay; restored.IsBrief() || !ok(toys.Verify(restored)).Edited {
		t.Error("a harmless edit lost its mark, or kept the replay brief")
	}
}

func TestAHangIsACrashWithItsOwnStack(t *testing.T) {
	rec := live(toys, toySetup{Cliff: 9}, script(t, "3 walk=1"), nil)
	r := ok(decode(fileOf(rec.Crashed(replay.Hang{Stack: []string{"loop (a.go:1)"}}, replay.InDraw))))
	if o := r.Outcome; !o.Hung() || o.Tick != 3 || !slices.Equal(o.Stack, []string{"loop (a.go:1)"}) || rec.Crashed("planted", replay.InDraw).Outcome.Hung() {
		t.Errorf("the outcome is %+v", o)
	}
}

func TestTheLatestNoteComesBackFromALog(t *testing.T) {
	var log strings.Builder
	notes := map[int]string{2: "first", 4: "second"}
	live(toys, toySetup{Cliff: 99}, script(t, "6 walk=1"), func(rec *replay.Recorder[toySetup, *builtToy]) {
		if note, found := notes[rec.Ticks()]; found {
			rec.SetNote(note)
		}
		log.Write(ok(rec.Log()))
	})
	if got := ok(toys.Recover(strings.NewReader(log.String()))).Note; got != "second" || strings.Count(log.String(), "second") != 1 {
		t.Errorf("the note is %q, from\n%s", got, log.String())
	}
}
