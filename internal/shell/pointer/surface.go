package pointer

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/shell/ui"
)

// Device is what a Surface needs of a device.Source.
type Device interface {
	Pressed() device.Binding
	Held() device.Binding
	Pointer() (x, y int, down bool)
	Contacts() []device.Contact
	Wheel() float64
}

// Mapping turns a position that the device reports into one on a canvas.
type Mapping func(image.Point) image.Point

// Surface follows the mouse and the fingers over the screen. A press on a target
// becomes a press of its button, and any other is the Pointer. The zero Surface is ready.
type Surface struct {
	// Steering is set while the game has its own use for presses beside the targets: see Spare.
	Steering bool
	// Typing is set while a text box has the keyboard, which may be a phone's own.
	Typing bool
	Clock  ui.Clock

	targets []target // those of the overlay, and then those on offer
	offered []target
	overlay []ui.Target
	grips   []Grip
	click   lastClick
	thumbs  thumbGuard
	pointer Pointer
	mouse   image.Point // as the device reports it
	polled  bool
	passed  int     // the length of this update, by the Clock
	wheel   float64 // the part of a notch that is left over

	hovers      bool // the mouse has moved since a key, a pad or a finger was used
	fingerLast  bool // a finger was used more recently than anything else
	touchLayout bool // fingerLast, from the moment that the layout may change
}

// target is a ui.Target on one of the canvases.
type target struct {
	ui.Target
	toCanvas Mapping
}

func (t target) contains(at image.Point) bool { return t.toCanvas(at).In(t.Area) }

func targetAt(targets []target, at image.Point) (t target, found bool) {
	if i := slices.IndexFunc(targets, func(t target) bool { return t.contains(at) }); i >= 0 {
		return targets[i], true
	}
	return t, false
}

// Grip is a finger or the mouse button, from when it comes down until it lifts.
type Grip struct {
	device.Contact
	// New is whether it came down in this update.
	New bool

	role    role
	target  target      // for the role pressing
	from    image.Point // where it came down, on the Pointer's canvas
	updates int         // since then
}

// Is reports whether c is the same finger or button, wherever it has moved to.
func (g Grip) Is(c device.Contact) bool { return g.ID == c.ID && g.Mouse == c.Mouse }

type role int

const (
	spare role = iota
	pointing
	pressing
	ignored // as the second click of a double-click
)

// Offer says what can be pressed from now on. toCanvas leads to the canvas that the targets are on.
func (s *Surface) Offer(targets []ui.Target, toCanvas Mapping) {
	s.offered = onCanvas(targets, toCanvas)
}

// Overlay says what can be pressed above the targets on offer. It is on the Pointer's canvas.
func (s *Surface) Overlay(targets []ui.Target) { s.overlay = targets }

func onCanvas(targets []ui.Target, toCanvas Mapping) (placed []target) {
	for _, t := range targets {
		placed = append(placed, target{t, toCanvas})
	}
	return placed
}

// Follow takes in a device that has just been polled, and adds to its frame the buttons that are
// pressed on the screen. toCanvas leads to the canvas that the Pointer is on.
func (s *Surface) Follow(d Device, f input.Frame, toCanvas Mapping) input.Frame {
	s.targets = append(onCanvas(s.overlay, toCanvas), s.offered...)
	s.followMouse(d, toCanvas)
	s.passed = s.Clock.Update()
	s.click.follow(s.grips, s.passed)
	contacts := d.Contacts()
	f = s.lift(f, contacts)
	for _, contact := range contacts {
		switch g := s.gripOf(contact, toCanvas); g.role {
		case pointing:
			s.pointer.follow(toCanvas(g.At))
		case pressing, ignored:
			if g.Mouse {
				f = input.Frame{} // The mouse button may also be bound to a move.
			}
			if g.target.Holds {
				f = f.WithButton(g.target.Button, true)
			}
		case spare:
		}
	}
	s.thumbs.follow(s.grips, len(s.targets) > 0, s.passed)
	s.followLastUsed(d.Pressed())
	return f
}

func (s *Surface) followMouse(d Device, toCanvas Mapping) {
	x, y, _ := d.Pointer()
	moved := s.polled && s.mouse != image.Pt(x, y) // The pointer's first position is not a movement.
	s.mouse, s.polled = image.Pt(x, y), true
	s.wheel += d.Wheel()

	p := &s.pointer
	p.Moved, p.Pressed, p.Down, p.Released = moved, false, false, false
	p.Wheel = int(s.wheel)
	s.wheel -= float64(p.Wheel)
	held := d.Held().Mouse
	p.Right, p.Middle = slices.Contains(held, ebiten.MouseButtonRight), slices.Contains(held, ebiten.MouseButtonMiddle)
	if moved {
		p.At, p.Finger, s.hovers = toCanvas(s.mouse), false, true
	}
}

