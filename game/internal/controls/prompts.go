package controls

import (
	"cmp"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/internal/shell/buttons"
	"example.com/oncemore/internal/shell/ui"
)

// Indirect marks a prompt as one that moves a cursor, or does what a click on the cursor's row does.
func Indirect(p ui.Phrase) ui.Phrase {
	p.Indirect = true
	if p.Buttons[0] == Up {
		return OfRow(p, "")
	}
	return OfRow(p, "Click a row to "+strings.ToLower(p.Words))
}

// OfRow marks a prompt as one that acts on the cursor's row. byMouse says where on the row to click for the same.
func OfRow(p ui.Phrase, byMouse string) ui.Phrase {
	p.OfRow, p.ByMouse = true, byMouse
	return p
}

// forMouse puts remarks in place of the prompts that act on a row.
func forMouse(prompts []ui.Phrase) (shown []ui.Phrase) {
	for _, p := range prompts {
		switch {
		case !p.OfRow:
			shown = append(shown, p)
		case p.ByMouse != "":
			shown = append(shown, ui.Phrase{Words: p.ByMouse})
		}
	}
	return shown
}

// touchCaps are the signs on the touch controls.
var touchCaps = map[string]string{"jump": "▲", "dash": "▶▶", "x-": "←", "x+": "→", "y-": "↑", "y+": "↓", "retry": "Retry"}

// Cap returns the first control of an action on the device in use, or its sign on the touch controls.
func (c *Controls) Cap(action string) ui.Cap {
	if c.UsingTouch() {
		return ui.Cap{Label: cmp.Or(touchCaps[action], "Tap")}
	}
	return c.FirstCap(c.Bindings()[action])
}

// Caps returns all the keys and mouse buttons, and all the pad controls, of an action.
func (c *Controls) Caps(action string) (onKeyboard, onPad []ui.Cap) {
	for _, k := range c.Bindings()[action].Keys {
		onKeyboard = append(onKeyboard, c.KeyCap(k))
	}
	for _, button := range c.Bindings()[action].Mouse {
		onKeyboard = append(onKeyboard, ui.Cap{Label: mouseLabels[button]})
	}
	for _, control := range c.Bindings()[action].Pad {
		onPad = append(onPad, buttons.PadCap(control))
	}
	return onKeyboard, onPad
}

// MouseHelp says how to play with the mouse alone.
func (c *Controls) MouseHelp() (help []ui.Phrase) {
	if c.thumbs.mouseFree {
		help = append(help, ui.Phrase{Caps: []ui.Cap{{Label: "Drag"}}, Words: "run"})
	}
	for _, action := range []string{"jump", "dash"} {
		for _, button := range c.Bindings()[action].Mouse {
			help = append(help, ui.Phrase{Caps: []ui.Cap{{Label: mouseLabels[button]}}, Words: action})
		}
	}
	return help
}

var mouseLabels = map[ebiten.MouseButton]string{
	ebiten.MouseButtonLeft: "L click", ebiten.MouseButtonMiddle: "M click", ebiten.MouseButtonRight: "R click",
	ebiten.MouseButton3: "Mouse 4", ebiten.MouseButton4: "Mouse 5",
}
