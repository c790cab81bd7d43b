package route

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/player"
)

// Fall is a life that dies, and what it does for the lives after it.
type Fall struct {
	Frames []input.Frame
	Body   player.Box // where it lies; the zero Box if it falls out of the level

	plates  plateSet    // that it treads on
	lingers bool        // It waits on them.
	killer  *level.Cell // the cell of the entity that kills it, or nil
}

// fallKey is the same for falls that are of much the same use.
type fallKey struct {
	cell    level.Cell
	plates  plateSet
	lingers bool
}

func (f *Fall) key() fallKey { return fallKey{f.Cell(), f.plates, f.lingers} }

// plateSet has a bit for each plate. The plates of a level with very many share their bits.
type plateSet uint64

// FallOf plays a life that dies.
func FallOf(start *world.World, frames []input.Frame) Fall {
	r := NewRunner(start, input.Frame{})
	for _, f := range frames {
		r.Step(f)
	}
	return r.fallOf(frames)
}

// fallOf describes the life of a runner that has died.
func (r *Runner) fallOf(frames []input.Frame) Fall {
	fall := Fall{Frames: frames, Body: bodyOf(&r.World), plates: r.trodden}
	if r.Fate > world.Crushed {
		fall.killer = new(r.Hazard)
	}
	return fall
}

func bodyOf(dead *world.World) player.Box {
	if body, lies := dead.Remains(); lies {
		return body
	}
	return player.Box{}
}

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
	body := bodyOf(w)
	return abs(body.X-f.Body.X) <= across && abs(body.Y-f.Body.Y) <= up
}

// Falls returns the earlier lives of a run that wins.
func (l Lives) Falls(alone *world.World) (falls []Fall) {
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
		if fall.Body.W > 0 {
			if found := find(i, start, fall); found != nil && fall.plates&^FallOf(start, found).plates == 0 {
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
