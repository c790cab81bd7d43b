package scenery

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/internal/shell/canvas"
)

const (
	loftPeriod = 440 // the width after which the loft repeats
	loftTop    = -90 // its roof starts above the view, since it sinks as the camera climbs
	// The middle of the tower's clock, and its size.
	clockX, clockY, clockRadius = 172, 62, 45
)

// attic is the loft behind the tower's clock, where the morning shines in on old toys. glass is the clock's panes.
func attic(c colours, glass []color.NRGBA) sky {
	across, clock := image.Pt(loftPeriod, 0), image.Pt(clockX, clockY)
	rim := art.Mix(c.mid, c.light, 24)
	return sky{
		base: gradient(c.air, 150),
		layers: []layer{
			{fixed(gable(c)), image.Point{}, across, 6, 0},
			{fixed(clockFace(c, glass)), clock, across, 6, 0},
			{fixed(lumber(c)), image.Point{}, across, 9, 0},
			{fixed(sunbeams(c)), clock, across, 6, 0},
			{fixed(truss(c, 150, 7, c.mid)), image.Pt(clockX, -24), across, 14, 0},
			{rocking(rockingHorse(c.mid), rim), image.Pt(252, 142), across, 18, 0},
			{fixed(oldToys(c, rim)), image.Point{}, across, 18, 0},
			{swinging(paperMoon(c)), image.Pt(92, -14), across, 24, 0},
			{fixed(spilledToys(c)), image.Point{}, across, 26, 0},
			{fixed(nearRafters(c)), image.Pt(clockX, -62), across, 28, 0},
		},
		motes: motes{count: 36, colour: c.light, wind: image.Pt(-3, 2), sway: 14, pulse: 95, halo: true},
	}
}

// gable is the far wall: upright boards, with daylight in a few of their cracks.
func gable(c colours) *canvas.Sprite {
	const board = 11
	s := art.Shade(image.Rect(0, loftTop, loftPeriod, layout.Height), func(x, y int) color.NRGBA {
		h := art.Hash(x/board, 0, 1)
		switch {
		case x%board == 0 && h%4 == 0 && art.Abs(y-h/4%110) < 4+h/512%12:
			return canvas.Fade(c.light, 44)
		case x%board == 0:
			return canvas.Fade(c.near, 70)
		case art.Hash(x, art.Div(y+x*7, 14), 2)%11 == 0: // The grain.
			return canvas.Fade(c.near, 30)
		}
		return canvas.Fade(c.near, uint8(h%3*9))
	})
	art.Over(s, art.Glow(96, canvas.Fade(c.light, 44)), image.Pt(clockX, clockY))
	return s
}

// clockFace is the clock from behind: panes of frosted glass in an iron frame, with the shadows of its hands.
func clockFace(c colours, glass []color.NRGBA) *canvas.Sprite {
	const hours, outer, inner, frame = 12, clockRadius - 4, clockRadius - 16, 5
	iron := art.Mix(c.far, glass[2], 35)
	s := art.Shade(art.Square(clockRadius+frame), func(x, y int) color.NRGBA {
		ring := func(radius, thickness int) bool {
			return art.Within(x, y, radius) && !art.Within(x, y, radius-thickness)
		}
		switch {
		case !art.Within(x, y, clockRadius+frame):
			return art.Clear
		case ring(clockRadius+1, 1):
			return art.Mix(c.mid, c.light, 26)
		case !art.Within(x, y, clockRadius):
			return c.mid
		case ring(outer, 1), ring(inner, 2):
			return iron
		}
		pane := art.Angle(2*x+1, 2*y+1) * hours / art.Turn
		dawn := art.Clamp((y+x/3+clockRadius+(x+y)&1*2)/9*11, 0, 100)
		return art.Mix(art.Mix(glass[2], glass[3], dawn), c.light, art.Hash(pane, 0, 3)%3*3)
	})
	for hour := range hours {
		angle := hour * art.Turn / hours
		art.Line(art.Polar(angle, 6), art.Polar(angle, inner), 1, func(p image.Point) { art.Dot(s, p.X, p.Y, canvas.Fade(iron, 90)) })
		strokes := 1 + hour%3
		for i := range strokes { // A Roman numeral.
			at := angle + (2*i+1-strokes)*art.Turn/100
			art.Line(art.Polar(at, inner+2), art.Polar(at, outer-3), 1, func(p image.Point) { art.Box(s, art.Rect(p.X, p.Y, 1, 1), iron) })
		}
	}
	// It is ten past seven, the wrong way round.
	stroke(s, iron, 2, image.Point{}, art.Polar(art.Turn*7/12, 34))
	stroke(s, iron, 2, image.Point{}, art.Polar(art.Turn*11/72, 21))
	art.Disc(s, image.Point{}, 6, iron)
	art.Over(s, art.Ring(3, 1, glass[2]), image.Point{})
	return s
}

