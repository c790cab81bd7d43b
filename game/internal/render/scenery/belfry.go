package scenery

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/internal/shell/canvas"
)

// townPeriod is the width after which the town and its clouds repeat.
const townPeriod = 420

// belfry is a sleeping town under the moon, seen through the tower's arches.
func belfry(c colours) sky {
	base := gradient(c.air, 150)
	stars(base, 220, 150, c.light)
	moon(base, image.Pt(232, 46), c)

	body, lit := art.Mix(c.air[2], c.air[3], 70), c.air[5]
	across := image.Pt(townPeriod, 0)
	return sky{
		base: base,
		layers: []layer{
			{fixed(cloud(96, 4, body, lit, -1)), image.Pt(262, 70), image.Pt(400, 210), 3, 22},
			{fixed(cloudBank(116, art.Mix(c.air[4], c.air[5], 70), art.Mix(lit, c.light, 14))), image.Point{}, across, 4, 8},
			{fixed(town(c, 132, 1, c.far)), image.Point{}, across, 8, 0},
			{fixed(cloud(70, 5, body, c.air[4], -1)), image.Pt(70, 44), image.Pt(330, 170), 12, 45},
			{fixed(town(c, 158, 2, c.mid)), image.Point{}, across, 17, 0},
			{fixed(arcade(c)), image.Pt(-96, -34), image.Pt(arcadeWidth, arcadeHeight), 38, 0},
		},
		motes:     motes{count: 40, colour: c.light, wind: image.Pt(-18, 30), sway: 7, pulse: 30},
		pinnacles: pinnacle(c),
	}
}

func moon(s *canvas.Sprite, centre image.Point, c colours) {
	const radius = 21
	face := art.Mix(c.light, c.air[5], 28)
	sea := art.Mix(face, c.air[5], 20)
	art.Over(s, art.Glow(60, canvas.Fade(canvas.Sky, 44)), centre)
	art.Disc(s, centre, radius, sea)
	art.Disc(s, centre.Add(image.Pt(1, -1)), radius-2, face)
	for _, crater := range []struct{ x, y, radius int }{{-7, -6, 5}, {-2, -9, 3}, {8, 4, 4}, {-5, 9, 3}, {9, -9, 2}, {3, 13, 2}, {-13, 3, 2}} {
		art.Disc(s, centre.Add(image.Pt(crater.x, crater.y)), crater.radius, sea)
	}
}

func cloudBank(top int, body, lit color.NRGBA) *canvas.Sprite {
	const spacing = 14
	s := image.NewNRGBA(image.Rect(0, top-16, townPeriod, layout.Height))
	for x := -spacing; x <= townPeriod+spacing; x += spacing {
		y := top + art.Noise(x, 70, townPeriod, 22, 3)
		art.Disc(s, image.Pt(x, y), 9+art.Hash(art.Mod(x, townPeriod), 0, 0)%7, body)
		art.Box(s, image.Rect(x-spacing/2, y, x+spacing/2, layout.Height), body)
	}
	return rimLit(s, image.Pt(0, -1), lit)
}

// town is a row of gables and steeples whose eaves are near the row eaves.
func town(c colours, eaves, salt int, body color.NRGBA) *canvas.Sprite {
	const plot = 15
	s := image.NewNRGBA(image.Rect(-plot, eaves-72, townPeriod+plot, layout.Height))
	for x := 0; x < townPeriod; x += plot {
		h := art.Hash(x, 0, salt)
		top, half, roof := eaves+h%12, plot/2+1, 8+h/16%4
		if h/256%5 == 0 {
			art.Box(s, image.Rect(x-half, top, x+half, layout.Height), body)
			top, half, roof = top-18-h/16%20, 5, 26
		}
		art.Box(s, image.Rect(x-half, top, x+half, layout.Height), body)
		spire(s, image.Pt(x, top), half+1, roof, body)
		for i := range h / 4096 % 3 {
			art.Box(s, art.Rect(x-2+i*3, top+4+i*h%7, 1, 2), art.Mix(body, c.lamp, 45))
		}
	}
	return misted(s, eaves, c.air[4], 45)
}

// One bay of the tower, in pixels.
const arcadeWidth, arcadeHeight = 272, 300

// pinnacle is the top of one of the arcade's pillars.
func pinnacle(c colours) *canvas.Sprite {
	const half, height = 10, 30
	s := image.NewNRGBA(image.Rect(-half, -height, half, 0))
	spire(s, image.Point{}, half, height, c.near)
	return s
}

// arcade is one bay: an arch between two pillars. It has no horizontal edge, which a
// player could mistake for a floor.
func arcade(c colours) *canvas.Sprite {
	const pier, spring, rib = 8, 116, 3
	const ring, ringY = 19, 36 // tracery between the arch and a pier
	joint, lit := art.Mix(c.near, c.air[0], 45), art.Mix(c.near, c.air[5], 28)
	s := art.Shade(image.Rect(0, 0, arcadeWidth, arcadeHeight), func(x, y int) color.NRGBA {
		in := min(x, arcadeWidth-1-x) // from the middle of the nearer pier
		const radius = arcadeWidth/2 + 30
		dx, dy := in-pier-radius, (y-spring)*8/5
		switch {
		case in < pier && (y%10 == 0 || in == 3 && y/10%2 == 0):
			return joint
		case in < pier, in < pier+3 && y >= spring && y < spring+5:
			return c.near
		case y < spring && !art.Within(dx, dy, radius) && art.Within(dx, dy, radius+2*rib):
			return c.near
		case art.Within(in-pier-ring, y-ringY, ring) && !art.Within(in-pier-ring, y-ringY, ring-rib+1):
			return c.near
		}
		return art.Clear
	})
	for y := range arcadeHeight {
		for x := range arcadeWidth - 1 {
			if s.NRGBAAt(x, y).A > 0 && s.NRGBAAt(x+1, y).A == 0 {
				s.SetNRGBA(x, y, lit)
			}
		}
	}
	return s
}
