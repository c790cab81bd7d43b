package route

import (
	"cmp"
	"slices"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// Controls is a set of the game's buttons and axes.
type Controls uint8

// The controls. When several change at once, the coach names the first.
const (
	Dash Controls = 1 << iota
	Jump
	Steer // the x axis
	Aim   // the y axis

	Buttons = Dash | Jump
)

// EachControl lists the controls singly, in order.
var EachControl = [...]Controls{Dash, Jump, Steer, Aim}

// Has reports whether c includes any of others.
func (c Controls) Has(others Controls) bool { return c&others != 0 }

// Get returns the value of a single control in f. That of a button is 0 or 1.
func (c Controls) Get(f input.Frame) int32 {
	switch {
	case c == Steer:
		return f.Axis(world.X)
	case c == Aim:
		return f.Axis(world.Y)
	case c == Jump && f.Held(world.Jump), c == Dash && f.Held(world.Dash):
		return 1
	default:
		return 0
	}
}

// Set returns f with a new value for a single control.
func (c Controls) Set(f input.Frame, value int32) input.Frame {
	switch c {
	case Steer:
		return f.WithAxis(world.X, value)
	case Aim:
		return f.WithAxis(world.Y, value)
	case Jump:
		return f.WithButton(world.Jump, value != 0)
	default:
		return f.WithButton(world.Dash, value != 0)
	}
}

// Move is one change of input. It sets only its own controls, so it can be shifted past a move of other controls.
type Move struct {
	At       int // the index of the first frame that has the change
	Controls Controls
	To       input.Frame // holds their new values
}

// MoveBetween returns the move that turns one frame into the next.
func MoveBetween(at int, from, to input.Frame) Move {
	m := Move{At: at, To: to}
	for _, c := range EachControl {
		if c.Get(from) != c.Get(to) {
			m.Controls |= c
		}
	}
	return m
}

// Apply returns f with the move made.
func (m Move) Apply(f input.Frame) input.Frame {
	for _, c := range EachControl {
		if m.Controls.Has(c) {
			f = c.Set(f, c.Get(m.To))
		}
	}
	return f
}

// Presses reports whether the move pushes a button down.
func (m Move) Presses(button Controls) bool { return m.Controls.Has(button) && button.Get(m.To) != 0 }

// movesOf lists the changes in frames, which start at an index and follow held.
func movesOf(frames []input.Frame, at int, held input.Frame) []Move {
	var moves []Move
	for i, f := range frames {
		if f != held {
			moves = append(moves, MoveBetween(at+i, held, f))
		}
		held = f
	}
	return moves
}

// shift copies moves into a buffer, and delays those in [from, to) by some ticks.
// It fails if that brings two changes of one control closer together than gap ticks.
func shift(buffer, moves []Move, from, to, ticks, gap int) ([]Move, bool) {
	buffer = append(buffer[:0], moves...)
	for i := from; i < to; i++ {
		buffer[i].At += ticks
	}
	for _, m := range buffer[from:to] {
		for j, other := range buffer {
			tooClose := ticks < 0 && j < from && m.At-other.At < gap || ticks > 0 && j >= to && other.At-m.At < gap
			if tooClose && other.Controls.Has(m.Controls) {
				return buffer, false
			}
		}
	}
	slices.SortStableFunc(buffer, func(a, b Move) int { return cmp.Compare(a.At, b.At) })
	return buffer, true
}

// moveReader plays moves as frames.
type moveReader struct {
	moves []Move
	held  input.Frame
}

// frame returns the frame at an index. The indexes must not decrease.
func (r *moveReader) frame(at int) input.Frame {
	for len(r.moves) > 0 && r.moves[0].At <= at {
		r.held, r.moves = r.moves[0].Apply(r.held), r.moves[1:]
	}
	return r.held
}
