package render

import (
	"image"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/paint"
	"example.com/oncemore/game/internal/world"
)

// The rhythms of what floats, in ticks.
const (
	bobTicks               = 110
	cogTicks               = 20
	spinEvery, spinTicks   = 90, 24
	glintEvery, glintTicks = 130, 16
)

// bob returns where a floating thing is, and its own time: neighbours are out of step.
func bob(p picture, e *world.Entity) (at image.Point, tick int) {
	at = centre(e.Box)
	tick = p.tick + at.X + at.Y
	return at.Add(image.Pt(0, paint.Wave(tick, bobTicks, 3)/2)), tick
}

func drawCog(p picture, e *world.Entity) {
	if e.Phase == world.Gone {
		return
	}
	at, tick := bob(p, e)
	p.draw(entityArt().brassGlow, at)
	p.draw(loop(entityArt().cog, tick, cogTicks), at)
	drawGlint(p, at.Add(image.Pt(-3, -4)), tick)
}

func drawGlint(p picture, at image.Point, tick int) {
	if age := tick % glintEvery; age < glintTicks {
		p.draw(once(particleArt().spark.frames, age, glintTicks), at)
	}
}

func drawRefill(p picture, e *world.Entity) {
	a := entityArt()
	if e.Phase == world.Gone {
		p.stamp(a.refillGone[0], centre(e.Box), canvas.Fade(canvas.Mint, 2*goneAlpha))
		if left := int(e.Span - e.Age); left <= returnTicks {
			p.stamp(once(particleArt().ring.frames, left, returnTicks), centre(e.Box), canvas.Fade(canvas.Mint, goneAlpha))
		}
		return
	}
	at, tick := bob(p, e)
	p.draw(a.mintGlow, at)
	p.draw(once(a.refill, tick%spinEvery-(spinEvery-spinTicks), spinTicks), at)
}

func drawSpring(p picture, e *world.Entity, spec *level.Entity) {
	frames := entityArt().spring[spec.Facing]
	if e.Phase == world.Active {
		p.draw(once(frames[1:], int(e.Age), int(e.Span)), home(spec))
	} else {
		p.draw(frames[0], home(spec))
	}
}
