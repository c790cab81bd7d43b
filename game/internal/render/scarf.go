package render

import (
	"image"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/render/paint"
	"example.com/oncemore/game/internal/world"
)

// The scarf is long while the dash is ready and a stub once it is spent, so that
// it does not rely on colour.
const (
	longScarf, shortScarf = 11, 5 // links
	linkReach             = fine * 3 / 2
)

// scarf is how each link has been swept aside by the hero's movement, in
// sub-pixels. The zero scarf blows in a steady breeze.
type scarf [longScarf]image.Point

// swing passes a movement down the scarf, one link a tick.
func (s *scarf) swing(moved image.Point) {
	for i := len(s) - 1; i > 0; i-- {
		s[i] = s[i].Add(s[i-1].Mul(3)).Div(4)
	}
	s[0] = s[0].Add(moved.Mul(-fine * 2 / 3)).Div(2)
}

func (s *scarf) draw(p picture, f world.Figure, neck image.Point, back int) {
	links, colour, shade := shortScarf, canvas.Haze, canvas.Dusk
	if f.CanDash {
		links, colour, shade = longScarf, canvas.Mint, particleArt().darkMint
	}
	period := 22 // ticks of a flutter
	if f.Pose == world.Idle {
		period = 64
	}
	var knots [longScarf]image.Rectangle
	at := neck.Mul(fine).Add(image.Pt(-fine/2, -fine/2))
	for i := range links {
		breeze := image.Pt(back*fine, paint.Wave(i*period/9-p.tick, period, fine*(3+i)/14)-fine*(longScarf-2*i)/24)
		link := breeze.Add(s[i])
		at = at.Add(link.Mul(linkReach).Div(max(linkReach, paint.Abs(link.X), paint.Abs(link.Y))))
		knots[i] = paint.Rect(paint.Div(at.X, fine), paint.Div(at.Y, fine), 2, 2)
	}
	for _, r := range knots[:links] {
		p.fill(r.Add(image.Pt(0, 1)), canvas.Ink)
	}
	for _, r := range knots[:links] {
		p.fill(r, shade)
	}
	for _, r := range knots[:links] {
		r.Max.Y--
		p.fill(r, colour)
	}
}
