package replaytest

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/replay"
)

const (
	rewind  = 8    // ticks simulated again from each clone
	stretch = 1200 // ticks whose fields and clones are kept at a time
)

// attempt is some input to check a game with.
type attempt[S any, W replay.World[W]] struct {
	game   *replay.Game[S, W]
	setup  S
	seed   uint64
	frames []input.Frame
}

// check reports the first way in which the game does not repeat itself. Before tick
// from, it only holds the whole attempt against its hashes.
func (a attempt[S, W]) check(from int) error {
	before, err := json.Marshal(a.setup)
	if err != nil {
		return err
	}
	r, err := simulate.Do(context.Background(), a.game, simulate.Options{}, func(g *replay.Game[S, W]) (*replay.Replay[S], error) {
		return g.Run(a.setup, a.seed, a.frames)
	})
	if err != nil {
		return err
	}
	if after, _ := json.Marshal(a.setup); !bytes.Equal(after, before) {
		return errors.New("a run changes its setup: Start must copy what Step changes")
	}
	if r.Outcome.Kind == replay.Crash {
		return describeCrash(a.game, r)
	}
	data, err := a.game.Encode(r)
	if err != nil {
		return err
	}
	saved, err := a.game.Decode(bytes.NewReader(data))
	if err != nil {
		return fmt.Errorf("a saved replay does not open: %w", err)
	}
	if err := a.compareRuns(saved, min(from, len(r.Frames))); err != nil {
		return err
	}
	result, err := a.game.Verify(saved)
	if err == nil && !result.Exact() {
		return fmt.Errorf("a saved replay diverges, so look at Ending, and at what outlives an attempt: %+v", *result.Divergence)
	}
	return err
}

// compareRuns takes three runs and the clones of the first through the attempt, a stretch at a time.
func (a attempt[S, W]) compareRuns(saved *replay.Replay[S], from int) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = fmt.Errorf("it panics when run again or from a clone, and not at first: %v", value)
		}
	}()
	first, second, fromFile := a.run(a.setup), a.run(a.setup), a.run(saved.Setup)
	for tick := from; ; tick += stretch {
		w, err := first(tick)
		if err != nil {
			return err
		}
		want, clones := follow(w, tick, saved.Frames[tick:min(tick+stretch, len(saved.Frames))])
		if err := want.compareRun(second); err != nil {
			return fmt.Errorf("a second run from the start differs at %w: look for global randomness, the clock or map order", err)
		}
		for i, clone := range clones {
			if err := want.compare(clone, i, i+rewind); err != nil {
				return fmt.Errorf("a run rewound to tick %d differs at %w: look for state that Clone misses or shares, such as a slice, or a callback that holds the old world", tick+i, err)
			}
		}
		if err := want.compareRun(fromFile); err != nil {
			return fmt.Errorf("a run from a saved file differs at %w: look for setup that JSON drops", err)
		}
		if len(want.frames) < stretch {
			return nil
		}
	}
}

// run returns a world that its caller steps. The first call starts it and takes it to tick,
// so each run starts only when the one before has been played, as attempts do.
func (a attempt[S, W]) run(setup S) func(tick int) (W, error) {
	var w W
	started := false
	return func(tick int) (_ W, err error) {
		if started {
			return w, nil
		}
		started = true
		w, err = a.game.Start(setup, a.seed, a.game.Rules)
		for i := 0; err == nil && i < tick && w.Ending().Kind == ""; i++ {
			w.Step(a.frames[i])
		}
		return w, err
	}
}

// trace is a stretch of a run.
type trace[W replay.World[W]] struct {
	start  int // its first tick
	frames []input.Frame
	fields [][]replay.Field // before the first frame, and after each
}

// follow steps w through frames, and returns its trace with a clone for each tick.
func follow[W replay.World[W]](w W, start int, frames []input.Frame) (trace[W], []W) {
	t, clones := trace[W]{start: start, fields: [][]replay.Field{replay.Fields(w)}}, []W{w.Clone()}
	for i := 0; i < len(frames) && w.Ending().Kind == ""; i++ {
		w.Step(frames[i])
		t.frames, t.fields, clones = frames[:i+1], append(t.fields, replay.Fields(w)), append(clones, w.Clone())
	}
	return t, clones
}

func (t trace[W]) compareRun(run func(tick int) (W, error)) error {
	w, err := run(t.start)
	if err != nil {
		return fmt.Errorf("its start (%w)", err)
	}
	return t.compare(w, 0, len(t.frames))
}

// compare steps w from one index of the trace towards another, and holds each against it.
func (t trace[W]) compare(w W, from, to int) error {
	for i := from; ; i++ {
		if got := replay.Fields(w); !slices.Equal(got, t.fields[i]) {
			return fmt.Errorf("tick %d, %s", t.start+i, firstDifference(t.fields[i], got))
		}
		if i >= min(to, len(t.frames)) {
			return nil
		}
		if w.Ending().Kind != "" {
			return fmt.Errorf("tick %d, where it ends early", t.start+i)
		}
		w.Step(t.frames[i])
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
