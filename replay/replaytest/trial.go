package replaytest

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/deep"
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
	// test is what simulated clocks run in. If it is nil, none is tried.
	test testing.TB
}

func (t trial[S, W]) with(seed uint64, frames []input.Frame) trial[S, W] {
	t.seed, t.frames = seed, frames
	return t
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
	if err := confirmed(func() error { return t.compareRuns(saved, min(from, len(r.Frames))) }); err != nil {
		return err
	}
	began := time.Now()
	result, err := t.game.Verify(saved)
	if err == nil && !result.Exact() {
		return fmt.Errorf("a saved replay diverges, so look at Ending, and at what outlives an attempt, or %w: %+v", errStray, *result.Divergence)
	}
	if usual := time.Since(began); err == nil && t.test != nil {
		return confirmed(func() error { return t.compareClocks(saved, usual) })
	}
	return err
}

// errStray ends the message of a game that does not repeat itself.
var errStray = errors.New("look for global randomness, the clock or map order, which replayvet finds at their lines")

// confirmed returns the error of an experiment that blames one thing, such as Clone, only if it fails alike many times.
// A stray random call that seldom matters may pass the plain second run by chance, and then upset any other.
func confirmed(experiment func() error) error {
	const repeats = 24
	err := experiment()
	if err == nil || errors.Is(err, errStray) || errors.Is(err, errStuck) {
		return err
	}
	for range repeats {
		switch again := experiment(); {
		case errors.Is(again, errStray):
			return again
		case again == nil || again.Error() != err.Error():
			symptom, _, _ := strings.Cut(err.Error(), ": look for")
			return fmt.Errorf("%s, but not alike each time: %w", symptom, errStray)
		}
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
			return fmt.Errorf("a second run from the start differs at %w: %w", err, errStray)
		}
		for _, clone := range clones {
			i := clone.index
			if err := want.compare(clone.world, i, i+rewindTicks); err != nil {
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

// cloneAt is a clone of a segment's world, after so many of its frames.
type cloneAt[W any] struct {
	index int
	world W
}

// recordSegment steps w through frames, and returns that segment with a clone for each tick that gives one.
func recordSegment[W replay.World[W]](w W, start int, frames []input.Frame) (s segment[W], clones []cloneAt[W]) {
	s.start = start
	for i := 0; ; i++ {
		s.frames, s.fields = frames[:i], append(s.fields, replay.Fields(w))
		if clone, ok := deep.TryClone(w); ok {
			clones = append(clones, cloneAt[W]{i, clone})
		}
		if i == len(frames) || w.Ending().Kind != "" {
			return s, clones
		}
		w.Step(frames[i])
	}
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
