package sky

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/render/paint"
	"example.com/oncemore/internal/canvas"
)

// gardenPeriod is the width after which the garden's horizons repeat.
const gardenPeriod = 480

// garden is ruins among trees, under a setting sun.
func garden(c colours) backdrop {
	base := gradient(c.air, 116)
	stars(base, 60, 60, canvas.Paper)
	sun := image.Pt(222, 88)
	paint.Over(base, paint.Glow(58, canvas.Fade(c.light, 70)), sun)
	paint.Disc(base, sun, 19, paint.Mix(c.light, c.air[5], 25))

	high, low := paint.Mix(c.air[3], c.air[4], 15), paint.Mix(c.air[4], c.air[5], 35)
	across := image.Pt(gardenPeriod, 0)
	return backdrop{
		base: base,
		layers: []layer{
			{fixed(cloud(70, 1, low, paint.Mix(low, c.air[5], 70), 1)), image.Pt(256, 90), image.Pt(290, 0), 2, 12},
			{fixed(cloud(110, 2, high, paint.Mix(high, c.air[4], 60), 2)), image.Pt(130, 54), image.Pt(410, 230), 4, 25},
			{fixed(mountains(c)), image.Point{}, across, 6, 0},
			{fixed(cloud(56, 3, c.air[2], c.air[3], 1)), image.Pt(270, 28), image.Pt(350, 0), 9, 40},
			{fixed(aqueduct(c)), image.Point{}, across, 15, 0},
			{fixed(wood(118, 1, paint.Mix(c.mid, c.near, 55), c.mid)), image.Point{}, across, 24, 0},
			{fixed(wood(140, 2, c.near, paint.Mix(c.mid, c.near, 50))), image.Point{}, across, 36, 0},
		},
		motes: motes{count: 20, colour: c.lamp, wind: image.Pt(6, -4), sway: 12, pulse: 105, halo: true},
	}
}

func mountains(c colours) *canvas.Sprite {
	s := image.NewNRGBA(image.Rect(0, 70, gardenPeriod, canvas.Height))
	for i, tone := range []color.NRGBA{paint.Mix(c.far, c.air[4], 65), c.far} {
		for x := range gardenPeriod {
			top := 76 + 16*i + paint.Noise(x, 40, gardenPeriod, 30-6*i, 7+i) + paint.Noise(x, 10, gardenPeriod, 5, i)
			paint.Box(s, image.Rect(x, top, x+1, canvas.Height), tone)
		}
	}
	return misted(s, 108, c.air[4], 70)
}

// aqueduct is two broken runs of arches, and a tower whose clock has stopped.
func aqueduct(c colours) *canvas.Sprite {
	const deck, bay = 98, 26
	s := image.NewNRGBA(image.Rect(0, 40, gardenPeriod, canvas.Height))
	for _, run := range []struct{ from, bays int }{{4, 6}, {300, 4}} {
		end := run.from + run.bays*bay + 6
		for x := run.from; x < end; x++ {
			broken := max(0, 14-min(x-run.from, end-x))/3*4 + paint.Hash(x/5, 0, 1)%5/3*2
			paint.Box(s, image.Rect(x, deck+broken, x+1, canvas.Height), c.mid)
		}
		for x := run.from + 6; x < end-bay/2; x += bay {
			arch(s, paint.Rect(x, deck+10, bay-8, canvas.Height), paint.Clear)
			for strand := range 3 {
				h := paint.Hash(x, strand, 2)
				paint.Box(s, paint.Rect(x+2+h%14, deck+10, 1, 5+h/16%12), c.mid)
			}
		}
	}
	paint.Box(s, image.Rect(62, 66, 86, deck+9), c.mid)
	paint.Box(s, image.Rect(60, 64, 88, 67), c.mid)
	spire(s, image.Pt(74, 64), 12, 22, c.mid)
	paint.Disc(s, image.Pt(85, 56), 7, paint.Clear)
	for _, column := range []image.Point{{204, 112}, {220, 104}, {236, 104}, {446, 110}} {
		paint.Box(s, paint.Rect(column.X, column.Y, 5, canvas.Height), c.mid)
		paint.Box(s, paint.Rect(column.X-1, column.Y, 7, 2), c.mid)
	}
	paint.Box(s, paint.Rect(216, 100, 27, 4), c.mid)
	s = rimLit(s, image.Pt(1, -1), paint.Mix(c.mid, c.air[4], 45))
	dial(s, image.Pt(74, 79), 8, paint.Mix(c.mid, c.air[4], 55), c.mid)
	return misted(s, 116, c.far, 70)
}

// wood is a line of round trees and cypresses, with their tops near the given row.
func wood(top, salt int, body, lit color.NRGBA) *canvas.Sprite {
	const overhang, spacing = 24, 8
	s := image.NewNRGBA(image.Rect(-overhang, top-28, gardenPeriod+overhang, canvas.Height))
	for x := -2 * overhang; x < gardenPeriod+2*overhang; x += spacing {
		h := paint.Hash(paint.Mod(x, gardenPeriod), 0, salt)
		y := top + 6 + paint.Noise(x, 48, gardenPeriod, 26, salt) + h%5
		paint.Disc(s, image.Pt(x, y), 6+h/8%5, body)
		paint.Disc(s, image.Pt(x+h/64%7-3, y-6-h/8%5), 2+h/512%3, body)
		paint.Box(s, image.Rect(x-spacing/2, y, x+spacing/2, canvas.Height), body)
		if h%11 == 0 {
			for up := 0; up < 30; up += 2 {
				paint.Disc(s, image.Pt(x+paint.Hash(up, h, 0)%2, y-up), 1+paint.Cos(up*paint.Turn/120, 4), body)
			}
		}
	}
	// The overhang is painted only so that the light is right at the seam.
	return rimLit(s, image.Pt(1, -2), lit).SubImage(image.Rect(0, s.Rect.Min.Y, gardenPeriod, canvas.Height)).(*canvas.Sprite)
}
