package scenery

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/internal/shell/canvas"
)

// gradient fills the view with bands of colour, from the ramp's first at the top to
// its last at the row bottom. Neighbouring bands are dithered over two rows.
func gradient(ramp []color.NRGBA, bottom int) *canvas.Sprite {
	const split = 3 // bands for each colour of the ramp
	last := (len(ramp) - 1) * split
	bands := make([]color.NRGBA, last+1)
	for i := range bands {
		bands[i] = art.Mix(ramp[i/split], ramp[(i+split-1)/split], i%split*100/split)
	}
	return art.Shade(layout.Bounds(), func(x, y int) color.NRGBA {
		return bands[min(last, (y+(x+y)%2*2)*last/bottom)]
	})
}

// stars scatters stars that fade towards the row bottom.
func stars(s *canvas.Sprite, count, bottom int, c color.NRGBA) {
	for i := range count {
		x, y := art.Hash(i, 0, 1)%layout.Width, art.Hash(i, 0, 2)%bottom
		alpha := uint8((60 + art.Hash(i, 0, 3)%140) * (bottom - y) / bottom)
		art.Dot(s, x, y, canvas.Fade(c, alpha))
		if i%14 == 0 {
			for _, d := range [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {}} {
				art.Dot(s, x+d.X, y+d.Y, canvas.Fade(c, alpha/2))
			}
		}
	}
}

// cloud returns a long cloud that is lit along one edge: from below if shine is
// positive, and otherwise from above. Its underside is uneven, or it would look like a
// ledge.
func cloud(width, salt int, body, lit color.NRGBA, shine int) *canvas.Sprite {
	shape := image.NewNRGBA(image.Rect(-width/2-16, -24, width/2+16, 12))
	for x := 0; x <= width; x += 6 {
		h, swell := art.Hash(x, 0, salt), art.Sin(x*art.Turn/2/width, width/18)
		radius := 2 + swell + h%3
		art.Disc(shape, image.Pt(x-width/2, 1-radius+h/4%3), radius, body)
		for along := range 12 { // A wisp.
			art.Disc(shape, image.Pt(x-width/2+along-h/16%12, swell*(h/256%4)/3-1), 2, body)
		}
	}
	return rimLit(shape, image.Pt(shine, shine), lit)
}

// rimLit returns shape with c along the edges that face the light.
func rimLit(shape *canvas.Sprite, light image.Point, c color.NRGBA) *canvas.Sprite {
	return art.Shade(shape.Rect, func(x, y int) color.NRGBA {
		own := shape.NRGBAAt(x, y)
		if own.A > 0 && shape.NRGBAAt(x+light.X, y+light.Y).A == 0 {
			return c
		}
		return own
	})
}

// misted fades the pixels of s towards c in bands, from the row top down.
func misted(s *canvas.Sprite, top int, c color.NRGBA, percent int) *canvas.Sprite {
	const band = 6
	return art.Shade(s.Rect, func(x, y int) color.NRGBA {
		own := s.NRGBAAt(x, y)
		if own.A == 0 || y < top {
			return own
		}
		return art.Mix(own, c, (y+(x+y)%2-top)/band*band*percent/(s.Rect.Max.Y-top))
	})
}

// arch fills r with c, but with a round top.
func arch(s *canvas.Sprite, r image.Rectangle, c color.NRGBA) {
	radius := r.Dx() / 2
	art.Disc(s, r.Min.Add(image.Pt(radius, radius)), radius, c)
	r.Min.Y += radius
	art.Box(s, r, c)
}

// spire paints a pointed roof that stands on foot.
func spire(s *canvas.Sprite, foot image.Point, half, height int, c color.NRGBA) {
	for up := range height {
		reach := half * (height - up) * (2*height - up) / (2 * height * height)
		art.Box(s, image.Rect(foot.X-reach-1, foot.Y-up-1, foot.X+reach, foot.Y-up), c)
	}
}

// dial paints a clock face.
func dial(s *canvas.Sprite, centre image.Point, radius int, face, marks color.NRGBA) {
	const hours = 12
	art.Disc(s, centre, radius, face)
	towards := func(hour, length int) image.Point {
		angle := hour * art.Turn / hours
		return centre.Add(image.Pt(art.Sin(angle, length), -art.Cos(angle, length)))
	}
	mark := func(p image.Point) { s.SetNRGBA(p.X, p.Y, marks) }
	for hour := range hours {
		art.Line(towards(hour, radius-2), towards(hour, radius-2-radius/10), 1, mark)
	}
	art.Line(centre, towards(0, radius*2/3), 1, mark)
	art.Line(centre, towards(8, radius/2), 1, mark)
}

// stroke paints a line through some points with a round brush.
func stroke(s *canvas.Sprite, c color.NRGBA, radius int, points ...image.Point) {
	for i := 1; i < len(points); i++ {
		art.Line(points[i-1], points[i], 1, func(p image.Point) { art.Disc(s, p, radius, c) })
	}
}
