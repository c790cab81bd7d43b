package controls

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/shell/ui"
)

// surface is the source that the input manager polls: the device, and with it
// all that is pressed on the screen. A thumb thus makes the same frames as a key.
type surface struct {
	device Device
	layout layout.Layout
	touch  bool // the screen is laid out for fingers

	// What is on offer.
	targets   []target
	steering  bool // the controls for play are there
	mouseFree bool // the left button is not bound, and so can steer

	grips   []grip
	mouse   image.Point // in the window
	polled  bool
	hovers  bool // the mouse has moved since a key, a pad or a finger was used
	wheel   float64
	pointer Pointer
}

// target is a ui.Target, and where it lies in the window.
type target struct {
	ui.Target
	inWindow image.Rectangle
}

// grip is a finger or the mouse button, from when it comes down until it lifts.
type grip struct {
	device.Contact
	role   role
	target target      // that it presses
	origin image.Point // of the stick that it holds, in dots
}

type role int

const (
	idle role = iota // what it held has gone
	pointing
	pressing
	onStick
	onButtons // jump and dash
)

// Poll implements input.Source.
func (s *surface) Poll() input.Frame {
	f := s.device.Poll()
	s.followMouse()
	contacts := s.device.Contacts()
	f = s.lift(f, contacts)
	for _, contact := range contacts {
		f = s.hold(f, s.gripOf(contact))
	}
	return f
}

func (s *surface) followMouse() {
	x, y, _ := s.device.Pointer()
	moved := s.polled && s.mouse != image.Pt(x, y) // Where it lies at the start is no choice.
	s.mouse, s.polled = image.Pt(x, y), true
	s.wheel += s.device.Wheel()

	p := &s.pointer
	p.Moved, p.Pressed, p.Down, p.Released = moved, false, false, false
	p.Wheel = int(s.wheel)
	s.wheel -= float64(p.Wheel)
	held := s.device.Held().Mouse
	p.Right, p.Middle = slices.Contains(held, ebiten.MouseButtonRight), slices.Contains(held, ebiten.MouseButtonMiddle)
	if moved {
		p.At, p.Finger, s.hovers = s.layout.ToView(s.mouse), false, true
	}
}

func (g *grip) is(c device.Contact) bool { return g.ID == c.ID && g.Mouse == c.Mouse }

// lift ends the grips that are no longer among the contacts.
func (s *surface) lift(f input.Frame, contacts []device.Contact) input.Frame {
	s.grips = slices.DeleteFunc(s.grips, func(g grip) bool {
		if slices.ContainsFunc(contacts, g.is) {
			return false
		}
		switch {
		case g.role == pointing:
			s.pointer.Released = true
		case g.role == pressing && !g.target.Holds && g.At.In(g.target.inWindow):
			f = f.WithButton(g.target.Button, true)
		}
		return true
	})
	return f
}

// gripOf returns the contact's grip, which is new if it has just come down.
func (s *surface) gripOf(c device.Contact) *grip {
	for i := range s.grips {
		if s.grips[i].is(c) {
			s.grips[i].At = c.At
			return &s.grips[i]
		}
	}
	g := grip{Contact: c, role: pointing}
	on := slices.IndexFunc(s.targets, func(t target) bool { return c.At.In(t.inWindow) })
	switch {
	case on >= 0:
		g.role, g.target = pressing, s.targets[on]
	case s.steering && !c.Mouse && s.layout.ToLayer(c.At).In(s.layout.Thumbs().Right):
		g.role = onButtons
	case s.steering:
		g.role = idle
	default:
		s.drop(pointing) // The newest finger is the pointer.
		at := s.layout.ToView(c.At)
		s.pointer = Pointer{At: at, From: at, Finger: !c.Mouse, Pressed: true}
	}
	s.grips = append(s.grips, g)
	return &s.grips[len(s.grips)-1]
}

// hold adds to f what g holds.
func (s *surface) hold(f input.Frame, g *grip) input.Frame {
	if g.role == idle && s.steering {
		s.takeStick(g)
	}
	switch g.role {
	case pointing:
		s.pointer.follow(s.layout.ToView(g.At))
	case pressing:
		if g.Mouse {
			f = input.Frame{} // Its button may be bound to a move.
		}
		if g.target.Holds {
			f = f.WithButton(g.target.Button, true)
		}
	case onStick:
		f = s.steer(f, g)
	case onButtons:
		f = f.WithButton(s.buttonUnder(g), true)
	case idle:
	}
	return f
}

func (s *surface) drop(r role) {
	for i := range s.grips {
		if s.grips[i].role == r {
			s.grips[i].role = idle
		}
	}
}

// withRole returns a grip that has the role, or nil.
func (s *surface) withRole(r role) *grip {
	for i := range s.grips {
		if s.grips[i].role == r {
			return &s.grips[i]
		}
	}
	return nil
}

// lit reports whether t is pressed, or under the mouse.
func (s *surface) lit(t ui.Target) bool {
	on := slices.IndexFunc(s.targets, func(offered target) bool { return offered.Target == t })
	if on < 0 {
		return false
	}
	place := s.targets[on].inWindow
	return s.hovers && s.mouse.In(place) ||
		slices.ContainsFunc(s.grips, func(g grip) bool { return g.role == pressing && g.target.Target == t && g.At.In(place) })
}
