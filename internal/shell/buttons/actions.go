package buttons

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
)

// The buttons that every game's window has. They count down from the end of a frame,
// since an input.Manager takes a simulation's own buttons from its start.
const (
	Retry input.Button = input.MaxButtons - 1 - iota
	View
	Export
	Note
	Share // copies a link, or opens a file
	Pause

	Up
	Down
	Left
	Right
	Previous // a page, or a mark
	Next
	First
	Last
	Confirm
	Back

	// While text is typed, only these count.
	Enter
	Erase
	Cancel

	// Accept takes up what a toast offers. It has no key, since any key may be the scene's.
	Accept

	// Free is the highest button that is not taken here.
	Free
)

// Action is a button with its name, and the keys and pad controls that work it unless a game chooses others.
type Action struct {
	Button input.Button
	Name   string
	Keys   Keys
	Pad    Pad
	// FirstFree marks an action that needs only one of its keys: the first that the player has not bound to
	// anything. A new action must be of this kind, since players have already chosen their controls.
	FirstFree bool
}

// Keys lists the keys of an Action.
type Keys = []ebiten.Key

// Pad lists the pad controls of an Action.
type Pad = []device.Control

// Binding returns the action's keys and pad controls.
func (a Action) Binding() device.Binding { return device.Binding{Keys: a.Keys, Pad: a.Pad} }

// Common describes the buttons above.
var Common = []Action{
	{Button: Retry, Name: "retry", Keys: Keys{ebiten.KeyR}, Pad: Pad{device.Top}},
	{Button: View, Name: "view", Keys: Keys{ebiten.KeyV}, Pad: Pad{device.RightShoulder}},
	{Button: Export, Name: "export", Keys: Keys{ebiten.KeyE}, Pad: Pad{device.Select}},
	{Button: Note, Name: "note", Keys: Keys{ebiten.KeyN}},
	{Button: Share, Name: "share", Keys: Keys{ebiten.KeyL}, Pad: Pad{device.RightStickPress}},
	{Button: Pause, Name: "pause", Keys: Keys{ebiten.KeyEscape}, Pad: Pad{device.Start}},

	{Button: Up, Name: "up", Keys: Keys{ebiten.KeyArrowUp}, Pad: Pad{device.DpadUp, device.LeftStickUp}},
	{Button: Down, Name: "down", Keys: Keys{ebiten.KeyArrowDown}, Pad: Pad{device.DpadDown, device.LeftStickDown}},
	{Button: Left, Name: "left", Keys: Keys{ebiten.KeyArrowLeft}, Pad: Pad{device.DpadLeft, device.LeftStickLeft}},
	{Button: Right, Name: "right", Keys: Keys{ebiten.KeyArrowRight}, Pad: Pad{device.DpadRight, device.LeftStickRight}},
	{Button: Previous, Name: "previous", Keys: Keys{ebiten.KeyPageUp, ebiten.KeyComma}, Pad: Pad{device.LeftTrigger}},
	{Button: Next, Name: "next", Keys: Keys{ebiten.KeyPageDown, ebiten.KeyPeriod}, Pad: Pad{device.RightTrigger}},
	{Button: First, Name: "first", Keys: Keys{ebiten.KeyHome}, Pad: Pad{device.RightStickLeft}},
	{Button: Last, Name: "last", Keys: Keys{ebiten.KeyEnd}, Pad: Pad{device.RightStickRight}},
	{Button: Confirm, Name: "confirm", Keys: Keys{ebiten.KeySpace, ebiten.KeyZ, ebiten.KeyEnter, ebiten.KeyNumpadEnter}, Pad: Pad{device.Bottom}},
	{Button: Back, Name: "back", Keys: Keys{ebiten.KeyEscape, ebiten.KeyBackspace}, Pad: Pad{device.Right}},

	{Button: Enter, Name: "enter", Keys: Keys{ebiten.KeyEnter, ebiten.KeyNumpadEnter}, Pad: Pad{device.Bottom}},
	{Button: Erase, Name: "erase", Keys: Keys{ebiten.KeyBackspace}},
	{Button: Cancel, Name: "cancel", Keys: Keys{ebiten.KeyEscape}, Pad: Pad{device.Right}},

	{Button: Accept, Name: "accept"},
}

// Names returns the name of each button in a frame, for input.Actions. It panics
// if two actions have one button, which means that a frame has no room for them all.
func Names(actions []Action) []string {
	names := make([]string, input.MaxButtons)
	for _, a := range actions {
		if names[a.Button] != "" {
			panic(fmt.Sprintf("the actions %s and %s have the same button", names[a.Button], a.Name))
		}
		names[a.Button] = a.Name
	}
	for b, name := range names {
		if name == "" {
			names[b] = fmt.Sprint("unused_", b)
		}
	}
	return names
}
