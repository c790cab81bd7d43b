// Package trace keeps what one pass over an attempt shows, so that a path, a ghost or a timeline can be drawn without
// simulating the attempt again. It also plays a run again on a draft, as the editor's trail, and measures how
// far a jump reaches there.
package trace

import (
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
)

// Moment is a jump, a dash or an ending: a tick that the timeline marks.
type Moment struct {
	Tick int
	Kind world.EventKind
}

// Split is the tick at which a checkpoint was raised.
type Split struct {
	Tick int
	Flag level.Cell
}

// Trace is where the player went, and what they did there.
type Trace struct {
	Track   *Track
	Moments []Moment
	Splits  []Split
}

// Start returns a trace that begins at w.
func Start(w *world.World) *Trace { return &Trace{Track: Follow(w, nil)} }

// Add takes in the step that w has just made.
func (t *Trace) Add(w *world.World) {
	t.Track.Add(w)
	for _, e := range w.Events() {
		if e.Kind.ByPlayer() && e.Kind != world.Landed {
			t.Moments = append(t.Moments, Moment{int(w.Tick), e.Kind})
		}
	}
	if w.Did(world.Flagged) {
		t.Splits = append(t.Splits, Split{int(w.Tick), w.RetryFrom(nil).Cell})
	}
}

// Until returns a copy that ends at tick, to be carried on from there.
func (t *Trace) Until(tick int) *Trace {
	moments := slices.DeleteFunc(slices.Clone(t.Moments), func(m Moment) bool { return m.Tick > tick })
	splits := slices.DeleteFunc(slices.Clone(t.Splits), func(s Split) bool { return s.Tick > tick })
	return &Trace{t.Track.Until(tick), moments, splits}
}
