package kit

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/shell/buttons"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/viewer"
)

// actions are the kit's own. They are on a second source, since a game may use every button of a frame.
var actions = slices.Concat(buttons.Common, viewer.Actions)

func bindings() device.Bindings {
	all := device.Bindings{}
	for _, a := range actions {
		b := a.Binding()
		// Z and Backspace are spares that a game may steer with. With no rebinding, every action's first key is free.
		b.Keys = slices.DeleteFunc(slices.Clone(b.Keys), func(k ebiten.Key) bool {
			return k == ebiten.KeyZ || a.Button == buttons.Back && k == ebiten.KeyBackspace || a.FirstFree && k != a.Keys[0]
		})
		switch a.Button {
		case viewer.TakeOver: // The top button retries, in the viewer too.
			b.Pad = []device.Control{device.LeftStickPress}
		case buttons.Back: // The button that pauses also resumes.
			b.Pad = append(slices.Clone(b.Pad), device.Start)
		}
		all[a.Name] = b
	}
	return all
}

// controls is the kit's input at one update. Its pointer and its prompts are on the layer.
type controls struct {
	*buttons.Buttons
	device buttons.Device
	window windowShape
	bar    ui.Bar
}

func (c *controls) poll(w windowShape) {
	c.window = w
	c.Step(c.Follow(c.device, c.device.Poll(), c.toLayer))
}

// toLayer maps a position on the game's screen, which Ebitengine reports as if the viewer had not moved that.
func (c *controls) toLayer(p image.Point) image.Point {
	return c.window.toLayer(p, c.window.fitPixels(image.Rectangle{Max: c.window.Size}))
}

// offer lays out prompts at the foot of the window, and returns their top. Those of a text box go above the box,
// if a phone's keyboard may cover the foot.
func (c *controls) offer(prompts []ui.Phrase) (top int) {
	c.bar, top = ui.FlowBar(prompts, c.window.safe().Inset(2), c.UsingTouch())
	if c.Typing && c.UsingTouch() {
		c.bar = ui.KeyboardBar(prompts, c.window.safe())
	}
	c.Offer(c.bar.Targets(), c.toLayer)
	return top
}

func (c *controls) drawPrompts(on canvas.Canvas) { c.bar.Draw(on, c.Lit) }

// claims reports whether a game has bound b's key, or its place on a pad if one is in use.
func (c *controls) claims(game device.Bindings, b input.Button) bool {
	if c.UsingPad() {
		return binds(game, device.Binding{Pad: c.BindingOf(b).Pad})
	}
	return binds(game, device.Binding{Keys: c.BindingOf(b).Keys})
}

// buttonBindings leaves out the axes, which a player nudges without meaning to. Controls do not say which keys steer.
func (app App[S, W]) buttonBindings() device.Bindings {
	if app.Controls != nil {
		return nil
	}
	bound := device.Bindings{}
	for _, name := range app.Game.Actions.Buttons {
		bound[name] = app.Bindings[name]
	}
	return bound
}

// pressedAny reports whether a key or a pad's control among a game's bindings has just gone down.
func (c *controls) pressedAny(game device.Bindings) bool { return binds(game, c.RawPresses()) }

func binds(game device.Bindings, some device.Binding) bool {
	for _, b := range game {
		if b.Overlaps(some) {
			return true
		}
	}
	return false
}

// Field implements viewer.BoxLayout. A box is at the top, since a phone's keyboard takes the foot of the screen.
func (c *controls) Field(_ *viewer.TextBox, lines int) image.Rectangle {
	const fewestLines, promptRoom = 5, 2 * ui.TouchRowHeight
	safe := c.window.safe()
	top := safe.Min.Y + barHeight + margin + viewer.BoxHeading
	if c.Typing && c.UsingTouch() {
		top = safe.Min.Y + ui.TouchRowHeight + 1 + viewer.BoxHeading
	}
	lines = max(fewestLines, min(lines, (safe.Max.Y-promptRoom-top)/ui.Text.Leading))
	size := image.Pt(max(1, min(viewer.FieldWidth, safe.Dx()-2*viewer.BoxBorder-margin)), viewer.FieldHeight(lines))
	return image.Rectangle{Max: size}.Add(image.Pt(safe.Min.X+(safe.Dx()-size.X)/2, top))
}

// ToCSS implements viewer.BoxLayout.
func (c *controls) ToCSS(r image.Rectangle) image.Rectangle { return c.window.toCSS(r) }
