package replaytest

import (
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/replay"
)

// clock is a simulated clock. A test is so quick that, by the real one, a second never passes in any run.
type clock struct {
	name    string
	start   time.Duration // after the year 2000, in which a synctest bubble begins
	perTick time.Duration
}

// Between them, these are before and after any moment that a program saves, in a world or in a package.
var clocks = []clock{
	{name: "stands still in the past"},
	{name: "gains a minute on each tick", start: 200 * 365 * 24 * time.Hour, perTick: time.Minute + 1234567*time.Microsecond},
}

var errStuck = errors.New("does not return")

// compareClocks verifies a replay by each simulated clock. usual is how long a verify takes.
func (t trial[S, W]) compareClocks(saved *replay.Replay[S], usual time.Duration) error {
	for _, c := range clocks {
		game := *t.game
		game.BeforeStep = func() { time.Sleep(c.perTick) }
		var result replay.Result
		var err error
		if !c.run(t.test, 10*(usual+time.Second), func() { result, err = game.Verify(saved) }) {
			err = errStuck
		}
		if err == nil && !result.Exact() {
			err = fmt.Errorf("differs at tick %d%s", result.Divergence.Tick, firstField(result.Divergence.Fields))
		}
		if err != nil {
			return fmt.Errorf("a run by a clock that %s %w: look for a call that reads the clock, such as time.Since, which replayvet finds at its line", c.name, err)
		}
	}
	return nil
}

func firstField(fields []replay.Difference) string {
	if len(fields) == 0 {
		return ""
	}
	return ", and later in field " + plain.Text(fields[0].Name)
}

// run calls do with package time on this clock, and reports whether it returned within the limit.
func (c clock) run(test testing.TB, limit time.Duration, do func()) bool {
	t, ok := test.(*testing.T)
	if !ok {
		t = new(testing.T) // A bubble takes only its name from it.
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer func() { _ = recover() }() // The game has left a goroutine behind, or the test is in a bubble already.
		synctest.Test(t, func(*testing.T) {
			time.Sleep(c.start)
			do()
		})
	}()
	select {
	case <-done:
		return true
	case <-time.After(limit):
		return false
	}
}
