package render

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
)

const sawTicks = 2 // per frame

type sawLook struct{ blades []*canvas.Sprite }

func init() { addLook(level.Saw, func(set *art.Set) look { return &sawLook{sawBlades(set)} }) }

// sawBlades returns the frames of a spinning saw. Together they turn it by one tooth.
func sawBlades(set *art.Set) []*canvas.Sprite {
	const frames, teeth = 4, 6
	const tip, root, plate = 17, 10, 8 // half pixels from the middle
	coral, tin := set.Ramp("coral"), set.Ramp("tin")
	blades := make([]*canvas.Sprite, frames)
	for i := range blades {
		blade := art.Shade(art.Square(cell), func(x, y int) color.NRGBA {
			x, y = 2*x+1, 2*y+1
			within := func(radius int) bool { return x*x+y*y <= radius*radius }
			angle := art.Angle(x, y)
			along := art.Mod(angle*teeth-i*art.Turn/frames, art.Turn)
			switch {
			case within(plate) && (angle*2-i*art.Turn/frames+art.Turn)%art.Turn < art.Turn/3:
				return tin[2]
			case within(plate):
				return tin[1]
			case within(root):
				return coral[1]
			case !within(root + (tip-root+1)*along/art.Turn):
				return art.Clear
			case within(tip - 2):
				return coral[2]
			}
			return coral[3]
		})
		art.Over(blade, set.Sprite("saw.hub"), image.Point{})
		blades[i] = art.Outline(blade)
	}
	return blades
}

func (a *sawLook) draw(vp viewport, _ *world.World, e *world.Entity, _ *level.Entity) {
	vp.draw(loop(a.blades, vp.tick, sawTicks), centre(e.Box))
}
