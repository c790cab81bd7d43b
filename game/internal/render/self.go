package render

import (
	"image"
	"image/color"
	"sync"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/player"
)

// This file draws the earlier selves while they move. body.go draws them once they lie.

const (
	pipHeight, pipSpacing = 18, 3 // pixels above the feet, and apart
	vanishTicks           = 24    // how long a self takes to dissolve, if its input ends without a death
)

type selfSprites struct {
	running repaintedHero
	hurt    *canvas.Sprite
	pip     *canvas.Sprite
}

var selfArt = sync.OnceValue(func() *selfSprites {
	set := art.Shared()
	return &selfSprites{newRepaintedHero(set, selfFigure), selfFigure(set, heroArt()[0].hurt[0]), set.Sprite("self.pip")}
})

// selfFigure is the hero cast in brass. It is opaque, unlike a ghost or an echo, and has no scarf, unlike the player.
func selfFigure(set *art.Set, frame heroFrame) *canvas.Sprite {
	brass, tin, mint := set.Ramp("brass"), set.Ramp("tin"), set.Ramp("mint")
	return art.Recolour(frame.ready, map[color.NRGBA]color.NRGBA{
		canvas.Paper: brass[2], tin[2]: art.Mix(brass[1], brass[2], 30), tin[1]: brass[1], tin[0]: brass[0],
		mint[0]: brass[0], mint[1]: brass[3],
	})
}

// drawSelves draws the bodies first, since the selves that still move may pass in front of them.
func drawSelves(vp viewport, w *world.World) {
	selves := w.Selves()
	for i := range selves {
		if selves[i].Phase == world.SelfLying {
			drawBody(vp, &selves[i], carries(w, i))
		}
	}
	for i := range selves {
		switch s := &selves[i]; s.Phase {
		case world.SelfRunning:
			drawRunningSelf(vp, s.Figure, i+1)
		case world.SelfFalling:
			vp.draw(selfArt().hurt, foot(s.Box))
		case world.SelfAbsent:
			if s.Age < vanishTicks {
				vp.draw(once(selfArt().running.dissolving, int(s.Age), vanishTicks), feet(s.Figure))
			}
		case world.SelfLying:
		}
	}
}

// carries reports whether the player or a running self stands on a body.
func carries(w *world.World, body int) bool {
	for _, s := range w.Selves() {
		if s.Phase == world.SelfRunning && w.BodyUnder(s.Box) == body {
			return true
		}
	}
	return !w.Fate.Dead() && w.BodyUnder(w.Player.Box()) == body
}

// drawRunningSelf draws a self under as many pips as its rank, which is 1 for the oldest.
func drawRunningSelf(vp viewport, f world.Figure, rank int) {
	a, c, at := selfArt(), heroSpritesOf(f), feet(f)
	vp.draw(loop(c.key, vp.tick, keySpinTicks), at.Add(c.frameFor(f.Pose, vp.tick).neck))
	vp.draw(a.running.of(f, vp.tick), at)
	for i := range rank {
		vp.draw(a.pip, at.Add(image.Pt(i*pipSpacing-(rank-1)*pipSpacing/2, -pipHeight)))
	}
}

// reactToSelves starts the effects of a self's death and landing, and of a shot or a rock that it stops.
// None shakes or flashes the view, which only the player's own death does.
func (v *View) reactToSelves(w *world.World, event world.Event) {
	e, p, at := &v.effects, particleArt(), centre(event.Box)
	spark := p.spark.coloured(canvas.Brass)
	switch event.Kind {
	case world.SelfDied:
		e.add(p.ring.coloured(canvas.Brass), at, noSpeed)
		e.spray(spark, 5, at, up, round, 560)
		e.spray(p.dust, 4, at, up, round/2, 420)
	case world.SelfLanded:
		e.spray(p.puff, 2, foot(event.Box).Sub(image.Pt(player.Width/2, 1)), left+narrow/2, narrow, 300)
		e.spray(p.puff, 2, foot(event.Box).Add(image.Pt(player.Width/2, -1)), right-narrow/2, narrow, 300)
	case world.ShotEnded, world.Smashed:
		for _, s := range w.Selves() {
			if s.Box.Overlaps(event.Box) {
				e.add(p.ring.coloured(canvas.Brass), at, noSpeed)
				e.spray(spark, 4, at, up, round/2, 520)
			}
		}
	default:
	}
}
