package render

import (
	"image"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/world"
)

// The animation timings of cogs and refills, in ticks.
const (
	bobTicks               = 110
	glintEvery, glintTicks = 130, 16
)

// bob returns where a floating pickup is drawn, and the tick for its animation. That
// tick is offset by its position, so that neighbours do not move in unison.
func bob(vp viewport, e *world.Entity) (at image.Point, tick int) {
	at = centre(e.Box)
	tick = vp.tick + at.X + at.Y
	return at.Add(image.Pt(0, art.Wave(tick, bobTicks, 3)/2)), tick
}

func drawGlint(vp viewport, at image.Point, tick int) {
	if age := tick % glintEvery; age < glintTicks {
		vp.draw(once(particleArt().spark.frames, age, glintTicks), at)
	}
}
