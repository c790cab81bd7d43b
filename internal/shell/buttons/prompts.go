package buttons

import (
	"cmp"
	"image"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/shell/ui"
)

// Prompt returns words after the caps of some buttons, on the device in use. A click on it presses the first.
func (in *Buttons) Prompt(words string, buttons ...input.Button) ui.Phrase {
	p := ui.Phrase{Words: words, Buttons: buttons[:1]}
	if in.UsingTouch() {
		return p
	}
	for _, b := range buttons {
		p.Caps = append(p.Caps, in.FirstCap(in.BindingOf(b)))
	}
	return p
}

// Pair is Prompt for two opposites, each of which can be clicked and held.
func (in *Buttons) Pair(words string, first, second input.Button) ui.Phrase {
	p := in.Prompt(words, first, second)
	p.Buttons, p.Arrows = []input.Button{first, second}, [2]string{"◀", "▶"}
	if first == Up {
		p.Arrows = [2]string{"▲", "▼"}
	}
	return p
}

// FirstCap returns the cap of a binding's first control on the device in use, or on the other if it has none there.
func (in *Buttons) FirstCap(b device.Binding) ui.Cap {
	switch {
	case len(b.Pad) > 0 && (in.UsingPad() || len(b.Keys) == 0):
		return PadCap(b.Pad[0])
	case len(b.Keys) > 0:
		return in.KeyCap(b.Keys[0])
	default:
		return ui.Cap{Label: "?"}
	}
}

var keyLabels = map[ebiten.Key]string{
	ebiten.KeyArrowLeft: "←", ebiten.KeyArrowRight: "→", ebiten.KeyArrowUp: "↑", ebiten.KeyArrowDown: "↓",
	ebiten.KeyEscape: "Esc", ebiten.KeySpace: "Space", ebiten.KeyPageUp: "PgUp", ebiten.KeyPageDown: "PgDn",
	ebiten.KeyShiftLeft: "L Shift", ebiten.KeyShiftRight: "R Shift", ebiten.KeyAltLeft: "L Alt", ebiten.KeyAltRight: "R Alt",
	ebiten.KeyControlLeft: "L Ctrl", ebiten.KeyControlRight: "R Ctrl",
}

var keyAbbreviations = strings.NewReplacer("Digit", "", "Numpad", "N ", "Multiply", "×", "Subtract", "-", "Add", "+", "Divide", "/",
	"Decimal", ".", "Backspace", "Bksp", "CapsLock", "Caps", "Context", "", "Screen", "", "Lock", "")

// KeyCap returns the cap of a key, as the keyboard's layout labels it.
func (in *Buttons) KeyCap(k ebiten.Key) ui.Cap {
	name, known := in.keyNames[k]
	if !known {
		name = cmp.Or(keyLabels[k], in.PrintedOn(k), keyAbbreviations.Replace(k.String()))
		in.keyNames[k] = name
	}
	return ui.Cap{Label: name}
}

// PrintedOn returns the character that the keyboard's layout puts on a key, or "" if the font lacks it.
// A keyboard for another script has Latin letters too, so the key's own name then serves.
func (in *Buttons) PrintedOn(k ebiten.Key) string {
	name := strings.TrimSpace(in.device.KeyName(k))
	if !ui.Small.Has(name) {
		return ""
	}
	return name
}

// ForgetKeyNames is for when the player may have changed the keyboard's layout.
func (in *Buttons) ForgetKeyNames() { clear(in.keyNames) }

// PadCap returns the cap of a pad's control.
func PadCap(c device.Control) ui.Cap { return padCaps[c] }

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
