package render

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/player"
)

// A checkpoint's heights, in pixels.
const (
	shortestPole, tallestPole = 2*cell - 1, 3*cell + 2 // at its tallest, the pennant flies clear of the hero
	poleTip                   = 4                      // from the top of the pole to the raised pennant
	furledHeight              = 13                     // from the floor to the top of the furled pennant
)

const flutterFrames, flutterTicks = 8, 5

type checkpointLook struct {
	base, glow     *canvas.Sprite
	tip            []*canvas.Sprite // unlit and lit
	furled, flying art.Facings
	lit, shaded    color.NRGBA // the sides of the pole, which is darker than the hero in front of it
}

func init() {
	addLook(level.Checkpoint, func(set *art.Set) look {
		return &checkpointLook{
			base: set.Sprite("checkpoint.base"), tip: set.Frames("checkpoint.tip"),
			glow:   art.Glow(14, canvas.Fade(canvas.Sky, 70)),
			furled: turned(set, "checkpoint.furled"), flying: art.FromRight(flutter(set.Sprite("checkpoint.pennant"))),
			lit: set.Ramp("tin")[1], shaded: set.Ramp("tin")[0],
		}
	})
}

// flutter returns the frames of a wave that runs along a pennant, and grows away from the pole.
func flutter(pennant *canvas.Sprite) []*canvas.Sprite {
	const wavelength, stiff, loosening = 18, 6, 4 // pixels; the stiff part by the pole keeps the emblem whole
	frames := make([]*canvas.Sprite, flutterFrames)
	for i := range frames {
		frames[i] = art.Outline(art.Shade(pennant.Rect.Inset(-1), func(x, y int) color.NRGBA {
			swing := art.Sin(x*art.Turn/wavelength-i*art.Turn/flutterFrames, art.Clamp(x-stiff, 0, loosening)*subPixels/loosening)
			return pennant.NRGBAAt(x, y-art.Div(swing+subPixels/2, subPixels))
		}))
	}
	return frames
}

// poleTop returns the top of the pole in a checkpoint's column.
func poleTop(column player.Box) image.Point {
	return foot(column).Sub(image.Pt(0, art.Clamp(int(column.H)-1, shortestPole, tallestPole)))
}

// pennantFacing is right, unless the pennant would fly into a wall there and not on the left.
func pennantFacing(l *level.Level, spec *level.Entity, top image.Point) level.Direction {
	row := int32(art.Div(top.Y+poleTip+cell/2, cell))
	walled := func(dx int32) bool {
		return l.At(spec.X+dx, row) == level.Solid || l.At(spec.X+2*dx, row) == level.Solid
	}
	if walled(1) && !walled(-1) {
		return level.Left
	}
	return level.Right
}

func (a *checkpointLook) draw(vp viewport, w *world.World, e *world.Entity, spec *level.Entity) {
	floor, top := foot(e.Box), poleTop(e.Box)
	facing := pennantFacing(w.Level(), spec, top)
	high := top.Y + poleTip
	low := max(high, floor.Y-furledHeight)

	pennant, y, tip := a.furled[facing][0], low, a.tip[0]
	switch age, span := int(e.Age), int(e.Span); {
	case e.Phase == world.Resting:
		vp.draw(a.glow, image.Pt(top.X+2*unit(facing).X, low+furledHeight/3))
	case age < span:
		left := span - age // Squared, so that it starts fast and slows at the top.
		pennant, y = once(a.furled[facing], age, span), high+(low-high)*left*left/(span*span)
	default:
		pennant, y, tip = loop(a.flying[facing], vp.tick, flutterTicks), high, a.tip[1]
		vp.draw(a.glow, top.Add(image.Pt(0, poleTip/2)))
	}

	pole := image.Rect(top.X-1, high, top.X+1, floor.Y)
	vp.fill(image.Rect(pole.Min.X-1, high, pole.Max.X+1, floor.Y), canvas.Ink)
	vp.draw(pennant, image.Pt(top.X, y))
	vp.fill(pole, a.shaded)
	vp.fill(art.Rect(pole.Min.X, high, 1, pole.Dy()), a.lit)
	vp.draw(a.base, floor)
	vp.draw(tip, top)
	if e.Phase == world.Resting {
		drawGlint(vp, top.Add(image.Pt(-1, 1)), vp.tick)
	}
}

func (*checkpointLook) react(v *View, event world.Event) {
	if event.Kind != world.Flagged {
		return
	}
	e, p, at := &v.effects, particleArt(), poleTop(event.Box).Add(image.Pt(0, poleTip/2))
	e.add(p.ring.coloured(canvas.Sky), at, noSpeed)
	e.spray(p.spark.coloured(canvas.Sky), 5, at, up, round, 520)
	for _, c := range [...]color.NRGBA{canvas.Sky, canvas.Paper} {
		confetti := p.confetti.coloured(c)
		confetti.life, confetti.depth = confetti.life/2, behindHero // The attempt goes on, so it must not hide the hero.
		e.spray(confetti, 5, at, up, wide, 520)
	}
}
