package render

import (
	"image"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
)

const (
	muzzle      = 7 // pixels from a turret's middle
	recoilTicks = 8
	shotTicks   = 3  // per frame
	hintDots    = 4  // dots that show the line of fire while the turret rests
	dotSpacing  = 5  // pixels
	gatherTicks = 14 // how long a warning ring takes to shrink onto the muzzle

	dashLength, dashSpacing = 4, 10 // pixels
)

type turretLook struct {
	turret, shot art.Facings
	glow         *canvas.Sprite
}

func init() {
	addLook(level.Turret, func(set *art.Set) look {
		return &turretLook{turned(set, "turret"), turned(set, "shot"), dangerGlow()}
	})
}

func (a *turretLook) draw(vp viewport, w *world.World, e *world.Entity, spec *level.Entity) {
	l, at, age := w.Level(), startCentre(spec), int(e.Age)
	frames := a.turret[spec.Facing]
	body, recoil := frames[0], len(frames)-1
	tip := at.Add(unit(spec.Facing).Mul(muzzle))
	switch e.Phase {
	case world.Warning:
		body = once(frames[1:recoil], age, int(e.Span))
		drawAim(vp, w, spec, uint8(90+150*age/max(1, int(e.Span))))
		vp.draw(a.glow, tip)
		// The last ring closes just as the shot leaves.
		vp.stamp(once(particleArt().ring.frames, int(e.Span-e.Age)%gatherTicks, gatherTicks), tip, canvas.Coral)
	case world.Active, world.Gone:
		if age < recoilTicks {
			body = frames[recoil]
		}
		if e.Phase == world.Active {
			vp.draw(a.glow, centre(e.Box))
			vp.draw(loop(a.shot[spec.Facing], age, shotTicks), centre(e.Box))
		}
	default:
		for i := 1; i <= hintDots; i++ {
			dot := tip.Add(unit(spec.Facing).Mul(i * dotSpacing))
			if l.At(int32(art.Div(dot.X, cell)), int32(art.Div(dot.Y, cell))) == level.Solid {
				break
			}
			vp.fill(art.Rect(dot.X, dot.Y, 1, 1), canvas.Fade(canvas.Coral, uint8(220-40*i)))
		}
	}
	vp.draw(body, at)
}

// drawAim draws the whole line that the shot will take. It is dashed, since a
// solid one would look like a deadly beam.
func drawAim(vp viewport, w *world.World, spec *level.Entity, alpha uint8) {
	l := w.Level()
	_, rows := l.Size()
	dx, dy := spec.Facing.Unit()
	from, way := startCentre(spec), unit(spec.Facing)
	if !vp.shows(image.Rectangle{from, from.Add(way.Mul(level.MaxColumns * cell))}.Canon().Inset(-1)) {
		return
	}
	cells := int32(1)
	for l.At(spec.X+cells*dx, spec.Y+cells*dy) != level.Solid && spec.Y+cells*dy < rows && !w.Shields(level.Cell{X: spec.X + cells*dx, Y: spec.Y + cells*dy}) {
		cells++
	}
	dash := image.Rectangle{Max: way.Mul(dashLength).Add(image.Pt(art.Abs(way.Y), art.Abs(way.X)))}.Canon()
	for along := muzzle + vp.tick/2%dashSpacing; along+dashLength < int(cells)*cell-cell/2; along += dashSpacing {
		vp.fill(dash.Add(from.Add(way.Mul(along))), canvas.Fade(canvas.Coral, alpha))
	}
}

func (*turretLook) react(v *View, event world.Event) {
	switch e, p, at := &v.effects, particleArt(), centre(event.Box); event.Kind {
	case world.Fired:
		e.spray(p.dust, 5, at, up, round, 380)
	case world.ShotEnded:
		e.spray(p.spark.coloured(canvas.Paper), 3, at, up, round, 260)
		e.spray(p.dust, 4, at, up, round, 300)
	default:
	}
}
