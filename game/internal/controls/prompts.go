package controls

import (
	"cmp"
	"image"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
)

// Prompt returns words after the caps of some buttons, on the device in use.
func (c *Controls) Prompt(words string, buttons ...input.Button) ui.Phrase {
	p := ui.Phrase{Words: words}
	for _, b := range buttons {
		p.Caps = append(p.Caps, c.Cap(buttonNames[b]))
	}
	return p
}

// Cap returns the first control of an action on the device in use, or on the
// other if it has none there.
func (c *Controls) Cap(action string) ui.Cap {
	b := c.bindings[action]
	switch {
	case len(b.Pad) > 0 && (c.UsingPad() || len(b.Keys) == 0):
		return padCaps[b.Pad[0]]
	case len(b.Keys) > 0:
		return c.keyCap(b.Keys[0])
	default:
		return ui.Cap{Label: "?"}
	}
}

// Caps returns all the keys and all the pad controls of an action.
func (c *Controls) Caps(action string) (onKeyboard, onPad []ui.Cap) {
	for _, k := range c.bindings[action].Keys {
		onKeyboard = append(onKeyboard, c.keyCap(k))
	}
	for _, control := range c.bindings[action].Pad {
		onPad = append(onPad, padCaps[control])
	}
	return onKeyboard, onPad
}

var keyLabels = map[ebiten.Key]string{
	ebiten.KeyArrowLeft: "←", ebiten.KeyArrowRight: "→", ebiten.KeyArrowUp: "↑", ebiten.KeyArrowDown: "↓",
	ebiten.KeyEscape: "Esc", ebiten.KeySpace: "Space", ebiten.KeyPageUp: "PgUp", ebiten.KeyPageDown: "PgDn",
	ebiten.KeyShiftLeft: "L Shift", ebiten.KeyShiftRight: "R Shift", ebiten.KeyAltLeft: "L Alt", ebiten.KeyAltRight: "R Alt",
	ebiten.KeyControlLeft: "L Ctrl", ebiten.KeyControlRight: "R Ctrl",
}

var keyAbbreviations = strings.NewReplacer("Digit", "", "Numpad", "N ", "Multiply", "×", "Subtract", "-", "Add", "+", "Divide", "/",
	"Decimal", ".", "Backspace", "Bksp", "CapsLock", "Caps", "Context", "", "Screen", "", "Lock", "")

func (c *Controls) keyCap(k ebiten.Key) ui.Cap {
	// A key is a place on the keyboard, and the layout says what is printed there.
	return ui.Cap{Label: cmp.Or(keyLabels[k], strings.TrimSpace(c.device.KeyName(k)), keyAbbreviations.Replace(k.String()))}
}

var padCaps = map[device.Control]ui.Cap{
	device.Bottom: {Face: image.Pt(0, 1)}, device.Right: {Face: image.Pt(1, 0)},
	device.Left: {Face: image.Pt(-1, 0)}, device.Top: {Face: image.Pt(0, -1)},
	device.LeftShoulder: {Label: "LB"}, device.RightShoulder: {Label: "RB"},
	device.LeftTrigger: {Label: "LT"}, device.RightTrigger: {Label: "RT"},
	device.Select: {Label: "Select"}, device.Start: {Label: "Start"},
	device.LeftStickPress: {Label: "L3"}, device.RightStickPress: {Label: "R3"},
	device.DpadUp: {Label: "▲"}, device.DpadDown: {Label: "▼"}, device.DpadLeft: {Label: "◀"}, device.DpadRight: {Label: "▶"},
	device.LeftStickLeft: {Label: "L←"}, device.LeftStickRight: {Label: "L→"},
	device.LeftStickUp: {Label: "L↑"}, device.LeftStickDown: {Label: "L↓"},
	device.RightStickLeft: {Label: "R←"}, device.RightStickRight: {Label: "R→"},
	device.RightStickUp: {Label: "R↑"}, device.RightStickDown: {Label: "R↓"},
}
