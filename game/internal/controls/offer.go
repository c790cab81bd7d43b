package controls

import (
	"image"

	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// This file is what the screen offers to the mouse and to fingers.

// followDevice lays the screen out for fingers from the first touch, until something else is used.
func (c *Controls) followDevice() {
	s, pressed := &c.surface, c.device.Pressed()
	switch {
	case pressed.Touch:
		c.touched, s.hovers = true, false
	case len(pressed.Keys)+len(pressed.Pad) > 0:
		c.touched, s.hovers = false, false
	case len(pressed.Mouse) > 0:
		c.touched, s.hovers = false, true
	}
	// A menu must not move between the two ends of a tap.
	if s.steering || len(s.grips) == 0 && !s.pointer.Released {
		s.touch = c.touched
	}
	c.FitWindow()
}

// FitWindow lays the screen out again. Poll does so too.
func (c *Controls) FitWindow() { c.surface.layout = layout.Of(c.window.Shape(), c.surface.touch) }

// ExpectTouch lays the screen out for fingers before any has touched it, as a phone needs.
func (c *Controls) ExpectTouch() { c.touched, c.surface.touch = true, true }

// UsingTouch reports whether the screen is laid out for fingers.
func (c *Controls) UsingTouch() bool { return c.surface.touch }

// UsingMouse reports whether it has moved since anything else was used.
func (c *Controls) UsingMouse() bool { return c.surface.hovers }

// Layout returns the places of things in the window.
func (c *Controls) Layout() layout.Layout { return c.surface.layout }

// HasDeck reports whether the prompts are below the picture, where they cover nothing.
func (c *Controls) HasDeck() bool { return !c.surface.layout.Deck.Empty() }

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
	case c.HasDeck():
		return ui.DeckBar(prompts, c.surface.layout.Deck)
	case c.UsingTouch():
		return ui.PlateBar(prompts, layout.Bounds().Size())
	default:
		return ui.CapBar(prompts, layout.Bounds().Size())
	}
}

// Offer puts prompts on the screen, or else the controls for play. Call it at the end of each update.
func (c *Controls) Offer(prompts []ui.Phrase, steering bool) {
	s := &c.surface
	c.bar, s.steering, s.targets = c.barOf(prompts), steering, s.targets[:0]
	targets, toWindow := c.bar.Targets(), s.layout.FromView
	if steering && (s.touch || s.hovers) {
		targets = s.playTargets()
	}
	if steering || c.HasDeck() {
		toWindow = s.layout.FromLayer
	}
	for _, t := range targets {
		s.targets = append(s.targets, target{t, toWindow(t.Area)})
	}
}

// LetGo ends the presses under way, so that one which has done its job does nothing more.
func (c *Controls) LetGo() {
	c.surface.drop(pointing)
	c.surface.drop(pressing)
	c.surface.pointer.Pressed, c.surface.pointer.Down = false, false
}

// Pointer returns the mouse or the finger.
func (c *Controls) Pointer() Pointer { return c.surface.pointer }

// Fingers returns where each is, in view pixels.
func (c *Controls) Fingers() (places []image.Point) {
	for _, g := range c.surface.grips {
		if !g.Mouse {
			places = append(places, c.surface.layout.ToView(g.At))
		}
	}
	return places
}

// PressingPrompt reports whether the mouse or a finger is down on one.
func (c *Controls) PressingPrompt() bool { return c.surface.withRole(pressing) != nil }

// Hovers reports whether the mouse rests on a part of the view.
func (c *Controls) Hovers(r image.Rectangle) bool {
	s := &c.surface
	return s.hovers && s.layout.ToView(s.mouse).In(r)
}

// DrawPrompts draws the prompts that are inside the picture.
func (c *Controls) DrawPrompts(view canvas.Canvas) {
	if !c.HasDeck() {
		c.bar.Draw(view, c.surface.lit)
	}
}

// HasLayer reports whether DrawLayer has anything to draw.
func (c *Controls) HasLayer() bool {
	s := &c.surface
	return c.HasDeck() || s.steering && (s.touch || s.hovers)
}

// DrawLayer draws the controls that lie over the whole window, in dots.
func (c *Controls) DrawLayer(layer canvas.Canvas) {
	s := &c.surface
	if c.HasDeck() {
		ui.BelowThePicture(layer, s.layout.Layer, s.layout.Deck.Min.Y)
		c.bar.Draw(layer, s.lit)
	}
	if s.steering {
		s.drawThumbs(layer)
	}
}
