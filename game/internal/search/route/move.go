package route

import (
	"cmp"
	"slices"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// controls is a set of axes and buttons.
type controls uint8

const (
	steer controls = 1 << iota
	aim
	jump
	dash
)

// changed returns the controls in which two frames differ.
func changed(a, b input.Frame) controls {
	var c controls
	if a.Axis(world.X) != b.Axis(world.X) {
		c |= steer
	}
	if a.Axis(world.Y) != b.Axis(world.Y) {
		c |= aim
	}
	if a.Held(world.Jump) != b.Held(world.Jump) {
		c |= jump
	}
	if a.Held(world.Dash) != b.Held(world.Dash) {
		c |= dash
	}
	return c
}

// move is one change of input. It sets only its own controls, so that it can
// pass a move of the others.
type move struct {
	tick     int32 // of the world that gets the new frame
	controls controls
	frame    input.Frame
}

func (m move) apply(f input.Frame) input.Frame {
	if m.controls&steer != 0 {
		f = f.WithAxis(world.X, m.frame.Axis(world.X))
	}
	if m.controls&aim != 0 {
		f = f.WithAxis(world.Y, m.frame.Axis(world.Y))
	}
	if m.controls&jump != 0 {
		f = f.WithButton(world.Jump, m.frame.Held(world.Jump))
	}
	if m.controls&dash != 0 {
		f = f.WithButton(world.Dash, m.frame.Held(world.Dash))
	}
	return f
}

// presses returns the buttons that m pushes down.
func (m move) presses() controls {
	return m.controls & changed(input.Frame{}, m.frame) & (jump | dash)
}

// movesOf lists the changes in frames, which start at tick and follow held.
func movesOf(frames []input.Frame, tick int32, held input.Frame) []move {
	var moves []move
	for i, f := range frames {
		if f != held {
			moves = append(moves, move{tick + int32(i), changed(held, f), f})
		}
		held = f
	}
	return moves
}

// shift returns moves with those in [from, to) made ticks later, in the room of
// into. It fails if that brings two changes of one control within gap ticks.
func shift(into, moves []move, from, to int, ticks, gap int32) ([]move, bool) {
	into = append(into[:0], moves...)
	for i := from; i < to; i++ {
		into[i].tick += ticks
	}
	for i := from; i < to; i++ {
		for j, other := range into {
			if other.controls&into[i].controls == 0 {
				continue
			}
			if ticks < 0 && j < from && into[i].tick-other.tick < gap || ticks > 0 && j >= to && other.tick-into[i].tick < gap {
				return into, false
			}
		}
	}
	slices.SortStableFunc(into, func(a, b move) int { return cmp.Compare(a.tick, b.tick) })
	return into, true
}

// moveReader plays moves as frames.
type moveReader struct {
	moves []move
	held  input.Frame
}

// at returns the frame for a tick. Ticks must not go back.
func (t *moveReader) at(tick int32) input.Frame {
	for len(t.moves) > 0 && t.moves[0].tick <= tick {
		t.held, t.moves = t.moves[0].apply(t.held), t.moves[1:]
	}
	return t.held
}
