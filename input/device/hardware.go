package device

import (
	"image"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// sample is the state of all the devices during one update.
type sample struct {
	held    []ebiten.Key
	pressed []ebiten.Key // went down since the last update, even if held before

	mouseHeld, mousePressed []ebiten.MouseButton
	cursor                  image.Point
	wheelX, wheelY          float64 // in notches, with Ebitengine's signs

	fingers []Contact
	touched bool // a finger has just come down

	pads    []pad
	focused bool
}

// read fills s from Ebitengine.
func (s *sample) read() {
	s.held = inpututil.AppendPressedKeys(s.held[:0])
	s.pressed = inpututil.AppendJustPressedKeys(s.pressed[:0])
	s.readMouse()
	s.fingers = s.fingers[:0]
	for _, id := range ebiten.AppendTouchIDs(nil) {
		s.fingers = append(s.fingers, Contact{ID: id, At: image.Pt(ebiten.TouchPosition(id))})
	}
	s.touched = len(inpututil.AppendJustPressedTouchIDs(nil)) > 0
	s.pads = s.pads[:0]
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		s.pads = append(s.pads, readPad(id))
	}
	s.focused = ebiten.IsFocused()
}

const inBrowser = runtime.GOOS == "js"

func (s *sample) readMouse() {
	s.mouseHeld, s.mousePressed = s.mouseHeld[:0], s.mousePressed[:0]
	for b := range ebiten.MouseButtonMax + 1 {
		if ebiten.IsMouseButtonPressed(b) {
			s.mouseHeld = append(s.mouseHeld, b)
		}
		if inpututil.IsMouseButtonJustPressed(b) {
			s.mousePressed = append(s.mousePressed, b)
		}
	}
	s.cursor = image.Pt(ebiten.CursorPosition())
	s.wheelX, s.wheelY = ebiten.Wheel()
	if inBrowser {
		const pixelsPerNotch = 100
		s.wheelX, s.wheelY = s.wheelX/pixelsPerNotch, s.wheelY/pixelsPerNotch
	}
}

func readPad(id ebiten.GamepadID) pad {
	p := pad{id: id, raw: !ebiten.IsStandardGamepadLayoutAvailable(id)}
	if p.raw {
		// The standard calls read 0 here. The first two axes of most such pads are a stick.
		p.axes[0], p.axes[1] = ebiten.GamepadAxisValue(id, 0), ebiten.GamepadAxisValue(id, 1)
		p.setRawButtons(ebiten.GamepadButtonCount(id), func(b int) bool { return ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(b)) })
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

// setRawButtons takes the buttons of an unmapped pad to be in the standard order.
// On a desktop, a hat switch comes after those buttons. Ebitengine does not say if a
// pad has a hat, so a pad with few buttons is taken to have its d-pad on the axes.
func (p *pad) setRawButtons(count int, pressed func(button int) bool) {
	const fewestBesideAHat = 10
	hat := [...]Control{DpadUp, DpadRight, DpadDown, DpadLeft}
	if !inBrowser && count >= fewestBesideAHat+len(hat) {
		for i, c := range hat {
			p.buttons[c] = pressed(count - len(hat) + i)
		}
		count = min(count-len(hat), int(DpadUp))
	}
	for b := range min(count, len(p.buttons)) {
		p.buttons[b] = pressed(b)
	}
}

// Typed returns the text typed during this update.
func (*Source) Typed() string { return string(ebiten.AppendInputChars(nil)) }

// KeyName returns what the player's keyboard layout prints on k, or "" when
// that is not known.
func (*Source) KeyName(k ebiten.Key) string { return ebiten.KeyName(k) }
