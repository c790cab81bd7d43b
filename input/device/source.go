// Package device reads Ebitengine's keyboard, gamepads, mouse and touch screen as an [input.Source].
//
// Bindings and the dead zone apply here, before a frame is recorded, so that a
// replay does not depend on anyone's settings.
package device

import (
	"slices"

	"example.com/oncemore/input"
)

// DefaultDeadZone is the dead zone of a new Source, in percent.
const DefaultDeadZone = 25

// pressThreshold is how far a stick must go to count as a button, out of 100.
const pressThreshold = 50

// Source is all of a player's devices. Gamepads may come and go at any time, and the one that was
// last pressed or firmly pushed is read, unless a [Binding] has a second pad. Use it from the game's Update.
type Source struct {
	actions  input.Actions
	buttons  []button
	axes     []axis
	deadZone float64
	analog   bool // sticks keep their full precision

	read        func(*sample)
	sample      sample
	now, before [maxPads][controlCount]int32 // how far each player's pad pushes each control
	pads        pads
	wheel       wheel
	pointers    pointers
	hadFocus    bool
	usingPad    bool
	padLost     bool
}

// New returns a source of frames for actions. Pointers need no bindings: the first is
// the mouse with its left button, or a finger, and any others are more fingers.
func New(actions input.Actions, bindings Bindings) (*Source, error) {
	s := &Source{actions: actions, read: (*sample).read}
	s.pointers = pointers{slots: make([]slot, len(actions.Pointers)), screen: actions.Screen}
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
		s.buttons, s.axes, s.pads.forTwo = buttons, axes, bindings.forTwo()
	}
	return err
}

// SetDeadZone sets how far a stick may lean, in percent, and still be at rest.
// Beyond that it points in one of eight directions, with one of four strengths.
func (s *Source) SetDeadZone(percent int) { s.deadZone = float64(max(0, min(90, percent))) / 100 }

// Poll implements [input.Source].
func (s *Source) Poll() input.Frame {
	s.read(&s.sample)
	s.readPads()
	s.wheel.update(s.sample.wheelX, s.sample.wheelY)

	var f input.Frame
	for i := range s.buttons {
		f = f.WithButton(input.Button(i), s.button(&s.buttons[i]))
	}
	for i := range s.axes {
		f = f.WithAxis(input.Axis(i), s.axis(&s.axes[i]))
	}
	return s.pointers.addTo(f, &s.sample)
}

// UsingPad reports whether a gamepad was touched more recently than any other device.
func (s *Source) UsingPad() bool { return s.usingPad }

// PadLost reports whether the gamepad in use went away at the last Poll.
func (s *Source) PadLost() bool { return s.padLost }

// Pressed returns every control that went down at the last Poll, bound
// or not. It is for rebinding and "press any button".
func (s *Source) Pressed() Binding {
	b := Binding{Keys: slices.Clone(s.sample.pressed), Mouse: slices.Clone(s.sample.mousePressed), Touch: s.sample.touched}
	for c := range controlCount {
		if s.wentDown(0, c) {
			b.Pad = append(b.Pad, c)
		}
		if s.wentDown(1, c) {
			b.Pad2 = append(b.Pad2, c)
		}
	}
	return b
}

// Held returns the keys and mouse buttons that were down at the last Poll, however
// briefly, and bound or not. It is for shortcuts such as Ctrl+Z.
func (s *Source) Held() Binding {
	return Binding{Keys: slices.Concat(s.sample.held, s.sample.pressed), Mouse: slices.Concat(s.sample.mouseHeld, s.sample.mousePressed)}
}

func (s *Source) readPads() {
	if len(s.sample.pressed)+len(s.sample.mousePressed) > 0 || s.sample.touched {
		s.usingPad, s.pads.otherUsed = false, true
	}
	if !s.pads.forTwo && (s.sample.touched || slices.ContainsFunc(s.axes, s.steeredByKey)) {
		s.pads.seats[0] = seat{} // The pad has been put down. A button's key does not count, as a player may use it beside a stick.
	}
	used, lost := s.pads.update(s.sample.pads, s.deadZone)
	s.padLost = s.usingPad && lost
	s.usingPad = s.usingPad && !lost
	s.before, s.now = s.now, [maxPads][controlCount]int32{}

	// Pad input reaches unfocused windows too. Ignore it only once focus is lost, since with no window manager a window may never get focus.
	s.hadFocus = s.hadFocus || s.sample.focused
	for player := range maxPads {
		p := s.pads.of(player)
		if p == nil || s.hadFocus && !s.sample.focused {
			continue
		}
		for c := range controlCount {
			s.now[player][c] = p.value(c, s.deadZone, s.analog)
			s.usingPad = s.usingPad || used || s.wentDown(player, c)
		}
	}
}

func (s *Source) steeredByKey(a axis) bool {
	return overlap(a.minus.Keys, s.sample.pressed) || overlap(a.plus.Keys, s.sample.pressed)
}

func (s *Source) wentDown(player int, c Control) bool {
	return s.now[player][c] >= pressThreshold && s.before[player][c] < pressThreshold
}

// state returns how far b is pushed, and whether any of its controls just went down.
func (s *Source) state(b Binding) (value int32, justPressed bool) {
	now := &s.sample
	justPressed = overlap(b.Keys, now.pressed) || overlap(b.Mouse, now.mousePressed) || b.Touch && now.touched
	if justPressed || overlap(b.Keys, now.held) || overlap(b.Mouse, now.mouseHeld) || b.Touch && len(now.fingers) > 0 {
		value = input.Full
	}
	for player, controls := range [maxPads][]Control{b.Pad, b.Pad2} {
		for _, c := range controls {
			if c < controlCount {
				value, justPressed = max(value, s.now[player][c]), justPressed || s.wentDown(player, c)
			}
		}
	}
	return value, justPressed
}

func overlap[T comparable](a, b []T) bool {
	return slices.ContainsFunc(a, func(v T) bool { return slices.Contains(b, v) })
}

func (s *Source) button(b *button) bool {
	value, justPressed := s.state(b.Binding)
	if justPressed || s.wheel.of(b.Wheel).notched {
		b.waiting++
	}
	switch {
	case b.waiting == 0:
		// Only a press starts a hold, so a key that is already down when it is bound does nothing.
		b.shown = b.shown && value >= pressThreshold
	case b.shown:
		// A second press with no release in between would be lost, so show a release first.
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
	minus, plus = max(minus, s.wheel.of(a.minus.Wheel).now), max(plus, s.wheel.of(a.plus.Wheel).now)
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
