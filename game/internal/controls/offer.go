package controls

import (
	"image"
	"slices"

	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// This file is what the screen offers to the mouse and to fingers.

// FitWindow lays the screen out again. Poll does so too.
func (c *Controls) FitWindow() {
	c.layout = layout.Of(c.window.Shape(), c.UsingTouch())
	c.layout.LeftHanded = c.leftHanded && c.UsingTouch()
}

// SetLeftHanded swaps the sides of the touch controls, or puts them back.
func (c *Controls) SetLeftHanded(on bool) { c.leftHanded = on }

// Layout returns the places of things in the window.
func (c *Controls) Layout() layout.Layout { return c.layout }

// HasDeck reports whether the prompts are below the picture, where they cover nothing.
func (c *Controls) HasDeck() bool { return !c.layout.Deck.Empty() }

// RowHeight returns the height of a menu's row.
func (c *Controls) RowHeight() int {
	if c.UsingTouch() {
		return ui.TouchRowHeight
	}
	return ui.RowHeight
}

// Above returns the part of the view that these prompts leave free.
func (c *Controls) Above(prompts []ui.Phrase) image.Rectangle {
	return image.Rect(0, 0, layout.Width, layout.Height-c.barOf(prompts).Height)
}

func (c *Controls) barOf(prompts []ui.Phrase) ui.Bar {
	switch {
	case c.Typing && c.HasDeck():
		return ui.KeyboardBar(prompts, c.layout.Deck.Inset(2))
	case c.Typing && c.UsingTouch():
		return ui.KeyboardBar(prompts, layout.Bounds())
	case c.HasDeck():
		return ui.DeckBar(prompts, c.layout.Deck)
	case c.UsingTouch():
		return ui.PlateBar(prompts, c.plateRoom(prompts))
	case c.UsingMouse():
		return ui.CapBar(forMouse(prompts), layout.Bounds().Size())
	default:
		return ui.CapBar(prompts, layout.Bounds().Size())
	}
}

// plateRoom keeps the prompts that follow an attempt, which offer another, from where jump and dash were.
func (c *Controls) plateRoom(prompts []ui.Phrase) image.Rectangle {
	room := layout.Bounds()
	if !slices.ContainsFunc(prompts, func(p ui.Phrase) bool {
		return slices.Contains(p.Buttons, world.Jump) || slices.Contains(p.Buttons, Retry)
	}) {
		return room
	}
	jump := c.layout.LayerToView(c.layout.Thumbs().Jump)
	if c.layout.LeftHanded {
		room.Min.X = max(room.Min.X, jump.Max.X)
	} else {
		room.Max.X = min(room.Max.X, jump.Min.X)
	}
	return room
}

// Offer puts prompts on the screen, or else the controls for play. Call it at the end of each update.
func (c *Controls) Offer(prompts []ui.Phrase, steering bool) {
	c.bar, c.Steering = c.barOf(prompts), steering
	c.bar.Floats = c.Floats
	if steering {
		c.GuardThumbs(c.thumbPlaces()...)
	}
	switch {
	case c.showsThumbs():
		c.Surface.Offer(c.playTargets(), c.layout.ToLayer)
	case steering || c.HasDeck():
		c.Surface.Offer(c.bar.Targets(), c.layout.ToLayer)
	default:
		c.Surface.Offer(c.bar.Targets(), c.layout.ToView)
	}
}

func (c *Controls) showsThumbs() bool { return c.Steering && (c.UsingTouch() || c.UsingMouse()) }

// Bar returns the prompts on offer, each in its place: on the deck if there is one, and else in the view.
func (c *Controls) Bar() ui.Bar { return c.bar }

// Fingers returns where each finger is, in view pixels.
func (c *Controls) Fingers() (places []image.Point) {
	for _, contact := range c.device.Contacts() {
		if !contact.Mouse {
			places = append(places, c.layout.ToView(contact.At))
		}
	}
	return places
}

// DrawPrompts draws the prompts that are inside the picture.
func (c *Controls) DrawPrompts(view canvas.Canvas) {
	if !c.HasDeck() {
		c.bar.Draw(view, c.Lit)
	}
}

// HasLayer reports whether DrawLayer has anything to draw.
func (c *Controls) HasLayer() bool { return c.HasDeck() || c.showsThumbs() }

// DrawLayer draws the controls that lie over the whole window, in dots.
func (c *Controls) DrawLayer(layer canvas.Canvas) {
	if c.HasDeck() {
		ui.Deck(layer, c.layout.Layer, c.layout.Deck.Min.Y)
		c.bar.Draw(layer, c.Lit)
	}
	if c.showsThumbs() {
		c.drawThumbs(layer)
	}
}
