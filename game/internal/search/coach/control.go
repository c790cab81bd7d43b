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
