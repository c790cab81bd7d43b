package main

import (
	"bytes"
	"image"
	"slices"
	"testing"

	"example.com/oncemore/input"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/explore"
	"example.com/oncemore/replay/kit/kittest"
	"example.com/oncemore/replay/replaytest"
)

func TestSnakeIsDeterministic(t *testing.T) {
	replaytest.CheckWith(t, game, setup{Size: 20, Pace: 7}, replaytest.Options{Steps: 100_000})
	replaytest.CheckReplays(t, game, "testdata")
}

func TestAnyTickCanBeDrawn(t *testing.T) { kittest.CheckDraw(t, app, "testdata") }

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// bite chases apples until the snake is long enough to meet its tail, and then
// turns in the tightest circle.
func bite(t *testing.T) *replay.Replay[setup] {
	t.Helper()
	const seed = 1
	s := setup{Size: 12, Pace: 2}
	w := must(start(s, seed, game.Rules))
	var frames []input.Frame
	for turn := 0; w.ending.Kind == "" && len(frames) < 1000; turn = (turn + 1) % len(headings) {
		if w.length < 8 {
			turn = slices.IndexFunc(headings[:], func(h image.Point) bool {
				gap := w.apple.Sub(w.body[0])
				return gap.X*h.X+gap.Y*h.Y > 0 && !slices.Contains(w.body, w.body[0].Add(h))
			})
		}
		f := input.Frame{}.WithButton(input.Button(max(0, turn)), true)
		for range s.Pace {
			w.Step(f)
			frames = append(frames, f)
		}
	}
	r := must(game.Run(s, seed, frames))
	if r.Outcome.Cause != "tail" {
		t.Fatalf("the chase ends in %+v, want a bitten tail", r.Outcome)
	}
	return r
}

func TestASavedAttemptIsExactAndAnotherSeedIsNot(t *testing.T) {
	r := bite(t)
	saved := must(game.Decode(bytes.NewReader(must(game.Encode(r)))))
	if got := must(game.Verify(saved)); got.Divergence != nil || got.Edited || got.Hash != r.Hash() {
		t.Errorf("the saved attempt gives %+v, want hash %v", got, r.Hash())
	}
	saved.Seed++
	if got := must(game.Verify(saved)); got.Divergence == nil || !got.Edited {
		t.Errorf("another seed gives %+v, want an edited replay that diverges", got)
	}
}

func TestShrinkingKeepsTheBite(t *testing.T) {
	r := bite(t)
	short := must(game.Shrink(r, 1_000_000))
	before, after := len(input.Lines(r.Frames)), len(input.Lines(short.Frames))
	if short.Outcome.Cause != "tail" || after >= before {
		t.Errorf("%d lines became %d, ending in %+v", before, after, short.Outcome)
	}
}

func TestTheSnakeCannotTurnBackOnItself(t *testing.T) {
	frames := must(game.Actions.ParseScript("2 east\n20 west", replay.MaxTicks))
	if o := must(game.Run(setup{Size: 10, Pace: 1}, 1, frames)).Outcome; o.Cause != "wall" || o.Tick != 5 {
		t.Errorf("got %+v, want the east wall at tick 5", o)
	}
}

func TestABoardTooSmallToPlayIsRefused(t *testing.T) {
	if _, err := game.Run(setup{Size: 3, Pace: 1}, 1, nil); err == nil {
		t.Error("a board of 3 cells a side was accepted")
	}
}

// The search knows nothing of snakes but these cells.
func TestTheSearchFillsTheBoard(t *testing.T) {
	type cell struct {
		head, heading image.Point
		length        int
	}
	s := setup{Size: 5, Pace: 4}
	search := explore.New(explore.Options[*world, cell]{
		Actions: game.Actions,
		Cell:    func(w *world) cell { return cell{w.body[0], w.heading, w.length} },
	})
	search.Add(must(start(s, 1, game.Rules)))
	for find := range search.Run(10_000_000) {
		if find.World.Ending().Kind == replay.Goal {
			if o := must(game.Run(s, 1, find.Way.Frames())).Outcome; o.Kind != replay.Goal {
				t.Errorf("its input, played from the start, ends in %+v", o)
			}
			t.Logf("it took %d steps", search.Steps())
			return
		}
	}
	t.Error("it found no win")
}
