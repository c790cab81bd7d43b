package render

import (
	"image"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/paint"
	"example.com/oncemore/game/internal/world"
)

const (
	muzzle      = 7 // pixels from a turret's middle
	recoilTicks = 8
	shotTicks   = 3  // to a frame
	hintDots    = 4  // of the line of fire, at rest
	dotSpacing  = 5  // pixels
	gatherTicks = 14 // for a ring to close on the muzzle

	dashLength, dashSpacing = 4, 10 // pixels
)

func drawTurret(p picture, l *level.Level, e *world.Entity, spec *level.Entity) {
	a, at, age := entityArt(), home(spec), int(e.Age)
	frames := a.turret[spec.Facing]
	body, recoil := frames[0], len(frames)-1
	tip := at.Add(unit(spec.Facing).Mul(muzzle))
	switch e.Phase {
	case world.Warning:
		body = once(frames[1:recoil], age, int(e.Span))
		drawAim(p, l, spec, uint8(90+150*age/max(1, int(e.Span))))
		p.draw(a.coralGlow, tip)
		// The last ring closes just as the shot leaves.
		p.stamp(once(particleArt().ring.frames, int(e.Span-e.Age)%gatherTicks, gatherTicks), tip, canvas.Coral)
	case world.Active:
		if age < recoilTicks {
			body = frames[recoil]
		}
		p.draw(a.coralGlow, centre(e.Box))
		p.draw(loop(a.shot[spec.Facing], age, shotTicks), centre(e.Box))
	default:
		for i := 1; i <= hintDots; i++ {
			dot := tip.Add(unit(spec.Facing).Mul(i * dotSpacing))
			if l.At(int32(paint.Div(dot.X, cell)), int32(paint.Div(dot.Y, cell))) == level.Solid {
				break
			}
			p.fill(paint.Rect(dot.X, dot.Y, 1, 1), canvas.Fade(canvas.Coral, uint8(220-40*i)))
		}
	}
	p.draw(body, at)
}

// drawAim draws the whole line that the shot will take. It is dashed, since a
// solid one would look like a deadly beam.
func drawAim(p picture, l *level.Level, spec *level.Entity, alpha uint8) {
	_, rows := l.Size()
	dx, dy := spec.Facing.Unit()
	cells := int32(1)
	for l.At(spec.X+cells*dx, spec.Y+cells*dy) != level.Solid && spec.Y+cells*dy < rows {
		cells++
	}
	from, way := home(spec), unit(spec.Facing)
	dash := image.Rectangle{Max: way.Mul(dashLength).Add(image.Pt(paint.Abs(way.Y), paint.Abs(way.X)))}.Canon()
	for along := muzzle + p.tick/2%dashSpacing; along+dashLength < int(cells)*cell-cell/2; along += dashSpacing {
		p.fill(dash.Add(from.Add(way.Mul(along))), canvas.Fade(canvas.Coral, alpha))
	}
}
