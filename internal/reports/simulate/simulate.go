// Package simulate runs a replay for a program that must carry on whatever the
// replay does. The work shows its progress, can be cancelled, and cannot hang.
package simulate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"runtime"
	"strings"
	"time"

	"example.com/oncemore/replay"
)

// Options configure one simulation. The zero Options are valid.
type Options struct {
	// Progress, if set, is told now and then how many ticks are done. It is
	// called from another goroutine.
	Progress func(ticks int)
	// TryHang runs the tick at which a replay says that the game hung. If it still
	// does, that costs three seconds and a core, so by default the recorded hang is assumed.
	TryHang bool
	// OnHang, if set, is called for each goroutine that is abandoned.
	OnHang func()

	avoid stuckStep // a step to panic in, since it is known to hang
}

// For returns the options for work that begins by simulating a replay with that outcome.
func (o Options) For(recorded replay.Outcome) Options {
	if recorded.Hung() && recorded.In == replay.InStep && !o.TryHang {
		o.avoid = stuckStep{int64(recorded.Tick), replay.Hang{Stack: recorded.Stack}}
	}
	return o
}

// Verify is Game.Verify, with a hang as a crash in the step.
func Verify[S any, W replay.World[W]](ctx context.Context, game *replay.Game[S, W], r *replay.Replay[S], o Options) (replay.Result, error) {
	return Do(ctx, game, o.For(r.Outcome), func(g *replay.Game[S, W]) (replay.Result, error) { return g.Verify(r) })
}

// Open is Game.Open, with a hang as a crash in the step.
func Open[S any, W replay.World[W]](ctx context.Context, game *replay.Game[S, W], r *replay.Replay[S], o Options) (*replay.Opened[S, W], error) {
	return Do(ctx, game, o.For(r.Outcome), func(g *replay.Game[S, W]) (*replay.Opened[S, W], error) { return g.Open(r, nil) })
}

// Seek moves p to the tick that target returns, which may change on the way. If it panics or hangs, p must not be used again.
// If ctx ends, p stays where it has got to, and that is no error.
func Seek[W replay.World[W]](ctx context.Context, p *replay.Playback[W], target func() int) error {
	var watch Watch
	var slice timeSlice
	return guarded(&watch, Options{}, func() error {
		for ctx.Err() == nil && !p.Approach(target()) {
			watch.Beat()
			slice.yieldIfOver()
		}
		return nil
	})
}

// Do calls work, which simulates on the game that it is handed.
//
// If a step hangs, work is abandoned and called again, and this time that step
// panics with a replay.Hang. Code that handles a panic thus handles a hang.
// work must take the same steps each time, and change nothing outside itself.
func Do[S any, W replay.World[W], T any](ctx context.Context, game *replay.Game[S, W], o Options, work func(*replay.Game[S, W]) (T, error)) (T, error) {
	result, err := watched(ctx, *game, o, work)
	if found, hung := errors.AsType[stuckStep](err); hung {
		o.avoid = found
		return watched(ctx, *game, o, work)
	}
	return result, err
}

// stuckStep is a step that does not return.
type stuckStep struct {
	number int64 // among all the steps of the work, from 1
	hang   replay.Hang
}

func (s stuckStep) Error() string { return "the game hangs in " + s.hang.Stack[0] }

// progressInterval is the number of steps between two reports of progress.
const progressInterval = 256

// watched calls work once, with a copy of the game that panics in place of the step to avoid.
func watched[S any, W replay.World[W], T any](ctx context.Context, game replay.Game[S, W], o Options, work func(*replay.Game[S, W]) (T, error)) (none T, _ error) {
	var watch Watch
	var slice timeSlice
	var cancelled error // Once it is set no step runs, though the work may go on to another simulation.
	gamesOwn := game.BeforeStep
	game.BeforeStep = func() {
		step := watch.Beat()
		if step == o.avoid.number {
			panic(o.avoid.hang)
		}
		if gamesOwn != nil {
			gamesOwn()
		}
		if step%progressInterval != 0 && cancelled == nil {
			return
		}
		cancelled = ctx.Err()
		if cancelled != nil {
			panic(cancelled) // A panic is the only way out of a simulation.
		}
		if o.Progress != nil {
			o.Progress(int(step))
		}
		slice.yieldIfOver()
	}

	var result T
	err := guarded(&watch, o, func() (err error) {
		result, err = work(&game)
		return err
	})
	if _, hung := errors.AsType[stuckStep](err); hung {
		return none, err
	}
	if err := cmp.Or(ctx.Err(), err); err != nil {
		return none, err
	}
	return result, nil
}

// guarded calls work under the watch, and turns a panic or a hang into an error.
func guarded(watch *Watch, o Options, work func() error) error {
	var err error
	stuck := watch.Run(func() {
		defer func() {
			switch value := recover().(type) {
			case nil:
			case replay.Hang: // The step was outside a recorder, which would have caught the panic.
				err = o.avoid
			default:
				err = fmt.Errorf("panic: %v, in %s", value, Panicker())
			}
		}()
		err = work()
	})
	if stuck == nil {
		return err
	}
	if o.OnHang != nil {
		o.OnHang()
	}
	return stuckStep{watch.Beats(), *stuck}
}

// Panicker names the call that panicked. It is for a deferred function.
func Panicker() string {
	const ownCalls = 3 // runtime.Callers, this function and the deferred one
	calls := make([]uintptr, 16)
	frames := runtime.CallersFrames(calls[:runtime.Callers(ownCalls, calls)])
	for {
		f, more := frames.Next()
		if !more || !strings.HasPrefix(f.Function, "runtime.") {
			return fmt.Sprintf("%s (%s:%d)", f.Function, path.Base(f.File), f.Line)
		}
	}
}

// timeSlice makes long work yield in a browser, which has one thread and draws nothing
// until every goroutine waits.
type timeSlice struct{ began time.Time }

func (t *timeSlice) yieldIfOver() {
	const longest = 30 * time.Millisecond
	switch {
	case runtime.GOARCH != "wasm":
	case t.began.IsZero():
		t.began = time.Now()
	case time.Since(t.began) > longest:
		time.Sleep(time.Millisecond)
		t.began = time.Now()
	}
}
