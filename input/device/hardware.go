package device

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// sample is the keyboard and the gamepads during one update.
type sample struct {
	held    []ebiten.Key
	pressed []ebiten.Key // went down since the last update, even if held before
	pads    []pad
	ids     []ebiten.GamepadID
}

// read fills s from Ebitengine.
func (s *sample) read() {
	s.held = inpututil.AppendPressedKeys(s.held[:0])
	s.pressed = inpututil.AppendJustPressedKeys(s.pressed[:0])
	s.ids = ebiten.AppendGamepadIDs(s.ids[:0])
	s.pads = s.pads[:0]
	for _, id := range s.ids {
		s.pads = append(s.pads, readPad(id))
	}
}

func readPad(id ebiten.GamepadID) pad {
	p := pad{id: id, raw: !ebiten.IsStandardGamepadLayoutAvailable(id)}
	if p.raw {
		// The standard calls read 0 here. Most such pads number their buttons
		// in about the standard order, and their first two axes are a stick.
		for b := range p.buttons {
			p.buttons[b] = ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(b))
		}
		p.axes[0], p.axes[1] = ebiten.GamepadAxisValue(id, 0), ebiten.GamepadAxisValue(id, 1)
		return p
	}
	for b := range p.buttons {
		p.buttons[b] = ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(b))
	}
	for a := range p.axes {
		p.axes[a] = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxis(a))
	}
	return p
}

// Typed returns the text typed during this update.
func (*Source) Typed() string { return string(ebiten.AppendInputChars(nil)) }

// Pointer returns the mouse position on the game's screen, and whether its
// left button is down. Like Typed it is for menus: no frame records it.
func (*Source) Pointer() (x, y int, down bool) {
	x, y = ebiten.CursorPosition()
	return x, y, ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)
}

// KeyName returns what the player's keyboard layout prints on k, or "" when
// that is not known.
func (*Source) KeyName(k ebiten.Key) string { return ebiten.KeyName(k) }
