// Package replaytest tests that a game's simulation repeats itself, and looks for panics in it.
// It needs no display.
package replaytest

import (
	"cmp"
	"fmt"
	"testing"

	"example.com/oncemore/replay"
)

// Options set how far [CheckWith] goes. The zero Options are those of [Check].
type Options struct {
	// Ticks is the length of each random attempt. 0 means 600, which is ten seconds.
	Ticks int
	// Steps is how many ticks the search simulates in all. 0 means a million, and less than 0 none.
	Steps int
}

// These set how much Check simulates.
const (
	randomAttempts = 16
	defaultTicks   = 600
	defaultSteps   = 1_000_000
)

// Check plays setup with seeded random input, and then searches for the states that such
// input seldom reaches. It fails t with the first tick and field at which the game does not
// repeat itself:
//
//   - when run again from the start, which shows global randomness, the clock,
//     map order and state that survives a restart;
//   - when rewound to a clone at each tick, which shows what Clone misses or shares;
//   - when started from a saved file, which shows a setup that JSON changes.
//
// A panic or a hang fails t too, with the path of a replay of it, which for a panic is shrunk.
// Check sees only what the world's State reports, and draws nothing.
func Check[S any, W replay.World[W]](t testing.TB, game *replay.Game[S, W], setup S) {
	t.Helper()
	CheckWith(t, game, setup, Options{})
}

// CheckWith is [Check] for as long as o says.
func CheckWith[S any, W replay.World[W]](t testing.TB, game *replay.Game[S, W], setup S, o Options) {
	t.Helper()
	for _, err := range check(game, setup, o) {
		t.Errorf("%v", err)
	}
}

func check[S any, W replay.World[W]](game *replay.Game[S, W], setup S, o Options) []error {
	ticks := cmp.Or(o.Ticks, defaultTicks)
	if ticks < 0 || ticks > replay.MaxTicks {
		return []error{fmt.Errorf("an attempt lasts from 1 to %d ticks, not %d", replay.MaxTicks, ticks)}
	}
	for seed := range uint64(randomAttempts) {
		t := trial[S, W]{game: game, setup: setup, seed: seed, frames: RandomFrames(game.Actions, seed, ticks)}
		if err := t.check(0); err != nil {
			return []error{fmt.Errorf("seed %d: %w", seed, err)}
		}
	}
	return checkDeep(game, setup, cmp.Or(o.Steps, defaultSteps))
}
