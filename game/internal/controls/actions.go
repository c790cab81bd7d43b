package controls

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/shell/buttons"
	"example.com/oncemore/internal/shell/viewer"
)

// This game's own buttons. They follow the simulation's, and are never recorded.
const (
	Restart input.Button = world.Dash + 1 + iota // or takes back the last earlier self, if there is one
	Practise
	Edit  // opens a level as a copy
	Ghost // races a run, or shows one
	FullScreen
)

// The shell's buttons, so that a scene finds all of them here.
const (
	Retry    = buttons.Retry
	View     = buttons.View
	Export   = buttons.Export
	Note     = buttons.Note
	Share    = buttons.Share
	Pause    = buttons.Pause
	Up       = buttons.Up
	Down     = buttons.Down
	Left     = buttons.Left
	Right    = buttons.Right
	Previous = buttons.Previous
	Next     = buttons.Next
	Confirm  = buttons.Confirm
	Back     = buttons.Back
	Enter    = buttons.Enter
	Erase    = buttons.Erase
	Cancel   = buttons.Cancel
)

// actions has every button, with its controls unless the player rebinds it.
var actions = slices.Concat([]buttons.Action{
	{Button: world.Jump, Name: "jump", Keys: keys{ebiten.KeySpace, ebiten.KeyZ}, Pad: pad{device.Bottom}},
	{Button: world.Dash, Name: "dash", Keys: keys{ebiten.KeyX, ebiten.KeyShiftLeft}, Pad: pad{device.Left}},
	{Button: Restart, Name: "restart", Keys: keys{ebiten.KeyDelete, ebiten.KeyDigit0}, Pad: pad{device.LeftTrigger}},
	{Button: Practise, Name: "practise", Keys: keys{ebiten.KeyP}, Pad: pad{device.LeftShoulder}},
	{Button: Edit, Name: "edit", Keys: keys{ebiten.KeyM, ebiten.KeyI, ebiten.KeyO, ebiten.KeyF2}, FirstFree: true},
	{Button: Ghost, Name: "ghost", Keys: keys{ebiten.KeyG, ebiten.KeyJ, ebiten.KeyU, ebiten.KeyF3}, Pad: pad{device.LeftStickPress}, FirstFree: true},
	{Button: FullScreen, Name: "full_screen", Keys: keys{ebiten.KeyF11}},
}, buttons.Common, viewer.Actions)

// Actions returns the simulation's actions and the scenes' together, for a device to report.
func Actions() input.Actions {
	return input.Actions{Buttons: buttons.Names(actions), Axes: world.Actions().Axes}
}
