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
	"example.com/oncemore/internal/shell/ui"
)

// This file is the controls for play on the screen: a floating stick, and the buttons.

// stickDeadZone is in dots.
const stickDeadZone = 4

// takeStick brings the stick to g, if it is free. A finger must be on the left.
func (s *surface) takeStick(g *grip) {
	at := s.layout.ToLayer(g.At)
	may := g.Mouse && s.mouseFree || !g.Mouse && at.In(s.layout.Thumbs().Left)
	if may && s.withRole(onStick) == nil {
		g.role, g.origin = onStick, at
	}
}

func length(p image.Point) float64 { return math.Hypot(float64(p.X), float64(p.Y)) }

// steer drags the stick along behind the thumb, so that turning round is always a short move.
func (s *surface) steer(f input.Frame, g *grip) input.Frame {
	at := s.layout.ToLayer(g.At)
	if lean := at.Sub(g.origin); length(lean) > layout.StickReach+1 {
		shorten := func(n int) int { return int(math.Round(float64(n) * layout.StickReach / length(lean))) }
		g.origin = at.Sub(image.Pt(shorten(lean.X), shorten(lean.Y)))
	}
	way := s.wayOf(g)
	if way == (image.Point{}) {
		return f
	}
	return f.WithAxis(world.X, int32(way.X)*input.Full).WithAxis(world.Y, int32(way.Y)*input.Full)
}

func (s *surface) wayOf(g *grip) image.Point {
	lean := s.layout.ToLayer(g.At).Sub(g.origin)
	if length(lean) <= stickDeadZone {
		return image.Point{}
	}
	return device.Sector(float64(lean.X), float64(lean.Y))
}

// buttonUnder returns the nearer of the two, so that a thumb can roll from jump to dash.
func (s *surface) buttonUnder(g *grip) input.Button {
	t, at := s.layout.Thumbs(), s.layout.ToLayer(g.At)
	if length(at.Sub(layout.Middle(t.Dash))) < length(at.Sub(layout.Middle(t.Jump))) {
		return world.Dash
	}
	return world.Jump
}

func (s *surface) thumbHolds(b input.Button) bool {
	return slices.ContainsFunc(s.grips, func(g grip) bool { return g.role == onButtons && s.buttonUnder(&g) == b })
}

// playTargets returns retry and pause, in dots. They act as they are touched.
func (s *surface) playTargets() []ui.Target {
	t := s.layout.Thumbs()
	return []ui.Target{{Area: t.Retry, Button: Retry, Holds: true}, {Area: t.Pause, Button: Pause, Holds: true}}
}

// drawThumbs draws the controls for play. A mouse gets only those that it needs.
func (s *surface) drawThumbs(c canvas.Canvas) {
	t := s.layout.Thumbs()
	if g := s.withRole(onStick); g != nil {
		ui.Stick(c, g.origin, t.Stick.Dx(), s.layout.ToLayer(g.At).Sub(g.origin), s.wayOf(g), render.MoveColour)
	} else if s.touch {
		ui.Stick(c, layout.Middle(t.Stick), t.Stick.Dx(), image.Point{}, image.Point{}, render.MoveColour)
	}
	if s.touch {
		ui.RoundButton(c, t.Jump, render.JumpSign, "jump", render.JumpColour, s.thumbHolds(world.Jump))
		ui.RoundButton(c, t.Dash, render.DashSign, "dash", render.DashColour, s.thumbHolds(world.Dash))
	}
	signs := map[input.Button]*canvas.Sprite{Retry: ui.RetrySign, Pause: ui.PauseSign}
	for _, target := range s.targets {
		ui.RoundButton(c, target.Area, signs[target.Button], "", canvas.Mist, s.lit(target.Target))
	}
}
