package render

import (
	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/paint"
	"example.com/oncemore/game/internal/world"
)

type springLook struct {
	spring paint.Facings
}

func init() {
	addLook(level.Spring, func(set *art.Set) look {
		return &springLook{paint.FromUp(set.Frames("spring"))}
	})
}

func (a *springLook) draw(vp viewport, _ *world.World, e *world.Entity, spec *level.Entity) {
	frames := a.spring[spec.Facing]
	if e.Phase == world.Active {
		vp.draw(once(frames[1:], int(e.Age), int(e.Span)), startCentre(spec))
	} else {
		vp.draw(frames[0], startCentre(spec))
	}
}

func (*springLook) react(v *View, event world.Event) {
	if event.Kind != world.Sprung {
		return
	}
	e, p, at := &v.effects, particleArt(), centre(event.Box)
	v.hero.stretch = stretchTicks
	e.add(p.ring.coloured(canvas.Paper), at, noSpeed)
	e.spray(p.dust.coloured(canvas.Mint), 6, at, up, wide, 420)
}
