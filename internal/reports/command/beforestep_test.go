package command_test

import (
	"sync/atomic"
	"testing"
)

func TestEveryCommandThatSimulatesCallsTheGamesBeforeStep(t *testing.T) {
	toy := setUp(t)
	var calls atomic.Int32
	toy.game.BeforeStep = func() { calls.Add(1) }
	for _, line := range []string{
		"record --level line.level win.script -o a.json", "verify a.json", "verify --latest a.json",
		"inspect a.json --tick 38", "shrink a.json -o b.json", "triage a.json -o page.html",
	} {
		calls.Store(0)
		toy.run(line, 0, "")
		if calls.Load() < 38 {
			t.Errorf("%s calls it %d times for an attempt of 38 ticks", line, calls.Load())
		}
	}
}
