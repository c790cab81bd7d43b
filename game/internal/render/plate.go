package render

import (
	"image"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
)

// The frames of a plate.
const plateUp, plateDown = 0, 1

type plateLook struct{}

func init() { addLook(level.Plate, func(*art.Set) look { return plateLook{} }) }

// draw sets the circuit's symbol into the floor, where whoever stands on the plate does not hide it.
func (plateLook) draw(vp viewport, _ *world.World, e *world.Entity, spec *level.Entity) {
	c, floor := circuitOf(spec), foot(e.Box)
	frame, symbol := plateUp, art.Mix(c.colour, c.dark, 30)
	if e.Phase == world.Active {
		frame, symbol = plateDown, c.light
		vp.draw(c.glow, floor)
	}
	vp.fill(art.Rect(floor.X-5, floor.Y, 10, 8), canvas.Ink)
	vp.fill(art.Rect(floor.X-4, floor.Y+8, 8, 1), canvas.Ink)
	vp.stamp(c.symbol, floor.Add(image.Pt(0, 4)), symbol)
	vp.draw(c.plate[frame], floor)
}

func (plateLook) react(v *View, event world.Event) {
	if event.Kind != world.Pressed {
		return
	}
	dust, reach := particleArt().dust, image.Pt(int(event.Box.W)/2, 0)
	v.effects.spray(dust, 2, centre(event.Box).Sub(reach), left+narrow, narrow, 200)
	v.effects.spray(dust, 2, centre(event.Box).Add(reach), right-narrow, narrow, 200)
}
