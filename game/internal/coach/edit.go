package coach

import (
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// control is one of the buttons or axes in an input frame.
type control uint8

const (
	dashControl control = iota // When several change at once, the advice names the first.
	jumpControl
	xControl
	yControl
	controlCount // how many there are
)

func (c control) isButton() bool { return c <= jumpControl }

func (c control) button() input.Button {
	if c == jumpControl {
		return world.Jump
	}
	return world.Dash
}

func (c control) axis() input.Axis {
	if c == xControl {
		return world.X
	}
	return world.Y
}

func (c control) events() []world.EventKind {
	if c == jumpControl {
		return []world.EventKind{world.Jumped, world.WallJumped}
	}
	return []world.EventKind{world.Dashed}
}

func (c control) get(f input.Frame) int32 {
	switch {
	case !c.isButton():
		return f.Axis(c.axis())
	case f.Held(c.button()):
		return 1
	default:
		return 0
	}
}

func (c control) set(f input.Frame, value int32) input.Frame {
	if c.isButton() {
		return f.WithButton(c.button(), value != 0)
	}
	return f.WithAxis(c.axis(), value)
}

// override holds a control at one value for the indexes from to to-1.
type override struct {
	control  control
	value    int32
	from, to int
}

type editKind uint8

const (
	move  editKind = iota // a change of input comes earlier or later
	drop                  // a press is left out
	add                   // a press is put in
	aim                   // a dash goes another way
	steer                 // another direction is held
	wait                  // everything from here on comes later
)

// edit is one candidate change to the fatal run.
type edit struct {
	cost      int // how large the change feels to a player; moving a press by a tick is 1
	from      int // the index of the first frame that it changes
	overrides []override
	idleTicks int // empty frames inserted at from

	// These are for wording the advice.
	kind     editKind
	control  control
	at       int   // the index of the frame that the advice refers to
	by       int   // ticks: how far it moves, or how long it holds
	x, y     int32 // a direction
	combined bool  // other controls change along with this one
}

// recordedFrame returns the frame at index i, once the idle ticks are inserted.
func (e *edit) recordedFrame(i int, frames []input.Frame) input.Frame {
	if i < e.from+e.idleTicks {
		return input.Frame{}
	}
	return frames[i-e.idleTicks]
}

// applyOverrides returns f with the overrides that cover index i.
func (e *edit) applyOverrides(i int, f input.Frame) input.Frame {
	for _, s := range e.overrides {
		if s.from <= i && i < s.to {
			f = s.control.set(f, s.value)
		}
	}
	return f
}
