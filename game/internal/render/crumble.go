package render

import (
	"image"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
)

type crumbleLook struct {
	crumble, crumbleGone, crumbleReturn []*canvas.Sprite
}

func init() {
	addLook(level.Crumble, func(set *art.Set) look {
		return &crumbleLook{set.Frames("crumble"), set.Frames("crumble.gone"), set.Frames("crumble.return")}
	})
}

func (*crumbleLook) opaque(*world.Entity) bool { return false }

func (a *crumbleLook) draw(vp viewport, _ *world.World, e *world.Entity, _ *level.Entity) {
	r, age, span := bounds(e.Box), int(e.Age), int(e.Span)
	cracked := len(a.crumble) - 1
	seen := vp.view.Inset(-overhang).Intersect(r).Sub(r.Min)
	for x := seen.Min.X / cell; x*cell < seen.Max.X; x++ {
		at := r.Min.Add(image.Pt(x*cell, 0))
		block := a.crumble[art.Hash(at.X, at.Y, 0)%cracked]
		switch e.Phase {
		case world.Gone:
			vp.stamp(a.crumbleGone[0], at, canvas.Fade(canvas.Paper, goneAlpha*2/3))
			if back := age - (span - returnTicks); back >= 0 {
				vp.stamp(once(a.crumbleReturn, back, returnTicks), at, canvas.Fade(canvas.Paper, goneAlpha))
			}
		case world.Warning:
			if age > span/3 {
				block = a.crumble[cracked]
			}
			vp.draw(block, at.Add(image.Pt(art.Hash(x, age/2, 1)%3-1, art.Hash(x, age/2, 2)%2)))
		default:
			vp.draw(block, at)
		}
	}
}

func (*crumbleLook) react(v *View, event world.Event) {
	switch p := particleArt(); event.Kind {
	case world.Cracked:
		v.dropAlong(p.grit, event.Box)
	case world.Crumbled:
		v.dropAlong(p.crumb, event.Box)
		v.dropAlong(p.puff, event.Box)
	default:
	}
}
