package render

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
)

// A spring from strongSpring up throws about half as high again as an ordinary one, and looks it.
const strongSpring = level.SpringSpeed * 6 / 5

// The arrows that drift from a strong spring. Distances are pixels from the middle of its cell.
const (
	arrowStart, arrowGap = 12, 5
	arrowTicks           = 6 // to move a pixel
)

type springLook struct {
	ordinary, strong, arrow art.Facings
}

func init() {
	addLook(level.Spring, func(set *art.Set) look {
		facings := func(name string) art.Facings { return art.FromUp(set.Frames(name)) }
		return &springLook{facings("spring"), facings("spring.strong"), facings("spring.arrow")}
	})
}

func (a *springLook) draw(vp viewport, _ *world.World, e *world.Entity, spec *level.Entity) {
	frames := a.ordinary[spec.Facing]
	if spec.Speed >= strongSpring {
		frames = a.strong[spec.Facing]
		a.drawArrows(vp, spec)
	}
	if e.Phase == world.Active {
		vp.draw(once(frames[1:], int(e.Age), int(e.Span)), startCentre(spec))
	} else {
		vp.draw(frames[0], startCentre(spec))
	}
}

// drawArrows draws arrows that fade as they drift away: two, or more from a faster spring.
func (a *springLook) drawArrows(vp viewport, spec *level.Entity) {
	reach := (2 + int(spec.Speed-strongSpring)*3/level.SpringSpeed) * arrowGap
	for gone := vp.tick / arrowTicks % arrowGap; gone < reach; gone += arrowGap {
		at := startCentre(spec).Add(unit(spec.Facing).Mul(arrowStart + gone))
		vp.stamp(a.arrow[spec.Facing][0], at, canvas.Fade(canvas.Mint, uint8(0xff*(reach-gone)/reach)))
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
