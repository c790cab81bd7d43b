// Package pointer is the mouse and the fingers, as menus and the viewer see them.
package pointer

import "image"

// dragFrom is how far a pointer may move, in the pixels of its canvas, and still click.
const dragFrom = 4

// Pointer is the mouse or a finger during one update, in the pixels of its canvas. It leaves
// out a press on a prompt or a touch control, which comes as a button.
type Pointer struct {
	At   image.Point
	From image.Point // where it went down
	// Finger is whether the pointer is a finger. Only a mouse can hover.
	Finger bool

	Moved                   bool
	Pressed, Down, Released bool
	// Right and Middle are whether those buttons of the mouse are down.
	Right, Middle bool
	// Drag is the direction in which a drag began: 1,0 for sideways and 0,1 for up or down.
	Drag image.Point
	// Wheel is the whole notches turned towards the player.
	Wheel int
}

// Active reports whether the player has just done anything with it.
func (p Pointer) Active() bool { return p.Moved || p.Down || p.Released || p.Wheel != 0 }

// Points reports whether it has just hovered over r or pressed there, as moves a cursor.
func (p Pointer) Points(r image.Rectangle) bool {
	return (p.Pressed || p.Moved && !p.Down) && p.At.In(r)
}

// Clicks reports whether it has just been let go in r, having gone down there.
func (p Pointer) Clicks(r image.Rectangle) bool { return p.Released && p.From.In(r) && p.At.In(r) }

// Grabs reports whether it went down in r, and is down still.
func (p Pointer) Grabs(r image.Rectangle) bool { return p.Down && p.From.In(r) }

// Dragged reports whether it has moved too far for a tap since it went down.
func (p Pointer) Dragged() bool { return p.Drag != image.Point{} }

// follow moves a pointer that is down.
func (p *Pointer) follow(at image.Point) {
	p.Moved, p.At, p.Down = at != p.At, at, true
	moved := at.Sub(p.From)
	across, along := max(moved.X, -moved.X), max(moved.Y, -moved.Y)
	switch {
	case p.Dragged() || max(across, along) < dragFrom:
	case across > along:
		p.Drag.X = 1
	default:
		p.Drag.Y = 1
	}
}
