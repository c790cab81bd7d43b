package render

import (
	"image"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/render/paint"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/player"
)

// subPixels is the number of sub-pixels in a pixel, for the camera and for particles.
const subPixels = 256

// The camera's tuning, in pixels.
const (
	eyeLine   = 58 // percent of the way down the view at which a standing hero is kept
	slackX    = 6  // sideways movement that the camera ignores
	slackUp   = 34 // more than a jump, so that jumping on the spot moves nothing
	slackDown = 6
	leadX     = 48 // how far the camera looks ahead of a long run
	leadDown  = 52 // how far it looks below a long fall
	marginX   = 48 // the least gap between the hero and the view's edge
	marginY   = 28
	minScroll = cell // A level that exceeds the view by less than this does not scroll.

	easeX, easeY = 11, 9 // ticks to close most of a gap
	insetSpeed   = 2     // pixels a tick
)

// insets is the heights of the bars that cover the top and the bottom of the view.
type insets struct{ top, bottom int }

// camera follows the hero, and looks ahead of where they are going.
type camera struct {
	level         image.Point // its size
	inset, wanted insets

	hero  image.Point // the middle of the hero, on the tick before
	focus image.Point // trails the hero by up to the slack
	lead  image.Point // sub-pixels
	x, y  axis
}

// axis is the camera's position along one axis.
type axis struct {
	exact int // sub-pixels
	shown int // pixels, within one of exact
}

// pixelRange is a range of pixels, with both ends included.
type pixelRange struct{ low, high int }

func (s pixelRange) clamp(n int) int { return paint.Clamp(n, s.low, s.high) }

func (c *camera) corner() image.Point { return image.Pt(c.x.shown, c.y.shown) }

func middle(f world.Figure) image.Point {
	return image.Pt(int(f.X)+player.Width/2, int(f.Y)+player.Height/2)
}

// cameraSubject returns what the camera follows: the hero, moved towards the companion
// if there is one, so that both stay in view.
func cameraSubject(hero world.Figure, companion *world.Figure) world.Figure {
	const together, reachX, reachY = 12, 80, 42
	if companion == nil {
		return hero
	}
	dy := int(companion.Y - hero.Y)
	hero.X += int32(paint.Clamp(int(companion.X-hero.X)/2, -reachX, reachX))
	hero.Y += int32(paint.Clamp(dy/2, -reachY, reachY))
	if max(dy, -dy) > together {
		hero.Pose = world.Idle // The camera tracks an idle figure's height exactly, without slack.
	}
	return hero
}

func (c *camera) snap(f world.Figure) {
	c.inset, c.hero, c.focus, c.lead = c.wanted, middle(f), middle(f), image.Point{}
	across, down := c.limits()
	target := c.target()
	c.x.shown, c.y.shown = across.clamp(target.X), down.clamp(target.Y)
	c.x.exact, c.y.exact = c.x.shown*subPixels, c.y.shown*subPixels
}

func (c *camera) follow(f world.Figure) {
	c.inset.top += paint.Clamp(c.wanted.top-c.inset.top, -insetSpeed, insetSpeed)
	c.inset.bottom += paint.Clamp(c.wanted.bottom-c.inset.bottom, -insetSpeed, insetSpeed)
	moved := middle(f).Sub(c.hero)
	c.hero = middle(f)
	c.aim(f.Pose)
	across, down := c.limits()
	target := c.target()
	c.x.ease(target.X, easeX, moved.X, across)
	c.y.ease(target.Y, easeY, moved.Y, down)
}

// aim moves the focus and the lead. The lead grows with the ground covered and
// not with the way the hero faces, so that turning round does not swing the view.
func (c *camera) aim(pose world.Pose) {
	was := c.focus
	c.focus.X = paint.Clamp(c.focus.X, c.hero.X-slackX, c.hero.X+slackX)
	c.focus.Y = paint.Clamp(c.focus.Y, c.hero.Y-slackDown, c.hero.Y+slackUp)
	pushed := c.focus.Sub(was)
	c.lead.X = paint.Clamp(c.lead.X+pushed.X*subPixels*3/5, -leadX*subPixels, leadX*subPixels)
	if pose == world.Idle || pose == world.Running {
		c.focus.Y = c.hero.Y
	}
	if pushed.Y > 0 {
		c.lead.Y = min(c.lead.Y+pushed.Y*subPixels*3/4, leadDown*subPixels)
	} else {
		c.lead.Y = max(0, c.lead.Y-subPixels)
	}
}

func (c *camera) target() image.Point {
	eye := c.inset.top + (canvas.Height-c.inset.top-c.inset.bottom)*eyeLine/100
	return c.focus.Add(c.lead.Div(subPixels)).Sub(image.Pt(canvas.Width/2, eye))
}

// limits returns the ranges of the view's top left corner. It stays inside the level
// and, where the level allows, keeps the hero a margin from the edges.
func (c *camera) limits() (across, down pixelRange) {
	across = limit(pixelRange{0, c.level.X - canvas.Width}, pixelRange{c.hero.X + marginX - canvas.Width, c.hero.X - marginX})
	down = limit(pixelRange{-c.inset.top, c.level.Y + c.inset.bottom - canvas.Height},
		pixelRange{c.hero.Y + marginY + c.inset.bottom - canvas.Height, c.hero.Y - marginY - c.inset.top})
	return across, down
}

func limit(level, hero pixelRange) pixelRange {
	switch room := level.high - level.low; {
	case room < 0:
		return pixelRange{level.low + room/2, level.low + room/2}
	case room < minScroll:
		return pixelRange{level.high, level.high}
	}
	return pixelRange{level.clamp(hero.low), level.clamp(hero.high)}
}

// ease moves towards target. The hero moves a varying whole number of pixels each
// tick, and would jitter against a camera that was rounded separately. So the camera
// copies the hero's movement while that keeps it within a pixel of exact.
func (a *axis) ease(target, ticks, heroMoved int, limits pixelRange) {
	const overshoot = 3 // pixels of aim past a limit, so that the limit is reached
	target = paint.Clamp(target, limits.low-overshoot, limits.high+overshoot)
	speed := (target*subPixels - a.exact) / ticks
	a.exact = paint.Clamp(a.exact+speed, (limits.low-1)*subPixels, (limits.high+1)*subPixels)
	next := paint.Clamp(a.shown+heroMoved, paint.Div(a.exact-1, subPixels), paint.Div(a.exact, subPixels)+1)
	if (next-a.shown)*speed > 0 { // Rounding must never move the camera backwards.
		a.shown = next
	}
	a.shown = limits.clamp(a.shown)
}
