package render

import (
	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/paint"
	"example.com/oncemore/game/internal/world"
)

type checkpointLook struct {
}

func init() {
	addLook(level.Checkpoint, func(set *art.Set) look {
		return &checkpointLook{}
	})
}

func (*checkpointLook) draw(vp viewport, _ *world.World, e *world.Entity, spec *level.Entity) {
	at := startCentre(spec)
	vp.fill(paint.Rect(at.X, at.Y-16, 1, 20), canvas.Paper)
	if e.Phase == world.Gone {
		vp.fill(paint.Rect(at.X, at.Y-16, 8, 5), canvas.Sky)
	}
}

func (*checkpointLook) react(*View, world.Event) {}
