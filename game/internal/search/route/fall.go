package route

import (
	"math/bits"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/player"
)

// Fall is a life that dies, and what it leaves as an earlier self.
type Fall struct {
	Frames []input.Frame
	Figure world.Figure // as it dies
	Place  level.Cell   // where it dies
	Body   player.Box   // where it lies; the zero Box if it leaves no body
	// Trodden is the plates on its way, and Held is those under its body.
	Trodden, Held PlateSet

	cost   int  // of the frames, to the search
	hooked bool // on a wall's spikes, above any floor
}

// PlateSet has a bit for each plate, in the level's order. The plates of a level with very many share their bits.
type PlateSet uint64

func plateBit(n int) PlateSet { return 1 << (n % 64) }

// Covers reports whether s has every plate of other.
func (s PlateSet) Covers(other PlateSet) bool { return other&^s == 0 }

func (s PlateSet) count() int { return bits.OnesCount64(uint64(s)) }

// FallOf plays a life that dies.
func FallOf(start *world.World, frames []input.Frame) Fall {
	r := NewRunner(start, input.Frame{})
	for _, f := range frames {
		r.Step(f)
	}
	return r.fallOf(frames)
}

func (r *Runner) fallOf(frames []input.Frame) Fall {
	f := FallAt(&r.World)
	f.Frames, f.Trodden, f.cost = frames, r.trodden, r.Cost
	return f
}

// FallAt describes a fall from its end alone, and so without its frames or the plates that it has trodden.
func FallAt(end *world.World) Fall {
	f := Fall{Figure: end.Figure(), Place: Place(&end.Player)}
	f.Body, _ = end.Remains()
	f.hooked = f.Lies() && end.WallSpikes() != 0 &&
		!end.Floor(player.Box{X: end.Player.X, Y: f.Body.Bottom() - player.Height, W: player.Width, H: player.Height})
	for i, n := 0, 0; i < len(end.Entities) && f.Lies(); i++ {
		if end.Kind(i).Roles.Has(level.Switches) {
			if end.Entities[i].Box.Overlaps(f.Body) {
				f.Held |= plateBit(n)
			}
			n++
		}
	}
	return f
}

// Lies reports whether the fall leaves a body.
func (f *Fall) Lies() bool { return f.Body.W > 0 }

// PixelsFrom returns how far apart two bodies lie, across or up, whichever is more.
func (f *Fall) PixelsFrom(other *Fall) int32 {
	return max(abs(f.Body.X-other.Body.X), abs(f.Body.Y-other.Body.Y))
}

// fallKey tells apart the falls that may differ in their use.
type fallKey struct {
	cell          level.Cell
	trodden, held PlateSet
}

func (f *Fall) key() fallKey { return fallKey{f.Cell(), f.Trodden, f.Held} }

// Cell returns the cell that the body lies in.
func (f *Fall) Cell() level.Cell {
	return level.Cell{X: (f.Body.X + f.Body.W/2) / cell, Y: (f.Body.Bottom() - 1) / cell}
}

// isMatchedBy reports whether the player has died and leaves a body in nearly the same place.
func (f *Fall) isMatchedBy(w *world.World) bool {
	const across, up = 6, 3 // pixels
	if !w.Fate.Dead() || abs(w.Player.X-f.Body.X) > 2*cell {
		return false
	}
	body, _ := w.Remains()
	return abs(body.X-f.Body.X) <= across && abs(body.Y-f.Body.Y) <= up
}

// Crowd is the earlier selves of a life, the oldest first.
type Crowd []Fall

// With returns the crowd with one more self.
func (c Crowd) With(f Fall) Crowd { return append(slices.Clip(c), f) }

// Earlier returns the input of the selves.
func (c Crowd) Earlier() (earlier world.Earlier) {
	for i := range c {
		earlier = append(earlier, c[i].Frames)
	}
	return earlier
}

// plates returns the plates that the selves hold for good, and all that they hold or tread on.
func (c Crowd) plates() (held, worked PlateSet) {
	for i := range c {
		held, worked = held|c[i].Held, worked|c[i].Held|c[i].Trodden
	}
	return held, worked
}

// Falls returns the earlier lives of a run that wins.
func (l Lives) Falls(alone *world.World) (falls Crowd) {
	for i, frames := range l.Earlier {
		start, _ := alone.With(l.Earlier[:i]) // The run has been played.
		falls = append(falls, FallOf(start, frames))
	}
	return falls
}

// Finder returns the input of a life, by its number from 0, or nil. fall is for [Options.Fall], and is nil for the last life.
type Finder func(life int, start *world.World, fall *Fall) []input.Frame

// Relive searches anew for each life of a run: one like each fall, and then a win. It keeps a fall's own input
// if the new life would leave no body or miss one of its plates. The result may not win.
func Relive(alone *world.World, falls []Fall, find Finder) (run Lives) {
	start := alone
	for i := range falls {
		fall := &falls[i]
		frames := fall.Frames
		if fall.Lies() {
			if found := find(i, start, fall); found != nil && FallOf(start, found).Trodden.Covers(fall.Trodden) {
				frames = found
			}
		}
		run.Earlier = append(run.Earlier, frames)
		next, err := alone.With(run.Earlier)
		if err != nil {
			return run
		}
		start = next
	}
	run.Frames = find(len(falls), start, nil)
	return run
}

// WithSteadySelves returns a win whose earlier lives are steady runs to the same falls, or else the win as it is.
// Its last life is any that wins. Of the options, it heeds Cogs, NoDash and Spent.
func (l Lives) WithSteadySelves(alone *world.World, o Options) Lives {
	const patience = 2
	steady := Relive(alone, l.Falls(alone), func(life int, start *world.World, fall *Fall) []input.Frame {
		survey := NewSurvey(start, Options{
			Fall: fall, Cogs: o.Cogs && fall == nil, AnyWin: fall == nil, From: l.All()[life : life+1], NoDash: o.NoDash, Patience: patience, Spent: o.Spent,
		})
		if fall == nil {
			return survey.Win
		}
		return survey.Steady(0)
	})
	if steady.Frames == nil {
		return l
	}
	return steady
}
