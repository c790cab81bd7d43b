package coach

import (
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// track is one of the four things that a frame holds.
type track uint8

const (
	dashTrack track = iota // in the order in which they name a change
	jumpTrack
	xTrack
	yTrack
	tracks // how many there are
)

func (t track) isButton() bool { return t <= jumpTrack }

func (t track) button() input.Button {
	if t == jumpTrack {
		return world.Jump
	}
	return world.Dash
}

func (t track) axis() input.Axis {
	if t == xTrack {
		return world.X
	}
	return world.Y
}

func (t track) events() []world.EventKind {
	if t == jumpTrack {
		return []world.EventKind{world.Jumped, world.WallJumped}
	}
	return []world.EventKind{world.Dashed}
}

func (t track) get(f input.Frame) int32 {
	switch {
	case !t.isButton():
		return f.Axis(t.axis())
	case f.Held(t.button()):
		return 1
	default:
		return 0
	}
}

func (t track) set(f input.Frame, value int32) input.Frame {
	if t.isButton() {
		return f.WithButton(t.button(), value != 0)
	}
	return f.WithAxis(t.axis(), value)
}

// stroke holds a track at one value for the times from to to-1.
type stroke struct {
	track    track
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
	cost    int // how large a change it feels; moving a press by a tick is 1
	from    int // the first time that it changes
	strokes []stroke
	wait    int // idle ticks put in at from

	// What it takes to put it in words.
	kind  editKind
	track track
	at    int   // the time that it is about
	by    int   // ticks: how far it moves, or how long it holds
	x, y  int32 // a direction
	with  bool  // other tracks change with this one
}

// source returns the recorded frame that falls at time i.
func (e *edit) source(i int, frames []input.Frame) input.Frame {
	if i < e.from+e.wait {
		return input.Frame{}
	}
	return frames[i-e.wait]
}

// paint returns f as the edit has it at time i.
func (e *edit) paint(i int, f input.Frame) input.Frame {
	for _, s := range e.strokes {
		if s.from <= i && i < s.to {
			f = s.track.set(f, s.value)
		}
	}
	return f
}
