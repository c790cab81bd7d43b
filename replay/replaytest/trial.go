package replaytest

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/replay"
)

const (
	rewindTicks  = 8    // the ticks that are simulated again from each clone
	segmentTicks = 1200 // the ticks whose fields and clones are kept at one time
)

// trial is a setup, a seed and some input to check a game with.
type trial[S any, W replay.World[W]] struct {
	game   *replay.Game[S, W]
	setup  S
	seed   uint64
	frames []input.Frame
}

// check reports the first way in which the game does not repeat itself. Before tick
// from, it compares only the hashes.
func (t trial[S, W]) check(from int) error {
	before, err := json.Marshal(t.setup)
	if err != nil {
		return err
	}
	r, err := simulate.Do(context.Background(), t.game, simulate.Options{}, func(g *replay.Game[S, W]) (*replay.Replay[S], error) {
		return g.Run(t.setup, t.seed, t.frames)
	})
	if err != nil {
		return err
	}
	if after, _ := json.Marshal(t.setup); !bytes.Equal(after, before) {
		return errors.New("a run changes its setup: Start must copy what Step changes")
	}
	if r.Outcome.Kind == replay.Crash {
		return describeCrash(t.game, r)
	}
	data, err := t.game.Encode(r)
	if err != nil {
		return err
	}
	saved, err := t.game.Decode(bytes.NewReader(data))
	if err != nil {
		return fmt.Errorf("a saved replay does not open: %w", err)
	}
	if err := t.compareRuns(saved, min(from, len(r.Frames))); err != nil {
		return err
	}
	result, err := t.game.Verify(saved)
	if err == nil && !result.Exact() {
		return fmt.Errorf("a saved replay diverges, so look at Ending, and at what outlives an attempt: %+v", *result.Divergence)
	}
	return err
}

// compareRuns steps three runs, and clones of the first, through the frames, one segment at a time.
func (t trial[S, W]) compareRuns(saved *replay.Replay[S], from int) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = fmt.Errorf("it panics when run again or from a clone, and not at first: %v", value)
		}
	}()
	first, second, fromFile := t.lazyWorld(t.setup), t.lazyWorld(t.setup), t.lazyWorld(saved.Setup)
	for tick := from; ; tick += segmentTicks {
		w, err := first(tick)
		if err != nil {
			return err
		}
		want, clones := recordSegment(w, tick, saved.Frames[tick:min(tick+segmentTicks, len(saved.Frames))])
		if err := want.compareRun(second); err != nil {
			return fmt.Errorf("a second run from the start differs at %w: look for global randomness, the clock or map order", err)
		}
		for i, clone := range clones {
			if err := want.compare(clone, i, i+rewindTicks); err != nil {
				return fmt.Errorf("a run rewound to tick %d differs at %w: look for state that Clone misses or shares, such as a slice, or a callback that holds the old world", tick+i, err)
			}
		}
		if err := want.compareRun(fromFile); err != nil {
			return fmt.Errorf("a run from a saved file differs at %w: look for setup that JSON drops", err)
		}
		if len(want.frames) < segmentTicks {
			return nil
		}
	}
}

// lazyWorld returns a function that always gives the same world. Its first call starts that world and steps it to tick,
// so each run starts only when the one before has been played, as attempts do.
func (t trial[S, W]) lazyWorld(setup S) func(tick int) (W, error) {
	var w W
	started := false
	return func(tick int) (_ W, err error) {
		if started {
			return w, nil
		}
		started = true
		w, err = t.game.Start(setup, t.seed, t.game.Rules)
		for i := 0; err == nil && i < tick && w.Ending().Kind == ""; i++ {
			w.Step(t.frames[i])
		}
		return w, err
	}
}

// segment is the fields of a run over some consecutive ticks.
type segment[W replay.World[W]] struct {
	start  int // the first tick
	frames []input.Frame
	fields [][]replay.Field // before the first frame, and after each
}

// recordSegment steps w through frames, and returns that segment with a clone for each tick.
func recordSegment[W replay.World[W]](w W, start int, frames []input.Frame) (segment[W], []W) {
	s, clones := segment[W]{start: start, fields: [][]replay.Field{replay.Fields(w)}}, []W{w.Clone()}
	for i := 0; i < len(frames) && w.Ending().Kind == ""; i++ {
		w.Step(frames[i])
		s.frames, s.fields, clones = frames[:i+1], append(s.fields, replay.Fields(w)), append(clones, w.Clone())
	}
	return s, clones
}

func (s segment[W]) compareRun(run func(tick int) (W, error)) error {
	w, err := run(s.start)
	if err != nil {
		return fmt.Errorf("its start (%w)", err)
	}
	return s.compare(w, 0, len(s.frames))
}

// compare steps w from one index of the segment towards another, and compares the fields at each tick.
func (s segment[W]) compare(w W, from, to int) error {
	for i := from; ; i++ {
		if got := replay.Fields(w); !slices.Equal(got, s.fields[i]) {
			return fmt.Errorf("tick %d, %s", s.start+i, plain.FirstChange(s.fields[i], got))
		}
		if i >= min(to, len(s.frames)) {
			return nil
		}
		if w.Ending().Kind != "" {
			return fmt.Errorf("tick %d, where it ends early", s.start+i)
		}
		w.Step(s.frames[i])
	}
}
