package render

import (
	"image"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
)

const cogTicks = 20 // per frame

type cogLook struct {
	cog  []*canvas.Sprite
	glow *canvas.Sprite
}

func init() {
	addLook(level.Cog, func(set *art.Set) look {
		return &cogLook{set.Frames("cog"), art.Glow(13, canvas.Fade(canvas.Brass, 70))}
	})
}

func (a *cogLook) draw(vp viewport, _ *world.World, e *world.Entity, _ *level.Entity) {
	if e.Phase == world.Gone {
		return
	}
	at, tick := bob(vp, e)
	vp.draw(a.glow, at)
	vp.draw(loop(a.cog, tick, cogTicks), at)
	drawGlint(vp, at.Add(image.Pt(-3, -4)), tick)
}

func (a *cogLook) react(v *View, event world.Event) {
	if event.Kind != world.Collected {
		return
	}
	e, p, at := &v.effects, particleArt(), centre(event.Box)
	e.add(p.wave.coloured(canvas.Brass), at, noSpeed)
	e.spray(p.spark.coloured(canvas.Brass), 8, at, up, round, 600)
	e.spray(p.spark, 4, at, up, round, 300)
	e.add(particle{frames: a.cog, life: 30, tumble: 2, drag: 10}, at, image.Pt(0, -600))
}
