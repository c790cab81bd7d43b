package kittest

import (
	"context"
	"fmt"
	"iter"
	"math/bits"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/report"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/kit"
	"example.com/oncemore/replay/kit/internal/aftermath"
	"example.com/oncemore/replay/replaytest"
)

// These set how much random play there is.
const (
	randomAttempts = 8
	randomTicks    = 600
)

// attempt is a replay to draw, and what an error calls it.
type attempt[S any, W replay.World[W]] struct {
	*replay.Opened[S, W]
	name    string
	last    int         // The last tick, with those of the aftermath.
	resting input.Frame // The input of the aftermath.
}

// openAttempts simulates the replays in paths, and then some random play. A replay
// that diverges is drawn as it plays now, as it is in the viewer.
func openAttempts[S any, W replay.World[W]](app kit.App[S, W], paths []string) (attempts []attempt[S, W], _ error) {
	open := func(name string, r *replay.Replay[S], err error) error {
		var opened *replay.Opened[S, W]
		if err == nil {
			opened, err = simulate.Open(context.Background(), app.Game, r, simulate.Options{})
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		end := opened.Playback.Len()
		attempts = append(attempts, attempt[S, W]{
			opened, name, end + aftermath.Ticks(app.Aftermath, opened.Result.Outcome), aftermath.Frame(app.Game.Actions, r.Frames[:end]),
		})
		return nil
	}
	for _, path := range paths {
		reports, skipped := report.Gather(report.Finder{}.Find([]string{path}, nil))
		if len(reports) == 0 {
			reports = skipped // Reading one says why it is no replay.
		}
		for _, found := range reports {
			r, err := report.Read(found, app.Game.Decode)
			if err := open(plain.Text(found.Name), r, err); err != nil {
				return nil, err
			}
		}
	}
	for seed := range uint64(randomAttempts) {
		frames := replaytest.RandomFrames(app.Game.Actions, seed, randomTicks)
		if err := open(fmt.Sprint("random play with seed ", seed), simulate.Unchecked(app.Game, app.Setup, seed, frames), nil); err != nil {
			return nil, err
		}
	}
	return attempts, nil
}

// spread yields every tick of every attempt once, in an order that covers them evenly wherever it is cut off.
// The ends come first, then the starts, and then passes that each halve the gaps. A pass only goes forwards,
// since a world that cannot be cloned seeks backwards by starting again.
func spread[S any, W replay.World[W]](attempts []attempt[S, W]) iter.Seq2[attempt[S, W], int] {
	return func(yield func(attempt[S, W], int) bool) {
		pass := func(first, step int) bool {
			for _, a := range attempts {
				for tick := first; tick < a.last; tick += step {
					if !yield(a, tick) {
						return false
					}
				}
			}
			return true
		}
		for _, a := range attempts {
			if !yield(a, a.last) {
				return
			}
		}
		gap := 1 << bits.Len(replay.MaxTicks)
		for more := pass(0, gap); more && gap > 1; gap /= 2 {
			more = pass(gap/2, gap)
		}
	}
}
