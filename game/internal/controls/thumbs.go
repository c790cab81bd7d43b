package controls

import (
	"image"
	"math"
	"slices"

	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/pointer"
	"example.com/oncemore/internal/shell/ui"
)

// This file is the controls for play on the screen: a floating stick, and the buttons.

// stickDeadZone is in dots.
const stickDeadZone = 4

// thumbs is the fingers, or the mouse, that are on those controls.
type thumbs struct {
	mouseFree bool // the left button is not bound, and so can steer

	stick     *pointer.Grip // or nil
	origin    image.Point   // of the stick, in dots
	onButtons []pointer.Grip
}

// hold adds to f what the grips hold. Only while the player is steering can one take a control.
func (t *thumbs) hold(f input.Frame, grips []pointer.Grip, steering bool, l layout.Layout) input.Frame {
	before := *t
	t.stick, t.onButtons = nil, nil
	places := l.Thumbs()
	hadStick := func(g pointer.Grip) bool { return before.stick != nil && before.stick.Is(g.Contact) }
	stickFree := !slices.ContainsFunc(grips, hadStick)
	for _, g := range grips {
		at := l.ToLayer(g.At)
		switch {
		case hadStick(g):
			t.stick = &g
		case slices.ContainsFunc(before.onButtons, func(held pointer.Grip) bool { return held.Is(g.Contact) }),
			steering && g.New && !g.Mouse && at.In(places.ButtonZone):
			t.onButtons = append(t.onButtons, g)
			f = f.WithButton(buttonUnder(g, l), true)
		case steering && stickFree && (g.Mouse && t.mouseFree || !g.Mouse && at.In(places.StickZone)):
			t.stick, t.origin, stickFree = &g, at, false
		}
	}
	if t.stick == nil {
		return f
	}
	return t.steer(f, l.ToLayer(t.stick.At))
}

func length(p image.Point) float64 { return math.Hypot(float64(p.X), float64(p.Y)) }

// steer drags the stick along behind the thumb, so that turning round is always a short move.
func (t *thumbs) steer(f input.Frame, at image.Point) input.Frame {
	if lean := at.Sub(t.origin); length(lean) > layout.StickReach+1 {
		shorten := func(n int) int { return int(math.Round(float64(n) * layout.StickReach / length(lean))) }
		t.origin = at.Sub(image.Pt(shorten(lean.X), shorten(lean.Y)))
	}
	way := directionOf(at.Sub(t.origin))
	if way == (image.Point{}) {
		return f
	}
	return f.WithAxis(world.X, int32(way.X)*input.Full).WithAxis(world.Y, int32(way.Y)*input.Full)
}

func directionOf(lean image.Point) image.Point {
	if length(lean) <= stickDeadZone {
		return image.Point{}
	}
	return device.Sector(float64(lean.X), float64(lean.Y))
}

// buttonUnder returns the nearer of the two, so that a thumb can roll from jump to dash.
func buttonUnder(g pointer.Grip, l layout.Layout) input.Button {
	t, at := l.Thumbs(), l.ToLayer(g.At)
	if length(at.Sub(layout.Middle(t.Dash))) < length(at.Sub(layout.Middle(t.Jump))) {
		return world.Dash
	}
	return world.Jump
}

// playTargets returns retry, pause and perhaps take back, in dots. They act as they are touched.
func (c *Controls) playTargets() []ui.Target {
	t := c.layout.Thumbs()
	targets := []ui.Target{{Area: t.Retry, Button: Retry, Holds: true}, {Area: t.Pause, Button: Pause, Holds: true}}
	if c.TakesBack {
		targets = append(targets, ui.Target{Area: t.TakeBack, Button: Restart, Holds: true})
	}
	return targets
}

// thumbPlaces returns where the controls for play are, in view pixels.
func (c *Controls) thumbPlaces() (places []image.Rectangle) {
	for _, r := range c.layout.Thumbs().All() {
		places = append(places, c.layout.LayerToView(r))
	}
	return places
}

// drawThumbs draws the controls for play. A mouse gets only those that it needs.
func (c *Controls) drawThumbs(layer canvas.Canvas) {
	t, places := c.thumbs, c.layout.Thumbs()
	if t.stick != nil {
		lean := c.layout.ToLayer(t.stick.At).Sub(t.origin)
		ui.Stick(layer, t.origin, places.Stick.Dx(), lean, directionOf(lean), render.MoveColour)
	} else if c.UsingTouch() {
		ui.Stick(layer, layout.Middle(places.Stick), places.Stick.Dx(), image.Point{}, image.Point{}, render.MoveColour)
	}
	holds := func(b input.Button) bool {
		return slices.ContainsFunc(t.onButtons, func(g pointer.Grip) bool { return buttonUnder(g, c.layout) == b })
	}
	if c.UsingTouch() {
		ui.RoundButton(layer, places.Jump, render.JumpSign, "jump", render.JumpColour, holds(world.Jump))
		ui.RoundButton(layer, places.Dash, render.DashSign, "dash", render.DashColour, holds(world.Dash))
	}
	signs := map[input.Button]*canvas.Sprite{Retry: ui.RetrySign, Pause: ui.PauseSign, Restart: render.TakeBackSign}
	for _, target := range c.playTargets() {
		ui.RoundButton(layer, target.Area, signs[target.Button], "", canvas.Mist, c.Lit(target))
	}
}
