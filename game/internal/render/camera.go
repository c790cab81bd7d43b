package render

import (
	"image"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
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
	leadDown  = 72 // how far it looks below a long fall
	leadUp    = 28 // above a long climb
	leadThrow = 96 // and towards the top of a throw
	gazeUp    = 48 // how far it looks when up is held
	gazeDown  = 64
	admire    = 56 // how far it looks up at a landmark
	marginX   = 48 // the least gap between the hero and the view's edge
	marginY   = 28
	minScroll = cell // A level that exceeds the view by less than this does not scroll.

	easeX, easeY = 11, 9 // ticks to close most of a gap
	flightTicks  = 18    // how far ahead of a flight it looks
	gazeDelay    = 14    // ticks, so that aiming a dash moves nothing
	insetSpeed   = 2     // pixels a tick
)

// insets is the heights of the bars that cover the top and the bottom of the view.
type insets struct{ top, bottom int }

// camera follows the hero, and looks ahead of where they are going.
type camera struct {
	level         image.Point       // its size
	landmarks     []image.Rectangle // what it looks up at, even above the level's top
	inset, wanted insets
	left, right   int // the widths that are covered at the sides of the view

	hero  image.Point // the middle of the hero, on the tick before
	focus image.Point // trails the hero by up to the slack
	lead  image.Point // sub-pixels
	ahead int         // the subject's extra lead, in pixels
	gazed int         // ticks for which down has been held, or up if negative
	x, y  axis
}

// axis is the camera's position along one axis.
type axis struct {
	exact int // sub-pixels
	shown int // pixels, within one of exact
}

// pixelRange is a range of pixels, with both ends included.
type pixelRange struct{ low, high int }

func (s pixelRange) clamp(n int) int { return art.Clamp(n, s.low, s.high) }

func (c *camera) corner() image.Point { return image.Pt(c.x.shown, c.y.shown) }

// Middle returns the pixel in the middle of a figure.
func Middle(f world.Figure) image.Point {
	return image.Pt(int(f.X)+player.Width/2, int(f.Y)+player.Height/2)
}

// subject is what the camera follows.
type subject struct {
	at       image.Point
	grounded bool
	ahead    int // the pixels that it will soon have gained on a run, to the right
	rise     int // the pixels that it will still go up
	gaze     int // -1 for up, and 1 for down
}

// subjectOf returns the hero, moved towards the companion if there is one, so that both stay in view.
func subjectOf(w *world.World, companion *world.Figure) subject {
	const together, reachX, reachY = 12, 80, 42
	hero := w.Figure()
	s := subject{at: Middle(hero), grounded: hero.Pose == world.Idle || hero.Pose == world.Running, gaze: w.Gaze()}
	if speed := int64(w.Player.SpeedY); speed < 0 && w.Fate == world.Alive {
		s.rise = int(speed * speed / (2 * int64(w.Tuning().Gravity) * player.SubPixels))
	}
	if p, run := &w.Player, w.Tuning().RunSpeed*player.SubPixels/world.TicksPerSecond; p.Dash == 0 && w.Fate == world.Alive {
		speed := p.SpeedX + p.DriftX
		if p.Grounded { // A rider must see where the platform will throw them.
			speed += p.RideX
		}
		s.ahead = int((speed - max(-run, min(run, speed))) * flightTicks / player.SubPixels)
	}
	if companion != nil {
		apart := Middle(*companion).Sub(s.at)
		s.at = s.at.Add(image.Pt(art.Clamp(apart.X/2, -reachX, reachX), art.Clamp(apart.Y/2, -reachY, reachY)))
		if w.Fate.Dead() { // Only the companion is still going anywhere.
			off := Middle(*companion).Sub(s.at)
			s.at = Middle(*companion).Sub(image.Pt(art.Clamp(off.X, -reachX, reachX), art.Clamp(off.Y, -reachY/2, reachY/2)))
		}
		s.grounded = s.grounded || art.Abs(apart.Y) > together // The camera then tracks its height exactly, without slack.
	}
	return s
}

func (c *camera) snap(s subject) {
	c.inset, c.hero, c.focus, c.lead, c.ahead, c.gazed = c.wanted, s.at, s.at, image.Point{}, 0, 0
	across, down := c.limits()
	target := c.target()
	c.x.shown, c.y.shown = across.clamp(target.X), down.clamp(target.Y)
	c.x.exact, c.y.exact = c.x.shown*subPixels, c.y.shown*subPixels
}

