// Package controls is the kit's own buttons, which are never recorded: their keys, their prompts, and the pointer that can press those.
package controls

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/shell/ui"
)

// The buttons.
const (
	Retry input.Button = iota
	View
	Export
	Note
	Link
	Back
	Pause
	Play
	Left
	Right
	Up
	Down
	First
	Last
	Reverse
	State
	TakeOver
	Enter
	Erase
)

type (
	keys = []ebiten.Key
	pad  = []device.Control
)

// buttons has the controls of each, which are Once More's, and the cap of the first key and of the first on a pad.
var buttons = [...]struct {
	name   string
	keys   keys
	pad    pad
	key    string
	padCap ui.Cap
}{
	Retry:    {"retry", keys{ebiten.KeyR}, pad{device.Top}, "R", ui.Cap{Face: image.Pt(0, -1)}},
	View:     {"view", keys{ebiten.KeyV}, pad{device.RightShoulder}, "V", ui.Cap{Label: "RB"}},
	Export:   {"export", keys{ebiten.KeyE}, pad{device.Select}, "E", ui.Cap{Label: "Select"}},
	Note:     {"note", keys{ebiten.KeyN}, nil, "N", ui.Cap{Label: "N"}},
	Link:     {"link", keys{ebiten.KeyL}, pad{device.RightStickPress}, "L", ui.Cap{Label: "RS"}},
	Back:     {"back", keys{ebiten.KeyEscape}, pad{device.Right, device.Start}, "Esc", ui.Cap{Face: image.Pt(1, 0)}},
	Pause:    {"pause", keys{ebiten.KeyEscape}, pad{device.Start}, "Esc", ui.Cap{Label: "Start"}},
	Play:     {"play", keys{ebiten.KeySpace, ebiten.KeyEnter, ebiten.KeyNumpadEnter}, pad{device.Bottom}, "Space", ui.Cap{Face: image.Pt(0, 1)}},
	Left:     {"left", keys{ebiten.KeyArrowLeft}, pad{device.DpadLeft, device.LeftStickLeft}, "←", ui.Cap{Label: "←"}},
	Right:    {"right", keys{ebiten.KeyArrowRight}, pad{device.DpadRight, device.LeftStickRight}, "→", ui.Cap{Label: "→"}},
	Up:       {"up", keys{ebiten.KeyArrowUp}, pad{device.DpadUp, device.LeftStickUp}, "↑", ui.Cap{Label: "↑"}},
	Down:     {"down", keys{ebiten.KeyArrowDown}, pad{device.DpadDown, device.LeftStickDown}, "↓", ui.Cap{Label: "↓"}},
	First:    {"first", keys{ebiten.KeyHome}, pad{device.RightStickLeft}, "Home", ui.Cap{}},
	Last:     {"last", keys{ebiten.KeyEnd}, pad{device.RightStickRight}, "End", ui.Cap{}},
	Reverse:  {"reverse", keys{ebiten.KeyB}, pad{device.Left}, "B", ui.Cap{Face: image.Pt(-1, 0)}},
	State:    {"state", keys{ebiten.KeyTab, ebiten.KeyH}, pad{device.LeftShoulder}, "Tab", ui.Cap{Label: "LB"}},
	TakeOver: {"take_over", keys{ebiten.KeyT}, pad{device.LeftStickPress}, "T", ui.Cap{Label: "LS"}},
	Enter:    {"enter", keys{ebiten.KeyEnter, ebiten.KeyNumpadEnter}, pad{device.Bottom}, "Enter", ui.Cap{Face: image.Pt(0, 1)}},
	Erase:    {"erase", keys{ebiten.KeyBackspace}, nil, "", ui.Cap{}},
}

// Actions returns the buttons, for a device to report.
func Actions() (a input.Actions) {
	for _, b := range buttons {
		a.Buttons = append(a.Buttons, b.name)
	}
	return a
}

// Bindings returns their controls.
func Bindings() device.Bindings {
	all := device.Bindings{}
	for _, b := range buttons {
		all[b.name] = device.Binding{Keys: b.keys, Pad: b.pad}
	}
	return all
}

// Prompt returns what a button does, for the device in use.
func (c *Controls) Prompt(words string, b input.Button) ui.Phrase {
	return ui.Phrase{Caps: []ui.Cap{c.capOf(b)}, Words: words, Buttons: []input.Button{b}}
}

// Pair is Prompt for two opposites, with a sign for each.
func (c *Controls) Pair(words string, less, more input.Button, signs [2]string) ui.Phrase {
	return ui.Phrase{Caps: []ui.Cap{c.capOf(less), c.capOf(more)}, Words: words, Buttons: []input.Button{less, more}, Arrows: signs}
}

func (c *Controls) capOf(b input.Button) ui.Cap {
	if c.UsingPad() {
		return buttons[b].padCap
	}
	return ui.Cap{Label: buttons[b].key}
}

// Claims reports whether a game has bound the key of b's prompt, or its place on a pad.
func (c *Controls) Claims(game device.Bindings, b input.Button) bool {
	if c.UsingPad() {
		return binds(game, device.Binding{Pad: buttons[b].pad})
	}
	return binds(game, device.Binding{Keys: buttons[b].keys})
}

// PressedAny reports whether a key or a pad's control among the bindings has just gone down.
func (c *Controls) PressedAny(game device.Bindings) bool { return binds(game, c.device.Pressed()) }

func binds(game device.Bindings, some device.Binding) bool {
	for _, b := range game {
		if overlap(b.Keys, some.Keys) || overlap(b.Pad, some.Pad) {
			return true
		}
	}
	return false
}

func overlap[T comparable](a, b []T) bool {
	return slices.ContainsFunc(a, func(v T) bool { return slices.Contains(b, v) })
}
