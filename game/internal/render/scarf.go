package render

import (
	"image"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
)

// The scarf is long while the dash is ready and short once it is spent, so that a
// player can tell which without seeing colour.
const (
	longScarf, shortScarf = 11, 5 // links
	linkReach             = subPixels * 3 / 2
)

// scarf holds each link's displacement by the hero's movement, in sub-pixels. With
// none, the scarf blows in a steady breeze.
type scarf [longScarf]image.Point

// swing passes a movement down the scarf, one link a tick.
func (s *scarf) swing(moved image.Point) {
	for i := len(s) - 1; i > 0; i-- {
		s[i] = s[i].Add(s[i-1].Mul(3)).Div(4)
	}
	s[0] = s[0].Add(moved.Mul(-subPixels * 2 / 3)).Div(2)
}

func (s *scarf) draw(vp viewport, f world.Figure, neck image.Point, back int) {
	links, colour, shade := shortScarf, canvas.Haze, canvas.Dusk
	if f.CanDash {
		links, colour, shade = longScarf, canvas.Mint, particleArt().darkMint
	}
	period := 22 // ticks of a flutter
	if f.Pose == world.Idle {
		period = 64
	}
	var knots [longScarf]image.Rectangle
	at := neck.Mul(subPixels).Add(image.Pt(-subPixels/2, -subPixels/2))
	for i := range links {
		breeze := image.Pt(back*subPixels, art.Wave(i*period/9-vp.tick, period, subPixels*(3+i)/14)-subPixels*(longScarf-2*i)/24)
		link := breeze.Add(s[i])
		at = at.Add(link.Mul(linkReach).Div(max(linkReach, art.Abs(link.X), art.Abs(link.Y))))
		knots[i] = art.Rect(art.Div(at.X, subPixels), art.Div(at.Y, subPixels), 2, 2)
	}
	for _, r := range knots[:links] {
		vp.fill(r.Add(image.Pt(0, 1)), canvas.Ink)
	}
	for _, r := range knots[:links] {
		vp.fill(r, shade)
	}
	for _, r := range knots[:links] {
		r.Max.Y--
		vp.fill(r, colour)
	}
}