func (c *camera) follow(s subject) {
	c.inset.top += art.Clamp(c.wanted.top-c.inset.top, -insetSpeed, insetSpeed)
	c.inset.bottom += art.Clamp(c.wanted.bottom-c.inset.bottom, -insetSpeed, insetSpeed)
	moved := s.at.Sub(c.hero)
	c.hero = s.at
	c.aimAcross(s)
	c.aimUpOrDown(s)
	across, down := c.limits()
	target := c.target()
	c.x.ease(target.X, easeX, moved.X, across)
	c.y.ease(target.Y, easeY, moved.Y, down)
}

// aimAcross moves the focus and the lead. The lead grows with the ground covered and
// not with the way the hero faces, so that turning round does not swing the view.
func (c *camera) aimAcross(s subject) {
	was := c.focus.X
	c.focus.X = art.Clamp(was, c.hero.X-slackX, c.hero.X+slackX)
	c.lead.X = art.Clamp(c.lead.X+(c.focus.X-was)*subPixels*3/5, -leadX*subPixels, leadX*subPixels)
	c.ahead = s.ahead
}

func (c *camera) aimUpOrDown(s subject) {
	was, top := c.focus.Y, c.hero.Y-min(s.rise, leadThrow)
	c.focus.Y = min(max(was, top-slackDown), top+slackUp)
	switch pushed := (c.focus.Y - was) * subPixels; {
	case pushed > 0:
		c.lead.Y = min(c.lead.Y+pushed*5/4, leadDown*subPixels)
	case pushed < 0:
		c.lead.Y = max(c.lead.Y+pushed/2, -leadUp*subPixels)
	default:
		c.lead.Y -= art.Clamp(c.lead.Y, -subPixels/2, subPixels)
	}
	if s.grounded {
		c.focus.Y = c.hero.Y
	}
	if s.gaze*c.gazed <= 0 {
		c.gazed = 0
	}
	c.gazed += s.gaze
}

func (c *camera) target() image.Point {
	eye := c.inset.top + (layout.Height-c.inset.top-c.inset.bottom)*eyeLine/100
	lead := c.lead.Div(subPixels).Add(image.Pt(c.ahead, 0))
	switch {
	case c.gazed > gazeDelay:
		lead.Y = gazeDown
	case c.gazed < -gazeDelay:
		lead.Y = -gazeUp
	}
	corner := c.focus.Add(lead).Sub(image.Pt((c.left+layout.Width-c.right)/2, eye))
	if c.gazed <= gazeDelay {
		corner.Y -= c.lookUp(corner.Y + c.inset.top)
	}
	return corner
}

// lookUp returns how far to raise a view that starts at the row top, to show more of a landmark. It grows as the hero comes near.
func (c *camera) lookUp(top int) (rise int) {
	const nearX, nearY = layout.Width / 2, 100
	for _, r := range c.landmarks {
		near := min(c.focus.X-r.Min.X+nearX, r.Max.X+nearX-c.focus.X, r.Max.Y+nearY-c.focus.Y)
		rise = max(rise, min(near, admire, top-r.Min.Y))
	}
	return rise
}

// ceiling returns the highest row that the view may show.
func ceiling(landmarks []image.Rectangle) (row int) {
	for _, r := range landmarks {
		row = min(row, r.Min.Y)
	}
	return row
}

// limits returns the ranges of the view's top left corner. It stays inside the level
// and, where the level allows, keeps the hero a margin from the edges.
func (c *camera) limits() (across, down pixelRange) {
	across = limit(pixelRange{-c.left, c.level.X + c.right - layout.Width},
		pixelRange{c.hero.X + marginX + c.right - layout.Width, c.hero.X - marginX - c.left})
	down = limit(pixelRange{ceiling(c.landmarks) - c.inset.top, c.level.Y + c.inset.bottom - layout.Height},
		pixelRange{c.hero.Y + marginY + c.inset.bottom - layout.Height, c.hero.Y - marginY - c.inset.top})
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
	target = art.Clamp(target, limits.low-overshoot, limits.high+overshoot)
	speed := (target*subPixels - a.exact) / ticks
	a.exact = art.Clamp(a.exact+speed, (limits.low-1)*subPixels, (limits.high+1)*subPixels)
	next := art.Clamp(a.shown+heroMoved, art.Div(a.exact-1, subPixels), art.Div(a.exact, subPixels)+1)
	if (next-a.shown)*speed > 0 { // Rounding must never move the camera backwards.
		a.shown = next
	}
	a.shown = limits.clamp(a.shown)
}
