package render

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
)

const (
	glassHeight     = 11 // pixels from the floor to the middle of a mirror's glass
	countdownRadius = 15
	dotTicks        = 4 // between two dots of an echo's path
)

// The frames of what shows in the glass: those before sleeperStirs are asleep.
const sleeperStirs, sleeperAwake = 2, 3

type echoLook struct {
	friend, chaser echoSprites
	countdown      []*canvas.Sprite // a ring, from empty to full
	snore          *canvas.Sprite
}

// echoSprites is all that differs between a friend and a chaser.
type echoSprites struct {
	colour            color.NRGBA
	mirror, dot, glow *canvas.Sprite
	sleeper           []*canvas.Sprite
	figures           repaintedHero
}

func init() {
	addLook(level.Echo, func(set *art.Set) look {
		lilac := set.Ramp("lilac")
		return &echoLook{
			friend: echoSprites{
				colour: lilac[2], glow: art.Glow(12, canvas.Fade(lilac[1], 70)),
				mirror: set.Sprite("mirror"), sleeper: set.Frames("mirror.sleeper"),
				dot: shadowed(set.Sprite("echo.dot")), figures: newRepaintedHero(set, friendFigure),
			},
			chaser: echoSprites{
				colour: canvas.Coral, glow: art.Glow(13, canvas.Fade(canvas.Coral, 90)),
				mirror: set.Sprite("mirror.cracked"), sleeper: set.Frames("mirror.lurker"),
				dot: shadowed(set.Sprite("echo.thorn")), figures: newRepaintedHero(set, chaserFigure),
			},
			countdown: fillingRing(countdownRadius), snore: set.Sprite("mirror.snore"),
		}
	})
}

// shadowed has a fainter outline than a thing that can be touched, but still shows against a bright sky.
func shadowed(s *canvas.Sprite) *canvas.Sprite {
	return art.Recolour(art.Outline(s), map[color.NRGBA]color.NRGBA{canvas.Ink: canvas.Fade(canvas.Ink, 90)})
}

// fillingRing returns the frames of a ring that fills clockwise from the top.
func fillingRing(radius int) []*canvas.Sprite {
	ring, frames := art.Ring(radius, 2, canvas.Paper), make([]*canvas.Sprite, 48)
	for i := range frames {
		frames[i] = art.Shade(ring.Rect, func(x, y int) color.NRGBA {
			if art.Mod(art.Angle(2*x+1, 2*y+1)-up, art.Turn)*len(frames) < (i+1)*art.Turn {
				return ring.NRGBAAt(x, y)
			}
			return art.Clear
		})
	}
	return frames
}

func (a *echoLook) spritesOf(chases bool) *echoSprites {
	if chases {
		return &a.chaser
	}
	return &a.friend
}

func (a *echoLook) draw(vp viewport, w *world.World, e *world.Entity, spec *level.Entity) {
	s := a.spritesOf(spec.Chases)
	floor := startCentre(spec).Add(image.Pt(0, cell/2))
	vp.draw(s.mirror, floor)
	switch {
	case e.Phase == world.Resting:
		a.drawAsleep(vp, s, floor)
	case e.Phase == world.Warning:
		s.drawPath(vp, w, e.Age)
		a.drawWaking(vp, s, floor, int(e.Age), int(e.Span))
	case e.Follows():
		f := w.Past(spec.Delay)
		s.drawPath(vp, w, spec.Delay-1)
		vp.draw(s.glow, Middle(f))
		vp.draw(s.figures.of(f, vp.tick-int(spec.Delay)), feet(f))
	default:
		vp.draw(once(s.figures.dissolving, int(e.Age), int(e.Span)), foot(e.Box))
	}
}

func (a *echoLook) drawAsleep(vp viewport, s *echoSprites, floor image.Point) {
	const snoreTicks, snoreRise = 4 * breathTicks, 8
	vp.draw(loop(s.sleeper[:sleeperStirs], vp.tick, 2*breathTicks), floor)
	age := art.Mod(vp.tick, snoreTicks)
	at := floor.Add(image.Pt(7+age*3/snoreTicks, -2*glassHeight-age*snoreRise/snoreTicks))
	vp.stamp(a.snore, at, canvas.Fade(s.colour, uint8(art.Wave(age, 2*snoreTicks, 200))))
}

func (a *echoLook) drawWaking(vp viewport, s *echoSprites, floor image.Point, age, span int) {
	const restlessTicks = 20 // it shakes for so long before it steps out
	glass, frame := floor.Sub(image.Pt(0, glassHeight)), sleeperStirs
	if age > span/3 {
		frame = sleeperAwake
	}
	if span-age < restlessTicks {
		floor.X += age/2%3 - 1
	}
	vp.draw(s.glow, glass)
	vp.draw(s.sleeper[frame], floor)
	vp.stamp(a.countdown[len(a.countdown)-1], glass, canvas.Fade(art.Mix(s.colour, canvas.Ink, 70), 170))
	vp.stamp(once(a.countdown, age, span), glass, s.colour)
}

// drawPath marks where the player has been in the last ticks. Each dot belongs to a tick of the
// attempt, and not to a distance behind the player, so it stays where it is.
func (s *echoSprites) drawPath(vp viewport, w *world.World, ticks int32) {
	last := Middle(w.Figure())
	for ago := w.Tick % dotTicks; ago <= min(ticks, w.Tick); ago += dotTicks {
		if at := Middle(w.Past(ago)); at != last {
			vp.draw(s.dot, at)
			last = at
		}
	}
}

// react uses the colours of glass, since an event does not tell a friend from a chaser.
func (*echoLook) react(v *View, event world.Event) {
	switch e, p := &v.effects, particleArt(); event.Kind {
	case world.Woken:
		e.add(p.wave.coloured(canvas.Mist), foot(event.Box).Sub(image.Pt(0, glassHeight)), noSpeed)
	case world.Echoed: // Round it and over its head, so that nothing hides a chaser.
		e.add(p.wave.coloured(canvas.Paper), centre(event.Box), noSpeed)
		e.spray(p.dust.coloured(canvas.Paper), 6, centre(event.Box).Sub(image.Pt(0, cell)), up, round/2, 520)
	case world.Faded:
		e.spray(p.dust.coloured(canvas.Mist), 6, centre(event.Box), up, round/2, 220)
		e.spray(p.spark, 2, centre(event.Box), up, wide, 300)
	default:
	}
}
