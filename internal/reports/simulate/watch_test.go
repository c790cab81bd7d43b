package simulate

import (
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"example.com/oncemore/internal/reports/reportstest"
	"example.com/oncemore/replay"
)

// shortLimit is for the tests that need real time. The others have the default limit, and a fake clock.
const shortLimit = 150 * time.Millisecond

// simulate runs ten ticks of a toy whose steps call bug, with a beat for each.
func simulate(limit time.Duration, bug func(*reportstest.ToyWorld)) *replay.Hang {
	watch := Watch{Limit: limit}
	game := reportstest.With(bug)
	game.BeforeStep = func() { watch.Beat() }
	return watch.Run(func() { _, _ = game.Run("line", 1, reportstest.Frames("10 walk=1")) })
}

func spin(stop *atomic.Bool) {
	for !stop.Load() {
		helper()
	}
}

//go:noinline
func helper() {}

func TestAnEndlessLoopIsCaughtInTheFunctionThatHasIt(t *testing.T) {
	t.Parallel()
	var stop atomic.Bool
	defer stop.Store(true)
	stuck := simulate(shortLimit, func(*reportstest.ToyWorld) { spin(&stop) })
	if stuck == nil {
		t.Fatal("it was not caught")
	}
	// Once in a while, every sample falls in the same call that the loop makes.
	stack := strings.Join(stuck.Stack, "\n")
	if top := strings.Join(stuck.Stack[:3], "\n"); !strings.Contains(top, "/simulate.spin (watch_test.go:") || !strings.Contains(stack, "reportstest.(*ToyWorld).Step (toygame.go:") {
		t.Errorf("it is stuck in\n%s", stack)
	}
}

func TestSlowTicksAreNoHangButOneThatWaitsForEverIs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		if stuck := simulate(0, func(*reportstest.ToyWorld) { time.Sleep(2900 * time.Millisecond) }); stuck != nil {
			t.Errorf("slow ticks hang in %q", stuck.Stack)
		}
		never, start, steps := make(chan struct{}), time.Now(), 0
		stuck := simulate(0, func(*reportstest.ToyWorld) {
			steps++
			<-never
		})
		if waited := time.Since(start); stuck == nil || waited > 4*time.Second {
			t.Errorf("after %v it gives %v", waited, stuck)
		}
		close(never)
		synctest.Wait()
		if steps != 1 {
			t.Errorf("work that was given up on went on to step %d", steps)
		}
	})
}

func TestWaitingOutsideASimulationIsNoHang(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var watch Watch
		if stuck := watch.Run(func() { time.Sleep(time.Minute) }); stuck != nil {
			t.Errorf("it hangs in %q", stuck.Stack)
		}
	})
}

func TestComputingOutsideASimulationIsAHangUnlessTheWatchRests(t *testing.T) {
	t.Parallel()
	var stop atomic.Bool
	resting, watching := Watch{Limit: shortLimit}, Watch{Limit: shortLimit}
	rested := make(chan *replay.Hang)
	go func() {
		rested <- resting.Run(func() {
			resting.Rest()
			spin(&stop)
		})
	}()
	start := time.Now()
	stuck := watching.Run(func() { spin(&stop) })
	if waited := time.Since(start); waited < shortLimit*10/3 {
		t.Errorf("it gave up after only %v", waited)
	}
	time.Sleep(2 * shortLimit) // Time for the resting watch to give up, if it would.
	stop.Store(true)
	if whileResting := <-rested; stuck == nil || whileResting != nil {
		t.Errorf("watching gives %v, and resting %v", stuck, whileResting)
	}
}
