package controls

import (
	"image"

	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// Device is what the kit needs of a device.Source.
type Device interface {
	input.Source
	Contacts() []device.Contact
	Pointer() (x, y int, down bool)
	Pressed() device.Binding
	Typed() string
	UsingPad() bool
	Wheel() float64
}

// Pointer is the mouse or a finger, on the layer.
type Pointer struct {
	At, From                image.Point // From is where it went down
	Down, Pressed, Released bool
	Wheel                   int // whole notches
}

// Clicks reports whether it has just been pressed and let go within r.
func (p Pointer) Clicks(r image.Rectangle) bool { return p.Released && p.From.In(r) && p.At.In(r) }

// Controls is the kit's input at one update.
type Controls struct {
	input.Tracker
	Window  Window
	Pointer Pointer
	// Touch is whether a finger was used last.
	Touch bool

	device  Device
	bar     ui.Bar
	ignored bool    // the contact that is down belongs to what was on show before
	wheel   float64 // what is left of a notch
}

// New returns the controls of a device that has [Actions] and [Bindings].
func New(d Device) *Controls { return &Controls{device: d} }

// Poll reads the device. A click on a prompt is a press of its button.
func (c *Controls) Poll(w Window) {
	c.Window = w
	f, pressed := c.device.Poll(), c.device.Pressed()
	c.Touch = pressed.Touch || c.Touch && len(pressed.Keys)+len(pressed.Mouse)+len(pressed.Pad) == 0
	c.pollPointer()
	for _, t := range c.Targets() {
		if p := c.Pointer; t.Holds && p.Down && p.From.In(t.Area) || !t.Holds && p.Clicks(t.Area) {
			f = f.WithButton(t.Button, true)
		}
	}
	c.Step(f)
}

func (c *Controls) pollPointer() {
	p, contacts := &c.Pointer, c.device.Contacts()
	usual := c.Window.fit(image.Rectangle{Max: c.Window.Size})
	if len(contacts) > 0 {
		p.At = c.Window.ToLayer(contacts[len(contacts)-1].At, usual)
	} else if !c.Touch {
		x, y, _ := c.device.Pointer()
		p.At = c.Window.ToLayer(image.Pt(x, y), usual)
	}
	c.ignored = c.ignored && len(contacts) > 0
	down := len(contacts) > 0 && !c.ignored
	p.Pressed, p.Released, p.Down = down && !p.Down || down && c.device.Pressed().Touch, p.Down && !down, down
	if p.Pressed {
		p.From = p.At
	}
	c.wheel += c.device.Wheel()
	p.Wheel = int(c.wheel)
	c.wheel -= float64(p.Wheel)
}

// LetGo makes the contact that is down count for nothing, and takes the prompts away.
func (c *Controls) LetGo() {
	c.ignored, c.Pointer, c.bar = c.ignored || c.Pointer.Down, Pointer{At: c.Pointer.At}, ui.Bar{}
}

// UsingPad reports whether a pad was used last.
func (c *Controls) UsingPad() bool { return c.device.UsingPad() }

// Typed returns the text typed during this update.
func (c *Controls) Typed() string { return c.device.Typed() }

// AnyPressed reports whether anything at all has just gone down.
func (c *Controls) AnyPressed() bool {
	p := c.device.Pressed()
	return p.Touch || len(p.Keys)+len(p.Mouse)+len(p.Pad) > 0
}

// Repeated is Pressed, and again and again while b is held.
func (c *Controls) Repeated(b input.Button) bool {
	const delay, every = 20, 3
	return c.Pressed(b) || c.HeldFor(b) > delay && c.HeldFor(b)%every == 0
}

// Offer lays out prompts at the foot of the window, and returns their top.
func (c *Controls) Offer(prompts []ui.Phrase) (top int) {
	c.bar, top = ui.FlowBar(prompts, c.Window.Safe().Inset(2), c.Touch)
	return top
}

// Targets returns the places of the prompts on offer.
func (c *Controls) Targets() []ui.Target { return c.bar.Targets() }

// DrawPrompts draws those on offer, and lights the one that the player points at.
func (c *Controls) DrawPrompts(on canvas.Canvas) {
	c.bar.Draw(on, func(t ui.Target) bool { return c.Pointer.At.In(t.Area) && (c.Pointer.Down || !c.Touch) })
}
