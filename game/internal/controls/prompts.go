package controls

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
func (c *Controls) Prompt(words string, buttons ...input.Button) ui.Phrase {
	p := ui.Phrase{Words: words, Buttons: buttons[:1]}
	if c.UsingTouch() {
		return p
	}
	for _, b := range buttons {
		p.Caps = append(p.Caps, c.Cap(buttonNames[b]))
	}
	return p
}

// Pair is Prompt for two opposites, each of which can be clicked and held.
func (c *Controls) Pair(words string, first, second input.Button) ui.Phrase {
	p := c.Prompt(words, first, second)
	p.Buttons, p.Arrows = []input.Button{first, second}, [2]string{"◀", "▶"}
	if first == Up {
		p.Arrows = [2]string{"▲", "▼"}
	}
	return p
}

// Indirect marks a prompt as one that works a cursor.
func Indirect(p ui.Phrase) ui.Phrase {
	p.Indirect = true
	return p
}

// touchCaps are the signs on the touch controls.
var touchCaps = map[string]string{"jump": "▲", "dash": "▶▶", "x-": "←", "x+": "→", "y-": "↑", "y+": "↓", "retry": "Retry"}

// Cap returns the first control of an action on the device in use, or on the
// other if it has none there.
func (c *Controls) Cap(action string) ui.Cap {
	b := c.bindings[action]
	switch {
	case c.UsingTouch():
		return ui.Cap{Label: cmp.Or(touchCaps[action], "Tap")}
	case len(b.Pad) > 0 && (c.UsingPad() || len(b.Keys) == 0):
		return padCaps[b.Pad[0]]
	case len(b.Keys) > 0:
		return c.keyCap(b.Keys[0])
	default:
		return ui.Cap{Label: "?"}
	}
}

// Caps returns all the keys and mouse buttons, and all the pad controls, of an action.
func (c *Controls) Caps(action string) (onKeyboard, onPad []ui.Cap) {
	for _, k := range c.bindings[action].Keys {
		onKeyboard = append(onKeyboard, c.keyCap(k))
	}
	for _, button := range c.bindings[action].Mouse {
		onKeyboard = append(onKeyboard, ui.Cap{Label: mouseLabels[button]})
	}
	for _, control := range c.bindings[action].Pad {
		onPad = append(onPad, padCaps[control])
	}
	return onKeyboard, onPad
}

// MouseHelp says how to play with the mouse alone.
func (c *Controls) MouseHelp() (help []ui.Phrase) {
	if c.surface.mouseFree {
		help = append(help, ui.Phrase{Caps: []ui.Cap{{Label: "Drag"}}, Words: "run"})
	}
	for _, action := range []string{"jump", "dash"} {
		for _, button := range c.bindings[action].Mouse {
			help = append(help, ui.Phrase{Caps: []ui.Cap{{Label: mouseLabels[button]}}, Words: action})
		}
	}
	return help
}

var keyLabels = map[ebiten.Key]string{
	ebiten.KeyArrowLeft: "←", ebiten.KeyArrowRight: "→", ebiten.KeyArrowUp: "↑", ebiten.KeyArrowDown: "↓",
	ebiten.KeyEscape: "Esc", ebiten.KeySpace: "Space", ebiten.KeyPageUp: "PgUp", ebiten.KeyPageDown: "PgDn",
	ebiten.KeyShiftLeft: "L Shift", ebiten.KeyShiftRight: "R Shift", ebiten.KeyAltLeft: "L Alt", ebiten.KeyAltRight: "R Alt",
	ebiten.KeyControlLeft: "L Ctrl", ebiten.KeyControlRight: "R Ctrl",
}

var mouseLabels = map[ebiten.MouseButton]string{
	ebiten.MouseButtonLeft: "L click", ebiten.MouseButtonMiddle: "M click", ebiten.MouseButtonRight: "R click",
	ebiten.MouseButton3: "Mouse 4", ebiten.MouseButton4: "Mouse 5",
}

var keyAbbreviations = strings.NewReplacer("Digit", "", "Numpad", "N ", "Multiply", "×", "Subtract", "-", "Add", "+", "Divide", "/",
	"Decimal", ".", "Backspace", "Bksp", "CapsLock", "Caps", "Context", "", "Screen", "", "Lock", "")

func (c *Controls) keyCap(k ebiten.Key) ui.Cap {
	name, known := c.keyNames[k] // A browser takes a while to say.
	if !known {
		name = cmp.Or(keyLabels[k], c.printedOn(k), keyAbbreviations.Replace(k.String()))
		c.keyNames[k] = name
	}
	return ui.Cap{Label: name}
}

// printedOn returns what the layout puts on a key, which is only a place. A keyboard for another script
// has Latin letters too, so a character that the font lacks is left for the name of the place.
func (c *Controls) printedOn(k ebiten.Key) string {
	name := strings.TrimSpace(c.device.KeyName(k))
	if !ui.Small.Has(name) {
		return ""
	}
	return name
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
