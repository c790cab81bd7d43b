package render

import (
	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/world"
)

type plainLook struct{}

func init() {
	for _, kind := range []level.Kind{level.Echo, level.Plate, level.Gate} {
		addLook(kind, func(*art.Set) look { return plainLook{} })
	}
}

func (plainLook) draw(vp viewport, _ *world.World, e *world.Entity, spec *level.Entity) {
	colour := canvas.Sky
	if spec.Chases {
		colour = canvas.Coral
	}
	if !e.Solid && spec.Kind != level.Plate {
		colour = canvas.Fade(colour, 0x60)
	}
	vp.fill(bounds(e.Box), colour)
}

func (plainLook) react(*View, world.Event) {}
