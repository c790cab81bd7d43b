package render

import (
	"image"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
)

// A refill spins now and then. Both are in ticks.
const spinEvery, spinTicks = 90, 24

type refillLook struct {
	refill, refillGone []*canvas.Sprite
	glow               *canvas.Sprite
}

func init() {
	addLook(level.Refill, func(set *art.Set) look {
		return &refillLook{set.Frames("refill"), set.Frames("refill.gone"), art.Glow(12, canvas.Fade(canvas.Mint, 70))}
	})
}

func (a *refillLook) draw(vp viewport, _ *world.World, e *world.Entity, _ *level.Entity) {
	if e.Phase == world.Gone {
		vp.stamp(a.refillGone[0], centre(e.Box), canvas.Fade(canvas.Mint, 2*goneAlpha))
		if left := int(e.Span - e.Age); left <= returnTicks {
			vp.stamp(once(particleArt().ring.frames, left, returnTicks), centre(e.Box), canvas.Fade(canvas.Mint, goneAlpha))
		}
		return
	}
	at, tick := bob(vp, e)
	vp.draw(a.glow, at)
	vp.draw(once(a.refill, tick%spinEvery-(spinEvery-spinTicks), spinTicks), at)
}

func (*refillLook) react(v *View, event world.Event) {
	if event.Kind != world.Refilled {
		return
	}
	e, p, at := &v.effects, particleArt(), centre(event.Box)
	e.add(p.ring.coloured(canvas.Mint), at, noSpeed)
	e.spray(p.spark.coloured(canvas.Mint), 7, at, up, round, 480)
	e.startShake(image.Pt(0, 1), 3)
}
