package render

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/paint"
	"example.com/oncemore/game/internal/world"
)

const (
	sawTicks    = 2  // per frame
	strideWidth = 2  // pixels that a beetle walks per frame of its animation
	kickTicks   = 9  // per frame of a beetle that lies on its back
	wakingTicks = 45 // how long a stunned beetle shakes before it gets up
	growTicks   = 24 // how long a rock takes to grow back, unless its rest is shorter
)

// sawBlades returns the frames of a spinning saw. Together they turn it by one tooth.
func sawBlades(set *art.Set) []*canvas.Sprite {
	const frames, teeth = 4, 6
	const tip, root, plate = 17, 10, 8 // half pixels from the middle
	coral, tin := set.Ramp("coral"), set.Ramp("tin")
	blades := make([]*canvas.Sprite, frames)
	for i := range blades {
		blade := paint.Shade(paint.Square(cell), func(x, y int) color.NRGBA {
			x, y = 2*x+1, 2*y+1
			within := func(radius int) bool { return x*x+y*y <= radius*radius }
			angle := paint.Angle(x, y)
			along := paint.Mod(angle*teeth-i*paint.Turn/frames, paint.Turn)
			switch {
			case within(plate) && (angle*2-i*paint.Turn/frames+paint.Turn)%paint.Turn < paint.Turn/3:
				return tin[2]
			case within(plate):
				return tin[1]
			case within(root):
				return coral[1]
			case !within(root + (tip-root+1)*along/paint.Turn):
				return paint.Clear
			case within(tip - 2):
				return coral[2]
			}
			return coral[3]
		})
		paint.Over(blade, set.Sprite("saw.hub"), image.Point{})
		blades[i] = paint.Outline(blade)
	}
	return blades
}

func drawBeetle(vp viewport, e *world.Entity) {
	a, at, facing := entityArt(), foot(e.Box), level.Right
	if e.Speed < 0 {
		facing = level.Left
	}
	switch {
	case e.Phase == world.Active:
		vp.draw(loop(a.beetle[facing], at.X, strideWidth), at)
	case e.Span-e.Age > wakingTicks:
		vp.draw(loop(a.beetleBack[facing], vp.tick, kickTicks), at)
	default:
		vp.draw(loop(a.waking[facing], vp.tick, kickTicks/3), at.Add(image.Pt(vp.tick/2%2, -(vp.tick/5%2))))
		vp.draw(a.alarm[0], at.Sub(image.Pt(0, cell+2)))
	}
}

func drawRock(vp viewport, e *world.Entity, spec *level.Entity, worldTick int) {
	a, at, age := entityArt(), centre(e.Box), int(e.Age)
	growing, live := a.rock[:len(a.rock)-1], a.rock[len(a.rock)-1]
	switch e.Phase {
	case world.Warning:
		const grains, drop = 6, 30
		for i := range grains {
			fallen := (age + i*drop/grains) % drop
			if fallen <= age {
				grain := at.Add(image.Pt(paint.Hash(i, (age+i*drop/grains)/drop, 0)%7-3, 3+fallen*fallen/drop))
				vp.fill(paint.Rect(grain.X, grain.Y, 1, 1+fallen*3/drop), canvas.Paper)
			}
		}
		vp.draw(a.coralGlow, at)
		vp.draw(live, at.Add(image.Pt(paint.Wave(age, 4, 1), 2*age/int(e.Span+1))))
	case world.Active:
		streak := min(at.Y-startCentre(spec).Y, 2*cell)
		vp.fill(paint.Rect(at.X-2, at.Y-streak, 1, streak), canvas.Fade(canvas.Paper, goneAlpha))
		vp.fill(paint.Rect(at.X+1, at.Y-streak*3/4, 1, streak*3/4), canvas.Fade(canvas.Paper, goneAlpha))
		vp.draw(live, at)
	default:
		if age == worldTick { // It has not yet fallen.
			age = growTicks
		}
		vp.draw(once(growing, age, min(growTicks, int(e.Span))), at)
	}
}
