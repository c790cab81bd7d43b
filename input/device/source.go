// Package device reads Ebitengine's keyboard and gamepads as an [input.Source].
//
// Bindings and the dead zone apply here, before a frame is recorded, so that a
// replay does not depend on anyone's settings.
package device

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
)

// DefaultDeadZone is the dead zone of a new Source, in percent.
const DefaultDeadZone = 25

// pressThreshold is how far a stick must go to count as a button, out of 100.
const pressThreshold = 50

// Source is the keyboard and all gamepads, which may come and go at any time.
// Use it from the game's Update.
type Source struct {
	actions  input.Actions
	buttons  []button
	axes     []axis
	deadZone float64

	read        func(*sample)
	sample      sample
	now, before [controlCount]int32 // the furthest that any pad pushes each control
	trusted     []ebiten.GamepadID  // the connected devices that behave like pads
	lastPad     ebiten.GamepadID    // the pad used last
	usingPad    bool
	padLost     bool
}

// New returns a source of frames for actions.
func New(actions input.Actions, bindings Bindings) (*Source, error) {
	s := &Source{actions: actions, read: (*sample).read}
	s.SetDeadZone(DefaultDeadZone)
	if err := s.Bind(bindings); err != nil {
		return nil, err
	}
	return s, nil
}

// Bind replaces the bindings. On an error the old ones stay.
func (s *Source) Bind(bindings Bindings) error {
	buttons, axes, err := bindings.resolve(s.actions)
	if err == nil {
		s.buttons, s.axes = buttons, axes
	}
	return err
}

// SetDeadZone sets how far a stick may lean, in percent, and still be at rest.
func (s *Source) SetDeadZone(percent int) { s.deadZone = float64(max(0, min(90, percent))) / 100 }

// Poll implements [input.Source].
func (s *Source) Poll() input.Frame {
	s.read(&s.sample)
	if len(s.sample.pressed) > 0 {
		s.usingPad = false
	}
	s.mergePads()

	var f input.Frame
	for i := range s.buttons {
		f = f.WithButton(input.Button(i), s.button(&s.buttons[i]))
	}
	for i := range s.axes {
		f = f.WithAxis(input.Axis(i), s.axis(&s.axes[i]))
	}
	return f
}

// UsingPad reports whether a gamepad was touched more recently than a key.
func (s *Source) UsingPad() bool { return s.usingPad }

// PadLost reports whether the gamepad in use went away at the last Poll.
func (s *Source) PadLost() bool { return s.padLost }

// Pressed returns the keys and controls that went down at the last Poll, bound
// or not. It serves rebinding and "press any button".
func (s *Source) Pressed() Binding {
	b := Binding{Keys: slices.Clone(s.sample.pressed)}
	for c := range controlCount {
		if s.wentDown(c) {
			b.Pad = append(b.Pad, c)
		}
	}
	return b
}

func (s *Source) mergePads() {
	gone := func(id ebiten.GamepadID) bool {
		return !slices.ContainsFunc(s.sample.pads, func(p pad) bool { return p.id == id })
	}
	s.trusted = slices.DeleteFunc(s.trusted, gone)
	s.padLost = s.usingPad && gone(s.lastPad)
	if s.padLost {
		s.usingPad = false
	}
	s.before, s.now = s.now, [controlCount]int32{}
	for i := range s.sample.pads {
		p := &s.sample.pads[i]
		if !s.trust(p) {
			continue
		}
		for c := range controlCount {
			v := p.value(c, s.deadZone)
			s.now[c] = max(s.now[c], v)
			if v >= pressThreshold && s.before[c] < pressThreshold {
				s.usingPad, s.lastPad = true, p.id
			}
		}
	}
}

// trust keeps out devices that only pose as pads, such as a laptop's tilt
// sensor: they have no mapping, no presses, and an axis that never centres.
func (s *Source) trust(p *pad) bool {
	if slices.Contains(s.trusted, p.id) {
		return true
	}
	if p.raw && !p.atRest(s.deadZone) && !slices.Contains(p.buttons[:], true) {
		return false
	}
	s.trusted = append(s.trusted, p.id)
	return true
}

func (s *Source) wentDown(c Control) bool {
	return s.now[c] >= pressThreshold && s.before[c] < pressThreshold
}

// state returns how far b is pushed, and whether any of its controls just went down.
func (s *Source) state(b Binding) (value int32, justPressed bool) {
	for _, k := range b.Keys {
		justPressed = justPressed || slices.Contains(s.sample.pressed, k)
		if justPressed || slices.Contains(s.sample.held, k) {
			value = input.Full
		}
	}
	for _, c := range b.Pad {
		if c < controlCount {
			value, justPressed = max(value, s.now[c]), justPressed || s.wentDown(c)
		}
	}
	return value, justPressed
}

func (s *Source) button(b *button) bool {
	value, justPressed := s.state(b.Binding)
	if justPressed {
		b.waiting++
	}
	switch {
	case b.waiting == 0:
		// Only a press starts a hold, so a key that is down while it is bound does nothing.
		b.shown = b.shown && value >= pressThreshold
	case b.shown:
		// A second press with no release in between would be lost: make one.
		b.shown = false
	default:
		b.shown = true
		b.waiting--
	}
	return b.shown
}

func (s *Source) axis(a *axis) int32 {
	minus, justPressedMinus := s.state(a.minus)
	plus, justPressedPlus := s.state(a.plus)
	if justPressedMinus {
		a.newer = -1
	}
	if justPressedPlus {
		a.newer = 1
	}
	if plus == 0 || minus != 0 && a.newer < 0 {
		return -minus
	}
	return plus
}
