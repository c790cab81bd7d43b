package render

import (
	"image"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
)

// growTicks is how long a rock takes to grow back, unless its rest is shorter.
const growTicks = 24

type rockLook struct {
	rock []*canvas.Sprite
	glow *canvas.Sprite
}

func init() {
	addLook(level.Rock, func(set *art.Set) look {
		return &rockLook{set.Frames("rock"), dangerGlow()}
	})
}

func (a *rockLook) draw(vp viewport, w *world.World, e *world.Entity, spec *level.Entity) {
	at, age := centre(e.Box), int(e.Age)
	growing, live := a.rock[:len(a.rock)-1], a.rock[len(a.rock)-1]
	switch e.Phase {
	case world.Warning:
		const grains, drop = 6, 30
		for i := range grains {
			fallen := (age + i*drop/grains) % drop
			if fallen <= age {
				grain := at.Add(image.Pt(art.Hash(i, (age+i*drop/grains)/drop, 0)%7-3, 3+fallen*fallen/drop))
				vp.fill(art.Rect(grain.X, grain.Y, 1, 1+fallen*3/drop), canvas.Paper)
			}
		}
		vp.draw(a.glow, at)
		vp.draw(live, at.Add(image.Pt(art.Wave(age, 4, 1), 2*age/int(e.Span+1))))
	case world.Active:
		streak := min(at.Y-startCentre(spec).Y, 2*cell)
		vp.fill(art.Rect(at.X-2, at.Y-streak, 1, streak), canvas.Fade(canvas.Paper, goneAlpha))
		vp.fill(art.Rect(at.X+1, at.Y-streak*3/4, 1, streak*3/4), canvas.Fade(canvas.Paper, goneAlpha))
		vp.draw(live, at)
	case world.Gone: // It has been stopped, and grows back only when it would have landed.
	default:
		if age == int(w.Tick)+len(w.Selves())*world.HeadStart { // It has not yet fallen.
			age = growTicks
		}
		vp.draw(once(growing, age, min(growTicks, int(e.Span))), at)
	}
}

func (*rockLook) react(v *View, event world.Event) {
	if event.Kind != world.Smashed {
		return
	}
	e, p, at := &v.effects, particleArt(), centre(event.Box)
	e.spray(p.shard, 5, at, up, wide, 520)
	e.spray(p.puff, 4, at, up, round/2, 260)
	e.startShake(image.Pt(0, 1), 4)
}
