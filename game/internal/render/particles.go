package render

import (
	"image"
	"image/color"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/internal/shell/canvas"
)

const (
	maxParticles = 200
	flashTicks   = 6
	flashAlpha   = 56
)

// depth is which side of the hero a particle is drawn on.
type depth uint8

const (
	inFrontOfHero depth = iota
	behindHero
)

// particle is a sprite in flight. Speeds are in sub-pixels a tick.
type particle struct {
	frames []*canvas.Sprite
	colour color.NRGBA // a flat colour to draw it in; if zero, the sprite keeps its own colours
	depth  depth

	life    int  // ticks
	tumble  int  // ticks per frame of a looping animation, or 0 to play it once over its life
	fades   bool // it fades out over its life
	gravity int
	drag    int // percent of its speed lost on each tick
	bounces bool

	at, speed image.Point
	age       int
}

// effects is the short-lived decoration: particles, camera shake and the flash.
type effects struct {
	particles   []particle
	randomCount int // how many random numbers have been drawn

	shake     int         // ticks left
	shakeSize image.Point // pixels, at its strongest
	flash     int         // ticks left
	tint      color.NRGBA
}

func (e *effects) clear() { *e = effects{particles: e.particles[:0]} }

// random returns a number from low to high. It is separate from the world's generator,
// so effects cannot change a replay.
func (e *effects) random(low, high int) int {
	e.randomCount++
	return low + art.Hash(e.randomCount, 0, 0)%(high-low+1)
}

// add launches p from a pixel. When there are too many, the oldest is dropped.
func (e *effects) add(p particle, at, speed image.Point) {
	if len(e.particles) == maxParticles {
		e.particles = slices.Delete(e.particles, 0, 1)
	}
	p.at, p.speed = at.Mul(subPixels).Add(image.Pt(subPixels/2, subPixels/2)), speed
	e.particles = append(e.particles, p)
}

// spray launches count copies of p, spread over an arc centred on heading, at up to speed.
func (e *effects) spray(p particle, count int, at image.Point, heading, arc, speed int) {
	life := p.life
	for i := range count {
		angle := heading - arc/2 + (arc*i+e.random(0, arc))/count
		size := e.random(speed/2, speed)
		p.life = e.random(life*2/3, life)
		e.add(p, at, art.Polar(angle, size))
	}
}

// startShake shakes the camera along way, unless a longer shake is playing.
func (e *effects) startShake(way image.Point, ticks int) {
	if ticks >= e.shake {
		e.shake, e.shakeSize = ticks, way
	}
}

func (e *effects) shakeOffset() image.Point {
	const fadeTicks = 8 // ticks over which it dies away
	weaken := func(n int) int {
		return max(-1, min(n, 1)) * ((art.Abs(n)*min(e.shake, fadeTicks) + fadeTicks - 1) / fadeTicks)
	}
	return image.Pt(weaken(e.shakeSize.X)*(1-e.shake/2%2*2), weaken(e.shakeSize.Y)*(1-(e.shake+1)/2%2*2))
}

func (e *effects) advance(l *level.Level) {
	e.shake, e.flash = max(0, e.shake-1), max(0, e.flash-1)
	for i := range e.particles {
		e.particles[i].move(l)
	}
	e.particles = slices.DeleteFunc(e.particles, func(p particle) bool { return p.age >= p.life })
}

func (p *particle) move(l *level.Level) {
	p.age++
	p.speed = p.speed.Mul(100 - p.drag).Div(100).Add(image.Pt(0, p.gravity))
	solid := func(x, y int) bool {
		return l.At(int32(art.Div(x, subPixels*cell)), int32(art.Div(y, subPixels*cell))) == level.Solid
	}
	if p.bounces && !solid(p.at.X, p.at.Y) {
		if solid(p.at.X+p.speed.X, p.at.Y) {
			p.speed.X /= -2
		}
		if solid(p.at.X+p.speed.X, p.at.Y+p.speed.Y) {
			p.speed = image.Pt(p.speed.X*2/3, p.speed.Y/-2)
		}
	}
	p.at = p.at.Add(p.speed)
}

func (e *effects) draw(vp viewport, d depth) {
	for i := range e.particles {
		if p := &e.particles[i]; p.depth == d {
			p.draw(vp)
		}
	}
}

func (p *particle) draw(vp viewport) {
	s, at := once(p.frames, p.age, p.life), image.Pt(art.Div(p.at.X, subPixels), art.Div(p.at.Y, subPixels))
	if p.tumble > 0 {
		s = loop(p.frames, p.age+p.life, p.tumble)
	}
	switch {
	case p.colour.A == 0:
		vp.draw(s, at)
	case p.fades:
		vp.stamp(s, at, canvas.Fade(p.colour, uint8(int(p.colour.A)*(p.life-p.age)/p.life)))
	default:
		vp.stamp(s, at, p.colour)
	}
}

func (e *effects) drawFlash(c canvas.Canvas) {
	if e.flash > 0 {
		c.Fill(layout.Bounds(), canvas.Fade(e.tint, uint8(flashAlpha*e.flash/flashTicks)))
	}
}