// lift ends the grips that are no longer among the contacts.
func (s *Surface) lift(f input.Frame, contacts []device.Contact) input.Frame {
	s.grips = slices.DeleteFunc(s.grips, func(g Grip) bool {
		if slices.ContainsFunc(contacts, g.Is) {
			return false
		}
		switch {
		case g.role == pointing:
			s.pointer.Released = true
		case g.role == pressing && !g.target.Holds && g.target.contains(g.At):
			f = f.WithButton(g.target.Button, true)
		}
		return true
	})
	return f
}

// gripOf returns the contact's grip, which is new if the contact has just come down.
func (s *Surface) gripOf(c device.Contact, toCanvas Mapping) Grip {
	i := slices.IndexFunc(s.grips, func(g Grip) bool { return g.Is(c) })
	if i < 0 {
		g := s.land(Grip{Contact: c, New: true, from: toCanvas(c.At)})
		s.grips = append(s.grips, g)
		return g
	}
	g := &s.grips[i]
	g.At, g.New, g.updates = c.At, false, g.updates+s.passed
	if g.role == ignored && !g.isClick(toCanvas(c.At)) {
		g.role = spare // The player means to steer with it.
	}
	return *g
}

// land gives a new grip its role.
func (s *Surface) land(g Grip) Grip {
	targets, stillPlaying := s.targets, !s.Steering && s.thumbs.guards(g)
	if stillPlaying {
		targets = nil
	}
	t, onTarget := targetAt(targets, g.At)
	switch {
	case s.click.fallsThrough(g, targets):
		g.role = ignored
		return g
	case onTarget:
		g.role, g.target = pressing, t
	case s.Steering:
		return g
	default:
		s.drop(pointing) // The newest finger is the pointer.
		g.role, s.pointer = pointing, Pointer{At: g.from, From: g.from, Finger: !g.Mouse, Pressed: true}
	}
	s.click = lastClick{grip: g, targets: targets, left: doubleClickUpdates}
	return g
}

// followLastUsed asks for the touch layout from the first touch, until something else is used.
func (s *Surface) followLastUsed(pressed device.Binding) {
	switch {
	case pressed.Touch:
		s.fingerLast, s.hovers = true, false
	case len(pressed.Keys) > 0 && s.Typing && s.fingerLast: // The keys are on the screen too.
	case len(pressed.Keys)+len(pressed.Pad) > 0:
		s.fingerLast, s.hovers = false, false
	case len(pressed.Mouse) > 0:
		s.fingerLast, s.hovers = false, true
	}
	// A menu must not move between the two ends of a tap.
	if s.touchLayout != s.fingerLast && (s.Steering || len(s.grips) == 0 && !s.pointer.Released) {
		s.touchLayout, s.click.spent = s.fingerLast, true
	}
}

func (s *Surface) drop(r role) {
	for i := range s.grips {
		if s.grips[i].role == r {
			s.grips[i].role = spare
		}
	}
}

// Pointer returns the mouse or the finger.
func (s *Surface) Pointer() Pointer { return s.pointer }

// Spare returns the grips that neither point nor press a target.
func (s *Surface) Spare() []Grip {
	return slices.DeleteFunc(slices.Clone(s.grips), func(g Grip) bool { return g.role != spare })
}

// ExpectTouch asks for the touch layout before any finger has been used, as a phone needs.
func (s *Surface) ExpectTouch() { s.fingerLast, s.touchLayout = true, true }

// UsingTouch reports whether the screen should be laid out for fingers.
func (s *Surface) UsingTouch() bool { return s.touchLayout }

// UsingMouse reports whether the mouse has moved since anything else was used.
func (s *Surface) UsingMouse() bool { return s.hovers }

// Hovers reports whether the mouse rests on a part of the Pointer's canvas.
func (s *Surface) Hovers(r image.Rectangle) bool { return s.hovers && s.pointer.At.In(r) }

// PressingTarget reports whether the mouse or a finger is down on a target.
func (s *Surface) PressingTarget() bool {
	return slices.ContainsFunc(s.grips, func(g Grip) bool { return g.role == pressing })
}

// Lit reports whether t is on offer, and is pressed or under the mouse.
func (s *Surface) Lit(t ui.Target) bool {
	i := slices.IndexFunc(s.targets, func(offered target) bool { return offered.Target == t })
	if i < 0 {
		return false
	}
	presses := func(g Grip) bool { return g.role == pressing && g.target.Target == t && s.targets[i].contains(g.At) }
	return s.hovers && s.targets[i].contains(s.mouse) || slices.ContainsFunc(s.grips, presses)
}
