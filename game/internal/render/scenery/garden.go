package scenery

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/internal/shell/canvas"
)

// gardenPeriod is the width after which the garden's horizons repeat.
const gardenPeriod = 480

// garden is ruins among trees, under a setting sun.
func garden(c colours) sky {
	base := gradient(c.air, 116)
	stars(base, 60, 60, canvas.Paper)
	sun := image.Pt(222, 88)
	art.Over(base, art.Glow(58, canvas.Fade(c.light, 70)), sun)
	art.Disc(base, sun, 19, art.Mix(c.light, c.air[5], 25))

	high, low := art.Mix(c.air[3], c.air[4], 15), art.Mix(c.air[4], c.air[5], 35)
	across := image.Pt(gardenPeriod, 0)
	return sky{
		base: base,
		layers: []layer{
			{fixed(cloud(70, 1, low, art.Mix(low, c.air[5], 70), 1)), image.Pt(256, 90), image.Pt(290, 0), 2, 12},
			{fixed(cloud(110, 2, high, art.Mix(high, c.air[4], 60), 2)), image.Pt(130, 54), image.Pt(410, 230), 4, 25},
			{fixed(mountains(c)), image.Point{}, across, 6, 0},
			{fixed(cloud(56, 3, c.air[2], c.air[3], 1)), image.Pt(270, 28), image.Pt(350, 0), 9, 40},
			{fixed(aqueduct(c)), image.Point{}, across, 15, 0},
			{fixed(wood(118, 1, art.Mix(c.mid, c.near, 55), c.mid)), image.Point{}, across, 24, 0},
			{fixed(wood(140, 2, c.near, art.Mix(c.mid, c.near, 50))), image.Point{}, across, 36, 0},
		},
		motes: motes{count: 20, colour: c.lamp, wind: image.Pt(6, -4), sway: 12, pulse: 105, halo: true},
	}
}

func mountains(c colours) *canvas.Sprite {
	s := image.NewNRGBA(image.Rect(0, 70, gardenPeriod, layout.Height))
	for i, tone := range []color.NRGBA{art.Mix(c.far, c.air[4], 65), c.far} {
		for x := range gardenPeriod {
			top := 76 + 16*i + art.Noise(x, 40, gardenPeriod, 30-6*i, 7+i) + art.Noise(x, 10, gardenPeriod, 5, i)
			art.Box(s, image.Rect(x, top, x+1, layout.Height), tone)
		}
	}
	return misted(s, 108, c.air[4], 70)
}

// aqueduct is two broken runs of arches, and a tower whose clock has stopped.
func aqueduct(c colours) *canvas.Sprite {
	const deck, bay = 98, 26
	s := image.NewNRGBA(image.Rect(0, 40, gardenPeriod, layout.Height))
	for _, run := range []struct{ from, bays int }{{4, 6}, {300, 4}} {
		end := run.from + run.bays*bay + 6
		for x := run.from; x < end; x++ {
			broken := max(0, 14-min(x-run.from, end-x))/3*4 + art.Hash(x/5, 0, 1)%5/3*2
			art.Box(s, image.Rect(x, deck+broken, x+1, layout.Height), c.mid)
		}
		for x := run.from + 6; x < end-bay/2; x += bay {
			arch(s, art.Rect(x, deck+10, bay-8, layout.Height), art.Clear)
			for strand := range 3 {
				h := art.Hash(x, strand, 2)
				art.Box(s, art.Rect(x+2+h%14, deck+10, 1, 5+h/16%12), c.mid)
			}
		}
	}
	art.Box(s, image.Rect(62, 66, 86, deck+9), c.mid)
	art.Box(s, image.Rect(60, 64, 88, 67), c.mid)
	spire(s, image.Pt(74, 64), 12, 22, c.mid)
	art.Disc(s, image.Pt(85, 56), 7, art.Clear)
	for _, column := range []image.Point{{204, 112}, {220, 104}, {236, 104}, {446, 110}} {
		art.Box(s, art.Rect(column.X, column.Y, 5, layout.Height), c.mid)
		art.Box(s, art.Rect(column.X-1, column.Y, 7, 2), c.mid)
	}
	art.Box(s, art.Rect(216, 100, 27, 4), c.mid)
	s = rimLit(s, image.Pt(1, -1), art.Mix(c.mid, c.air[4], 45))
	dial(s, image.Pt(74, 79), 8, art.Mix(c.mid, c.air[4], 55), c.mid)
	return misted(s, 116, c.far, 70)
}

// wood is a line of round trees and cypresses, with their tops near the given row.
func wood(top, salt int, body, lit color.NRGBA) *canvas.Sprite {
	const overhang, spacing = 24, 8
	s := image.NewNRGBA(image.Rect(-overhang, top-28, gardenPeriod+overhang, layout.Height))
	for x := -2 * overhang; x < gardenPeriod+2*overhang; x += spacing {
		h := art.Hash(art.Mod(x, gardenPeriod), 0, salt)
		y := top + 6 + art.Noise(x, 48, gardenPeriod, 26, salt) + h%5
		art.Disc(s, image.Pt(x, y), 6+h/8%5, body)
		art.Disc(s, image.Pt(x+h/64%7-3, y-6-h/8%5), 2+h/512%3, body)
		art.Box(s, image.Rect(x-spacing/2, y, x+spacing/2, layout.Height), body)
		if h%11 == 0 {
			for up := 0; up < 30; up += 2 {
				art.Disc(s, image.Pt(x+art.Hash(up, h, 0)%2, y-up), 1+art.Cos(up*art.Turn/120, 4), body)
			}
		}
	}
	// The overhang is painted only so that the light is right at the seam.
	return rimLit(s, image.Pt(1, -2), lit).SubImage(image.Rect(0, s.Rect.Min.Y, gardenPeriod, layout.Height)).(*canvas.Sprite)
}
