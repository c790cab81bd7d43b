package render

import (
	"image"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
)

const (
	strideWidth = 2  // pixels that a beetle walks per frame of its animation
	kickTicks   = 9  // per frame of a beetle that lies on its back
	wakingTicks = 45 // how long a stunned beetle shakes before it gets up
)

type beetleLook struct {
	beetle, beetleBack, waking art.Facings
	alarm                      []*canvas.Sprite
}

func init() {
	addLook(level.Beetle, func(set *art.Set) look {
		return &beetleLook{turned(set, "beetle.walk"), turned(set, "beetle.back"), turned(set, "beetle.waking"), set.Frames("alarm")}
	})
}

func (a *beetleLook) draw(vp viewport, _ *world.World, e *world.Entity, _ *level.Entity) {
	at, facing := foot(e.Box), level.Right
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

func (*beetleLook) react(v *View, event world.Event) {
	if event.Kind != world.Stomped {
		return
	}
	e, p, at := &v.effects, particleArt(), centre(event.Box)
	v.hero.stretch = stretchTicks
	e.spray(p.spark, 5, at, up, round/2, 440)
	e.spray(p.screw, 1, at, up, wide, 500)
	e.startShake(image.Pt(0, 1), 5)
}
