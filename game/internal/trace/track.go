package trace

import (
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// Track is a figure for each tick from First on, at four bytes a tick.
// A ghost is drawn from its track and not simulated, so that hundreds cost next to nothing.
type Track struct {
	First   int
	Died    bool // at its last tick
	figures []world.PackedFigure
}

// Follow steps w through frames, and returns its track from the present tick.
func Follow(w *world.World, frames []input.Frame) *Track {
	t := &Track{}
	t.Add(w)
	for _, f := range frames {
		if w.Fate != world.Alive {
			break
		}
		w.Step(f)
		t.Add(w)
	}
	return t
}

// Add appends the player of w, which is one tick on from the last one added.
func (t *Track) Add(w *world.World) {
	if t.figures == nil {
		t.First = int(w.Tick)
	}
	t.figures, t.Died = append(t.figures, w.Figure().Pack()), w.Fate.Dead()
}

// Last returns the last tick.
func (t *Track) Last() int { return t.First + len(t.figures) - 1 }

// Until returns a copy of the track that ends at tick, to be carried on from there.
func (t *Track) Until(tick int) *Track {
	n := tick - t.First + 1
	return &Track{First: t.First, figures: t.figures[:n:n]}
}

// At returns the figure at tick, or at the nearer end.
func (t *Track) At(tick int) world.Figure {
	return t.figures[max(t.First, min(tick, t.Last()))-t.First].Unpack()
}