// sunbeams is the light that falls from the clock, parted by its frame. It is anchored at the clock's middle.
func sunbeams(c colours) *canvas.Sprite {
	const length = layout.Height - clockY
	return art.Shade(image.Rect(-3*clockRadius-length/2, 0, clockRadius, length), func(x, y int) color.NRGBA {
		across := (x + y*3/4) * length / (length + y/2) // The beams spread as they fall.
		if art.Abs(across) >= clockRadius || art.Mod(across+3, 22) < 5 || art.Within(x, y, clockRadius) {
			return art.Clear
		}
		return canvas.Fade(c.light, uint8((length+30-y+(x+y)&1*4)/18*4))
	})
}

// truss is a pair of rafters that meet at its anchor, each on a post with a brace. It has no horizontal beam, which a
// player could mistake for a floor.
func truss(c colours, reach, thickness int, body color.NRGBA) *canvas.Sprite {
	const brace = 34
	s := image.NewNRGBA(image.Rect(-loftPeriod/2, -thickness, loftPeriod/2, layout.Height-loftTop))
	rafter := func(x int) image.Point { return image.Pt(x, art.Abs(x)*5/9) }
	for _, side := range [...]int{-1, 1} {
		post := rafter(side * reach)
		stroke(s, body, thickness/2+1, image.Point{}, rafter(side*loftPeriod/2))
		stroke(s, body, thickness/2+1, post, image.Pt(post.X, s.Rect.Max.Y))
		stroke(s, body, thickness/3, post.Add(image.Pt(0, brace)), rafter(side*(reach-brace)))
	}
	return rimLit(s, image.Pt(0, 1), art.Mix(body, c.light, 16))
}

// nearRafters is the nearest truss, hung with cobwebs.
func nearRafters(c colours) *canvas.Sprite {
	const reach, span = 206, 112
	s := truss(c, reach, 13, c.near)
	silk := canvas.Fade(c.light, 30)
	for _, side := range [...]int{-1, 1} {
		cobweb(s, image.Pt(side*span, span*5/9+6), silk)
	}
	return s
}

// cobweb paints a fan of threads that hangs from corner, behind what s already has.
func cobweb(s *canvas.Sprite, corner image.Point, silk color.NRGBA) {
	const spokes, step, radius = 6, art.Turn / 14, 27
	dot := func(p image.Point) {
		p = p.Add(corner)
		if s.NRGBAAt(p.X, p.Y).A == 0 {
			s.SetNRGBA(p.X, p.Y, silk)
		}
	}
	for i := range spokes {
		angle := art.Turn/4 + (2*i+1-spokes)*step/2
		art.Line(image.Point{}, art.Polar(angle, radius), 1, dot)
		for out := 9; i > 0 && out < radius; out += 7 {
			sag := art.Polar(angle-step/2, out-2)
			art.Line(art.Polar(angle-step, out), sag, 1, dot)
			art.Line(sag, art.Polar(angle, out), 1, dot)
		}
	}
}

// lumber is furniture under dust sheets, along the far wall.
func lumber(c colours) *canvas.Sprite {
	s := image.NewNRGBA(image.Rect(0, 60, loftPeriod, layout.Height))
	for i, heap := range []struct{ x, top, half int }{{30, 92, 12}, {66, 112, 17}, {128, 120, 12}, {206, 124, 16}, {292, 98, 9}, {330, 114, 18}, {396, 104, 14}} {
		for y := heap.top; y < layout.Height; y++ {
			down := y - heap.top
			half := heap.half*min(down+3, 8)/8 + down/5
			for x := -half; x < half; x++ {
				tone := c.far
				if fold := (x + half) * 14 / half; down > 6+art.Hash(fold, i, 4)%14 && fold%5 == 3 {
					tone = art.Mix(c.far, c.mid, 45)
				}
				s.SetNRGBA(art.Mod(heap.x+x, loftPeriod), y+art.Abs(x-heap.half/3)/6, tone)
			}
		}
	}
	return misted(rimLit(s, image.Pt(1, -1), art.Mix(c.far, c.light, 14)), 110, c.air[4], 60)
}
