package render

import (
	"image"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/paint"
	"example.com/oncemore/game/internal/world"
)

// The animation timings of cogs and refills, in ticks.
const (
	bobTicks               = 110
	cogTicks               = 20
	spinEvery, spinTicks   = 90, 24
	glintEvery, glintTicks = 130, 16
)

// bob returns where a floating pickup is drawn, and the tick for its animation. That
// tick is offset by its position, so that neighbours do not move in unison.
func bob(vp viewport, e *world.Entity) (at image.Point, tick int) {
	at = centre(e.Box)
	tick = vp.tick + at.X + at.Y
	return at.Add(image.Pt(0, paint.Wave(tick, bobTicks, 3)/2)), tick
}

func drawCog(vp viewport, e *world.Entity) {
	if e.Phase == world.Gone {
		return
	}
	at, tick := bob(vp, e)
	vp.draw(entityArt().brassGlow, at)
	vp.draw(loop(entityArt().cog, tick, cogTicks), at)
	drawGlint(vp, at.Add(image.Pt(-3, -4)), tick)
}

func drawGlint(vp viewport, at image.Point, tick int) {
	if age := tick % glintEvery; age < glintTicks {
		vp.draw(once(particleArt().spark.frames, age, glintTicks), at)
	}
}

func drawRefill(vp viewport, e *world.Entity) {
	a := entityArt()
	if e.Phase == world.Gone {
		vp.stamp(a.refillGone[0], centre(e.Box), canvas.Fade(canvas.Mint, 2*goneAlpha))
		if left := int(e.Span - e.Age); left <= returnTicks {
			vp.stamp(once(particleArt().ring.frames, left, returnTicks), centre(e.Box), canvas.Fade(canvas.Mint, goneAlpha))
		}
		return
	}
	at, tick := bob(vp, e)
	vp.draw(a.mintGlow, at)
	vp.draw(once(a.refill, tick%spinEvery-(spinEvery-spinTicks), spinTicks), at)
}

func drawSpring(vp viewport, e *world.Entity, spec *level.Entity) {
	frames := entityArt().spring[spec.Facing]
	if e.Phase == world.Active {
		vp.draw(once(frames[1:], int(e.Age), int(e.Span)), startCentre(spec))
	} else {
		vp.draw(frames[0], startCentre(spec))
	}
}
