// Package controls is the player's input as the scenes see it: actions, bindings,
// repeats, prompts, the pointer and the touch controls.
package controls

import (
	"image"
	"reflect"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/shell/ui"
)

// Device is what Controls needs of a device.Source.
type Device interface {
	input.Source
	Bind(device.Bindings) error
	SetDeadZone(percent int)
	UsingPad() bool
	PadLost() bool
	Pressed() device.Binding
	Held() device.Binding
	Typed() string
	Pointer() (x, y int, down bool)
	Contacts() []device.Contact
	Wheel() float64
	KeyName(ebiten.Key) string
}

// Window is what Controls needs of the window.
type Window interface {
	Focused() bool
	Shape() layout.Window
}

// A held button repeats in menus, after a delay. Both are in updates.
const (
	RepeatDelay = 20
	repeatEvery = 5
)

// Controls is the input of one update.
type Controls struct {
	device   Device
	window   Window
	speaker  sound.Speaker
	manager  *input.Manager
	bindings device.Bindings
	keyNames map[ebiten.Key]string

	surface surface
	bar     ui.Bar
	touched bool // the last thing used was a finger

	heldFor     [buttonCount]int // updates
	lastKey     heldKey
	focused     bool
	size        image.Point // of the window, or zero before it has one
	interrupted bool        // during this update
}

// New returns controls with nothing bound yet.
func New(d Device, w Window, speaker sound.Speaker) *Controls {
	c := &Controls{device: d, window: w, speaker: speaker, keyNames: map[ebiten.Key]string{}}
	c.surface = surface{device: d, layout: layout.Of(w.Shape(), false)}
	c.manager = input.NewManager(&c.surface, world.Actions())
	return c
}

// Manager returns the one input manager, which gives the simulation its frames.
func (c *Controls) Manager() *input.Manager { return c.manager }

// Configure sets the player's own bindings, and the dead zone in percent.
func (c *Controls) Configure(own device.Bindings, deadZone int) error {
	c.device.SetDeadZone(deadZone)
	bindings := allBindings(own)
	if reflect.DeepEqual(bindings, c.bindings) {
		return nil // Binding anew would let go of whatever is held.
	}
	c.bindings = bindings
	c.surface.mouseFree = mouseFamily.owner(bindings, ebiten.MouseButtonLeft) == ""
	return c.device.Bind(bindings)
}

// BoundKeys returns the keys of the actions that can be rebound.
func (c *Controls) BoundKeys() (bound []ebiten.Key) {
	for _, r := range Rebindables {
		bound = slices.Concat(bound, c.bindings[r.Name].Keys)
	}
	return bound
}

// Poll reads the device. Call it once at the start of each update.
func (c *Controls) Poll() {
	c.manager.Poll()
	c.followDevice()
	for b := range buttonCount {
		if c.manager.Held(b) {
			c.heldFor[b]++
		} else {
			c.heldFor[b] = 0
		}
	}
	c.followKeys()
	c.noticeInterruptions()
}

// An interruption lasts until the next press, since no scene may be ready for it in the update that it comes.
func (c *Controls) noticeInterruptions() {
	if c.AnyPressed() || slices.Contains(c.heldFor[:], 1) {
		c.interrupted = false
	}
	// Only a loss counts: with no window manager, a window may never have the focus.
	focused := c.window.Focused()
	size := c.window.Shape().Size
	turned := c.UsingTouch() && c.size != image.Point{} && isUpright(size) != isUpright(c.size) // That moves every control.
	if c.focused && !focused || turned || c.device.PadLost() {
		c.Interrupt()
	}
	c.size = size
	if focused != c.focused {
		clear(c.keyNames) // The player may have changed the layout meanwhile.
	}
	c.focused = focused
}

func isUpright(size image.Point) bool { return size.Y > size.X }

// Pressed reports whether b has just gone down.
func (c *Controls) Pressed(b input.Button) bool { return c.manager.Pressed(b) }

// Steers reports whether the player is giving the simulation any input.
func (c *Controls) Steers() bool {
	return c.manager.Axis(world.X) != 0 || c.manager.Axis(world.Y) != 0 || c.Pressed(world.Jump) || c.Pressed(world.Dash)
}

// HeldFor returns for how many updates b has been down.
func (c *Controls) HeldFor(b input.Button) int { return c.heldFor[b] }

// Repeated reports a press of b, and its repeats while it is held.
func (c *Controls) Repeated(b input.Button) bool { return Repeats(c.heldFor[b]) }

// Repeats reports whether something that has been held for so many updates acts in this one.
func Repeats(held int) bool { return held == 1 || held > RepeatDelay && held%repeatEvery == 0 }

// Direction returns -1 or 1 for a repeated press of one of two buttons, and otherwise 0.
func (c *Controls) Direction(minus, plus input.Button) int {
	switch {
	case c.Repeated(minus):
		return -1
	case c.Repeated(plus):
		return 1
	default:
		return 0
	}
}

// Chose is Pressed for a choice in a menu, and plays the sound of that choice.
func (c *Controls) Chose(b input.Button) bool {
	if !c.Pressed(b) {
		return false
	}
	if b == Back || b == Cancel {
		c.Answer(sound.Back)
	} else {
		c.Answer(sound.Confirm)
	}
	return true
}

// Answer plays a sound in answer to what the player has done.
func (c *Controls) Answer(effect sound.Effect) { c.speaker.Play(effect) }

// Interrupt notes that the player has lost the means to play.
func (c *Controls) Interrupt() { c.interrupted = true }

// Interrupted reports whether the player has lost the means to play, and pressed nothing since.
func (c *Controls) Interrupted() bool { return c.interrupted }

// RawPresses returns the keys, pad controls and mouse buttons that have just gone down, bound or not.
func (c *Controls) RawPresses() device.Binding { return c.device.Pressed() }

// AnyPressed reports whether any key, control or finger at all has just gone down.
func (c *Controls) AnyPressed() bool {
	b := c.RawPresses()
	return len(b.Keys)+len(b.Pad)+len(b.Mouse) > 0 || b.Touch
}

// UsingPad reports whether a pad was touched more recently than anything else.
func (c *Controls) UsingPad() bool { return c.device.UsingPad() }

// Typed returns the text typed during this update.
func (c *Controls) Typed() string { return c.device.Typed() }
