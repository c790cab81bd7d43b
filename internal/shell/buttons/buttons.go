// Package buttons is the input that is never recorded: the buttons of menus and of the
// viewer, their prompts, and the pointer that can press those.
package buttons

import (
	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/shell/pointer"
)

// Device is what Buttons needs of a device.Source.
type Device interface {
	input.Source
	pointer.Device
	Bind(device.Bindings) error
	UsingPad() bool
	Typed() string
	KeyName(ebiten.Key) string
}

// A held button repeats in menus, after a delay. Both are in updates.
const (
	RepeatDelay = 20
	repeatEvery = 5
)

// Buttons is that input at one update. In each update, its owner polls the device, has
// the Surface follow it, and steps the Tracker with the frame that comes of those.
type Buttons struct {
	input.Tracker
	pointer.Surface
	// OnChoice, if set, is told of each press that Chose reports.
	OnChoice func(input.Button)

	device   Device
	names    []string
	bindings device.Bindings
	keyNames map[ebiten.Key]string // a cache, since a browser is slow to name a key
}

// New returns the buttons of a device that reports actions. Nothing is bound yet.
func New(d Device, actions []Action) *Buttons {
	return &Buttons{device: d, names: Names(actions), keyNames: map[ebiten.Key]string{}}
}

// Bind says which keys and pad controls work each action.
func (in *Buttons) Bind(bindings device.Bindings) error {
	in.bindings = bindings
	return in.device.Bind(bindings)
}

// Bindings returns what Bind was given.
func (in *Buttons) Bindings() device.Bindings { return in.bindings }

// BindingOf returns the keys and pad controls of b.
func (in *Buttons) BindingOf(b input.Button) device.Binding { return in.bindings[in.names[b]] }

// Chose is Pressed for a choice in a menu, which a game may answer with a sound.
func (in *Buttons) Chose(b input.Button) bool {
	if in.Pressed(b) && in.OnChoice != nil {
		in.OnChoice(b)
	}
	return in.Pressed(b)
}

// Repeated reports a press of b, and its repeats while it is held.
func (in *Buttons) Repeated(b input.Button) bool { return Repeats(in.HeldFor(b)) }

// Repeats reports whether something that has been held for so many updates acts in this one.
func Repeats(held int) bool { return held == 1 || held > RepeatDelay && held%repeatEvery == 0 }

// Direction returns -1 or 1 for a repeated press of one of two buttons, and otherwise 0.
func (in *Buttons) Direction(minus, plus input.Button) int {
	switch {
	case in.Repeated(minus):
		return -1
	case in.Repeated(plus):
		return 1
	default:
		return 0
	}
}

// RawPresses returns the keys, pad controls and mouse buttons that have just gone down, bound or not.
// It leaves out a click that the Surface ignores.
func (in *Buttons) RawPresses() device.Binding {
	pressed := in.device.Pressed()
	if in.Ignoring() {
		pressed.Mouse, pressed.Touch = nil, false
	}
	return pressed
}

// AnyPressed reports whether any key, control or finger at all has just gone down.
func (in *Buttons) AnyPressed() bool {
	b := in.RawPresses()
	return len(b.Keys)+len(b.Pad)+len(b.Mouse) > 0 || b.Touch
}

// UsingPad reports whether a pad was touched more recently than anything else.
func (in *Buttons) UsingPad() bool { return in.device.UsingPad() }

// Typed returns the text typed during this update.
func (in *Buttons) Typed() string { return in.device.Typed() }
