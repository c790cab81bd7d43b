package replay_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/input"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/replaytest"
)

// takeOverAndPlay takes over at tick and plays ticks more. It returns the attempt, and its file and log or else the error.
func takeOverAndPlay[S any, W replay.World[W]](game *replay.Game[S, W], from *replay.Opened[S, W], tick, ticks int) (*replay.Recorder[S, W], []byte) {
	m := input.NewManager(&fixedSource{input.Frame{}.WithButton(0, true).WithAxis(0, input.Full)}, game.Actions)
	rec, err := game.TakeOver(m, from, tick)
	if err != nil {
		return nil, []byte(err.Error())
	}
	for range ticks {
		m.Poll()
		rec.Step()
	}
	return rec, append(ok(game.Encode(rec.Replay())), ok(rec.Log())...)
}

// mustTakeOverAsFromTick0 compares a take-over from a keyframe with one that has no playback, and returns the first.
func mustTakeOverAsFromTick0[S any, W replay.World[W]](t *testing.T, game *replay.Game[S, W], from *replay.Opened[S, W], tick, ticks int) *replay.Recorder[S, W] {
	t.Helper()
	rec, got := takeOverAndPlay(game, from, tick, ticks)
	if _, want := takeOverAndPlay(game, &replay.Opened[S, W]{Replay: from.Replay}, tick, ticks); !bytes.Equal(got, want) {
		t.Fatalf("taking over at tick %d of %d gives\n%.2000s\nwant\n%.2000s", tick, len(from.Replay.Frames), got, want)
	}
	return rec
}

func TestTakingOverFromAKeyframeGivesTheSameFileAsSimulatingFromTick0(t *testing.T) {
	endings := map[replay.Kind]int{}
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		setup := toySetup{Cliff: 1 + random.Int32N(150), Trap: -1 - random.Int32N(150)}
		r := ok(toys.WithRules(1+random.IntN(2)).Run(setup, seed, replaytest.RandomFrames(toyActions, seed, 1500)))
		endings[r.Outcome.Kind]++
		for _, game := range []*toyGame{toys, newToyGame(toyBuild{stride: 3})} { // On the second build, most replays diverge.
			for _, r := range []*toyReplay{r, toys.Brief(r)} {
				opened := ok(game.Open(r, nil))
				for _, tick := range []int{-1, 127, 128, 300, random.IntN(len(r.Frames)), len(r.Frames) - 1, len(r.Frames), 9999} {
					mustTakeOverAsFromTick0(t, game, opened, tick, random.IntN(2)*random.IntN(400))
				}
			}
		}
	}
	if len(endings) != 3 {
		t.Errorf("the attempts should die, crash and stop, and end in %v", endings)
	}
}

func TestTakingOverKeepsTheStoredStatesThatTheWholeAttemptThinnedOut(t *testing.T) {
	game := counterGame(10, strings.Repeat("n", 100_000)) // A file holds 13 such states.
	opened := ok(game.Open(ok(game.Run(0, 1, make([]input.Frame, 9000))), nil))
	for _, tick := range []int{1000, 4100, 9000} {
		mustTakeOverAsFromTick0(t, game, opened, tick, 200)
	}
}

func TestAnAttemptAndThoseThatTookItOverLeaveEachOtherAlone(t *testing.T) {
	first := live(toys, toySetup{Cliff: -1}, script(t, "700 walk=1"), nil)
	paused := &replay.Opened[toySetup, *builtToy]{Replay: first.Replay(), Playback: first.Playback()}
	before := fileOf(paused.Replay)
	second := mustTakeOverAsFromTick0(t, toys, paused, 512, 300)
	third := mustTakeOverAsFromTick0(t, toys, &replay.Opened[toySetup, *builtToy]{Replay: second.Replay(), Playback: second.Playback()}, 650, 300)
	if fileOf(paused.Replay) != before || fileOf(first.Replay()) != before {
		t.Error("taking over changed the original")
	}
	for range 300 {
		first.Step()
	}
	for i, rec := range []*replay.Recorder[toySetup, *builtToy]{first, second, third} {
		p := rec.Playback()
		for tick := range p.Len() {
			p.Seek(tick)
			if p.Err() != nil {
				t.Fatalf("attempt %d: %v", i+1, p.Err())
			}
		}
		if result := ok(toys.Verify(rec.Replay())); !result.Exact() || !slices.Equal(rec.Replay().Frames[:512], paused.Replay.Frames[:512]) {
			t.Errorf("attempt %d: %+v", i+1, result)
		}
	}
}

func TestTakingOverCostsAtMostOneKeyframeInterval(t *testing.T) {
	r := ok(toys.Run(toySetup{Cliff: -1}, 7, script(t, "5000 walk=1")))
	steps := 0
	same, changed := newToyGame(toyBuild{stride: 1, steps: &steps}), newToyGame(toyBuild{stride: 3, steps: &steps})
	rec := live(same, r.Setup, r.Frames, nil)
	for name, c := range map[string]struct {
		game *toyGame
		from *replay.Opened[toySetup, *builtToy]
	}{
		"an exact replay":        {same, ok(same.Open(r, nil))},
		"a replay that diverges": {changed, ok(changed.Open(r, nil))},
		"an attempt in play":     {same, &replay.Opened[toySetup, *builtToy]{Replay: rec.Replay(), Playback: rec.Playback()}},
	} {
		for _, tick := range []int{0, 127, 128, 4991, 5000} {
			steps = 0
			if got := ok(c.game.TakeOver(nil, c.from, tick)).Ticks(); got != tick || steps != tick%128 {
				t.Errorf("%s: taking over at tick %d reached tick %d in %d steps", name, tick, got, steps)
			}
		}
	}
}

func TestTakingOverStartsFromTick0WhereASeekWouldBeWrong(t *testing.T) {
	game := &replay.Game[struct{}, *forgetful]{Name: "toy", Rules: 1, Actions: toyActions,
		Start: func(struct{}, uint64, int) (*forgetful, error) { return &forgetful{}, nil },
	}
	opened := ok(game.Open(ok(game.Run(struct{}{}, 1, script(t, "1 walk=1,299"))), nil))
	for _, tick := range []int{129, 200, 300} {
		mustTakeOverAsFromTick0(t, game, opened, tick, 10)
	}
}
