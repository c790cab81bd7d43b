// Package replaytest tests that a game's simulation is deterministic.
package replaytest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

// The extent of a Check.
const (
	attempts = 16
	ticks    = 600
	rewind   = 8 // ticks simulated again from each clone
)

// Check plays setup with seeded random input, and fails t with the first tick
// and field at which the game does not repeat itself:
//
//   - when run again from the start, which shows global randomness, the clock,
//     map order and state that survives a restart;
//   - when rewound to a clone at each tick, which shows what Clone misses or shares;
//   - when started from a saved file, which shows a setup that JSON changes.
//
// It sees only what the world's State reports.
func Check[S any, W replay.World[W]](t testing.TB, game *replay.Game[S, W], setup S) {
	t.Helper()
	for seed := range uint64(attempts) {
		if err := checkAttempt(game, setup, seed, RandomFrames(game.Actions, seed, ticks)); err != nil {
			t.Errorf("seed %d: %v", seed, err)
			return
		}
	}
}

// RandomFrames returns input like a busy player's, the same for the same
// seed: every few ticks one button or axis changes.
func RandomFrames(actions input.Actions, seed uint64, ticks int) []input.Frame {
	random := rand.NewPCG(seed, uint64(ticks))
	below := func(n int) int { return int(random.Uint64() % uint64(n)) }
	tilts := []int32{input.Full, input.Full, input.Full, 0, 0, -input.Full, -input.Full, 50, -25}
	buttons, all := len(actions.Buttons), len(actions.Buttons)+len(actions.Axes)
	frames := make([]input.Frame, ticks)
	var f input.Frame
	for i := range frames {
		if all > 0 && below(4) == 0 {
			if n := below(all); n < buttons {
				f = f.WithButton(input.Button(n), !f.Held(input.Button(n)))
			} else {
				f = f.WithAxis(input.Axis(n-buttons), tilts[below(len(tilts))])
			}
		}
		frames[i] = f
	}
	return frames
}

// trace is a world's fields at each tick.
type trace [][]replay.Field

func checkAttempt[S any, W replay.World[W]](game *replay.Game[S, W], setup S, seed uint64, frames []input.Frame) error {
	before, err := json.Marshal(setup)
	if err != nil {
		return err
	}
	r, err := game.Run(setup, seed, frames)
	if err != nil {
		return err
	}
	if after, _ := json.Marshal(setup); !bytes.Equal(after, before) {
		return errors.New("a run changes its setup: Start must copy what Step changes")
	}
	if o := r.Outcome; o.Kind == replay.Crash {
		return fmt.Errorf("tick %d: the game panics: %s %v", o.Tick, o.Message, o.Stack)
	}
	data, err := game.Encode(r)
	if err != nil {
		return err
	}
	saved, err := game.Decode(bytes.NewReader(data))
	if err != nil {
		return fmt.Errorf("a saved replay does not open: %w", err)
	}

	// Each world starts only when the one before has run, as attempts do.
	start := func(setup S) (W, error) { return game.Start(setup, seed, game.Rules) }
	w, err := start(setup)
	if err != nil {
		return err
	}
	first, clones := trace{replay.Fields(w)}, []W{w.Clone()}
	for _, f := range r.Frames {
		if w.Ending().Kind != "" {
			break
		}
		w.Step(f)
		first, clones = append(first, replay.Fields(w)), append(clones, w.Clone())
	}

	w, err = start(setup)
	if err != nil {
		return err
	}
	if err := compareRun(w, first, r.Frames, 0, len(first)); err != nil {
		return fmt.Errorf("a second run from the start differs at %w: look for global randomness, the clock or map order", err)
	}
	for tick, clone := range clones {
		if err := compareRun(clone, first, r.Frames, tick, tick+rewind); err != nil {
			return fmt.Errorf("a run rewound to tick %d differs at %w: look for state that Clone misses or shares", tick, err)
		}
	}
	w, err = start(saved.Setup)
	if err != nil {
		return err
	}
	if err := compareRun(w, first, r.Frames, 0, len(first)); err != nil {
		return fmt.Errorf("a run from a saved file differs at %w: look for setup that JSON drops", err)
	}
	result, err := game.Verify(saved)
	if err == nil && !result.Exact() {
		return fmt.Errorf("a saved replay diverges though its state repeats, so look at Ending: %+v", *result.Divergence)
	}
	return err
}

// compareRun steps w from one tick towards another, and compares each with want.
func compareRun[W replay.World[W]](w W, want trace, frames []input.Frame, from, to int) error {
	for tick := from; ; tick++ {
		if got := replay.Fields(w); !slices.Equal(got, want[tick]) {
			return fmt.Errorf("tick %d, %s", tick, firstDifference(want[tick], got))
		}
		if tick >= min(to, len(want)-1) {
			return nil
		}
		if w.Ending().Kind != "" {
			return fmt.Errorf("tick %d, where it ends early", tick)
		}
		w.Step(frames[tick])
	}
}

func firstDifference(want, got []replay.Field) string {
	for i := range min(len(want), len(got)) {
		if want[i].Name != got[i].Name {
			return fmt.Sprintf("field %s (%s is reported in its place)", want[i].Name, got[i].Name)
		}
		if want[i] != got[i] {
			return fmt.Sprintf("field %s (%v, then %v)", want[i].Name, want[i].Value, got[i].Value)
		}
	}
	return fmt.Sprintf("the number of fields (%d, then %d)", len(want), len(got))
}
