// Package replaytest tests that a game's simulation repeats itself, and looks for panics in it.
// It needs no display.
//
// It runs the game, and so finds only what shows in a run. A call of live input, such as one of inpututil,
// does not: in a test no key is ever down. The command replayvet finds those by reading the code, so use both.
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
	// RealClock leaves out the runs by a simulated clock. They use [testing/synctest], which
	// does not allow Start or Step to work with goroutines that were started elsewhere.
	RealClock bool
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
//   - when run again from the start, which shows global randomness, map order and state that survives a restart;
//   - when rewound to a clone at each tick that has one ([replay.ErrNoClone]), which shows what Clone misses or shares;
//   - when started from a saved file, which shows a setup that JSON changes;
//   - when run by a clock that stands still, and by one that races, which shows a call such as time.Since.
//
// A panic or a hang fails t too, with the path of a replay of it, which for a panic is shrunk.
// Check sees only what the world's State reports, and draws nothing. It cannot find a call of live input: replayvet does.
func Check[S any, W replay.World[W]](t testing.TB, game *replay.Game[S, W], setup S) {
	t.Helper()
	CheckWith(t, game, setup, Options{})
}

// CheckWith is [Check] for as long as o says.
func CheckWith[S any, W replay.World[W]](t testing.TB, game *replay.Game[S, W], setup S, o Options) {
	t.Helper()
	for _, err := range check(t, game, setup, o) {
		t.Errorf("%v", err)
	}
}

func check[S any, W replay.World[W]](test testing.TB, game *replay.Game[S, W], setup S, o Options) []error {
	ticks := cmp.Or(o.Ticks, defaultTicks)
	if ticks < 0 || ticks > replay.MaxTicks {
		return []error{fmt.Errorf("an attempt lasts from 1 to %d ticks, not %d", replay.MaxTicks, ticks)}
	}
	t := trial[S, W]{game: game, setup: setup}
	if !o.RealClock {
		t.test = test
	}
	for seed := range uint64(randomAttempts) {
		if err := t.with(seed, RandomFrames(game.Actions, seed, ticks)).check(0); err != nil {
			return []error{fmt.Errorf("seed %d: %w", seed, err)}
		}
	}
	return t.checkDeep(cmp.Or(o.Steps, defaultSteps))
}
