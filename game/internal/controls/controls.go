// Package controls is the player's input as the scenes see it. To the shell's buttons it adds
// this game's own, rebinding, the touch controls and the editor's shortcuts.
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
	"example.com/oncemore/internal/shell/buttons"
	"example.com/oncemore/internal/shell/ui"
)

// Device is what Controls needs of a device.Source.
type Device interface {
	buttons.Device
	SetDeadZone(percent int)
	PadLost() bool
}

// Window is what Controls needs of the window.
type Window interface {
	Focused() bool
	Shape() layout.Window
}

// Controls is the input of one update.
type Controls struct {
	*buttons.Buttons
	// TakesBack is whether the controls for play have a button that takes back an earlier self.
	TakesBack bool
	// Floats is whether the prompts lie over the picture with no band behind them.
	Floats bool

	device  Device
	window  Window
	speaker sound.Speaker
	manager *input.Manager

	layout     layout.Layout
	bar        ui.Bar
	thumbs     thumbs
	leftHanded bool

	lastKey     heldKey
	focused     bool
	size        image.Point // of the window, or zero before it has one
	interrupted bool
}

// New returns controls with nothing bound yet.
func New(d Device, w Window, speaker sound.Speaker) *Controls {
	c := &Controls{Buttons: buttons.New(d, actions), device: d, window: w, speaker: speaker}
	c.OnChoice, c.manager = c.soundChoice, input.NewManager(source{c}, world.Actions())
	c.FitWindow()
	return c
}

// source is what the input manager polls: the device, with all that is pressed on the
// screen added to its frame. A thumb thus makes the same frames as a key.
type source struct{ *Controls }

func (s source) Poll() input.Frame {
	f := s.Follow(s.device, s.device.Poll(), s.layout.ToView)
	f = s.thumbs.hold(f, s.Spare(), s.Steering, s.layout)
	s.Step(f)
	return f
}

// Manager returns the one input manager, which gives the simulation its frames.
func (c *Controls) Manager() *input.Manager { return c.manager }

// Configure sets the player's own bindings, and the dead zone in percent.
func (c *Controls) Configure(own device.Bindings, deadZone int) error {
	c.device.SetDeadZone(deadZone)
	bindings := allBindings(own)
	if reflect.DeepEqual(bindings, c.Bindings()) {
		return nil // Binding anew would let go of whatever is held.
	}
	c.thumbs.mouseFree = mouseFamily.owner(bindings, ebiten.MouseButtonLeft) == ""
	return c.Bind(bindings)
}

// RebindableBindings returns the bindings of the actions that can be rebound.
func (c *Controls) RebindableBindings() device.Bindings {
	bound := device.Bindings{}
	for _, r := range Rebindables {
		bound[r.Name] = c.Bindings()[r.Name]
	}
	return bound
}

// Poll reads the device. Call it once at the start of each update.
func (c *Controls) Poll() {
	c.manager.Poll()
	c.FitWindow()
	c.followKeys()
	c.noticeInterruptions()
}

// An interruption lasts until the next press, since no scene may be ready for it in the update that it comes.
func (c *Controls) noticeInterruptions() {
	if c.AnyPressed() || slices.ContainsFunc(actions, func(a buttons.Action) bool { return c.Pressed(a.Button) }) {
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
		c.ForgetKeyNames()
	}
	c.focused = focused
}

func isUpright(size image.Point) bool { return size.Y > size.X }

// Steers reports whether the player is giving the simulation any input.
func (c *Controls) Steers() bool {
	return c.manager.Axis(world.X) != 0 || c.manager.Axis(world.Y) != 0 || c.Pressed(world.Jump) || c.Pressed(world.Dash)
}

func (c *Controls) soundChoice(b input.Button) {
	if b == Back || b == Cancel {
		c.Answer(sound.Back)
	} else {
		c.Answer(sound.Confirm)
	}
}

// Answer plays a sound in answer to what the player has done.
func (c *Controls) Answer(effect sound.Effect) { c.speaker.Play(effect) }

// Interrupt notes that the player has lost the means to play.
func (c *Controls) Interrupt() { c.interrupted = true }

// Interrupted reports whether the player has lost the means to play, and pressed nothing since.
func (c *Controls) Interrupted() bool { return c.interrupted }
