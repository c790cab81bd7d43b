package scenery

import (
	"image"
	"image/color"
	"sync"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/internal/shell/canvas"
)

// DrawTowerSky covers the view with what lies behind the whole tower: a night that has stopped with the clock, or the dawn.
func DrawTowerSky(c canvas.Canvas, dawn bool, tick int) {
	s := towerNight
	if dawn {
		s = towerDawn
	}
	s().draw(c, image.Point{}, tick, NoSummit)
}

// towerHorizon is the row at which the tower's sky has its last colour.
const towerHorizon = 112

var towerNight = sync.OnceValue(func() *sky {
	evening, night := art.SetOf(level.Garden), art.SetOf(level.Belfry)
	var air []color.NRGBA
	for i, c := range evening.Ramp("air") {
		air = append(air, art.Mix(c, night.Ramp("air")[i], 72-4*i))
	}
	light, moon := night.Colour("light"), image.Pt(272, 22)
	base := gradient(air, towerHorizon)
	stars(base, 130, 100, canvas.Paper)
	art.Over(base, art.Glow(40, canvas.Fade(light, 44)), moon)
	art.Disc(base, moon, 13, light)
	for _, crater := range []struct{ x, y, radius int }{{-5, -4, 3}, {4, 4, 4}, {5, -6, 2}, {-5, 6, 2}} {
		art.Disc(base, moon.Add(image.Pt(crater.x, crater.y)), crater.radius, art.Mix(light, air[4], 18))
	}
	c := colours{air: air, far: art.Mix(air[3], air[2], 40), mid: art.Mix(air[2], air[1], 40), near: air[0]}
	s := towerSky(base, c, air[3], air[4])
	s.motes = motes{count: 10, colour: evening.Colour("lamp"), wind: image.Pt(6, -4), sway: 12, pulse: 105, halo: true}
	return s
})

var towerDawn = sync.OnceValue(func() *sky {
	set := art.SetOf(level.Garden)
	blue, lilac, rose, light := set.Ramp("flag"), set.Ramp("lilac")[1], set.Ramp("air")[5], set.Colour("light")
	air := []color.NRGBA{
		art.Mix(blue[0], blue[1], 55), art.Mix(blue[1], lilac, 25), art.Mix(blue[1], lilac, 75),
		art.Mix(lilac, rose, 65), art.Mix(rose, light, 55), set.Ramp("brass")[3],
	}
	base, sun := gradient(air, towerHorizon), image.Pt(146, 82)
	const rays = 14
	art.Over(base, art.Shade(layout.Bounds(), func(x, y int) color.NRGBA {
		return canvas.Fade(light, uint8(art.Angle(x-sun.X, y-sun.Y)*2*rays/art.Turn%2*(8+y/5)))
	}), image.Point{})
	art.Over(base, art.Glow(64, canvas.Fade(air[5], 150)), sun)
	art.Disc(base, sun, 16, canvas.Paper)
	layers := set.Ramp("layer")
	c := colours{air: air, far: art.Mix(layers[0], lilac, 45), mid: art.Mix(layers[1], blue[1], 30), near: art.Mix(layers[2], blue[0], 50)}
	s, birds := towerSky(base, c, art.Mix(air[3], light, 45), canvas.Paper), set.Frames("tower.birds")
	flap := func(tick int) *canvas.Sprite { return birds[art.Mod(tick/14, len(birds))] }
	s.layers = append(s.layers, layer{flap, image.Pt(274, 18), image.Pt(520, 0), 0, 170})
	return s
})

// towerSky puts clouds in the given colours, and the garden's horizons, in front of base.
func towerSky(base *canvas.Sprite, c colours, cloudBody, cloudEdge color.NRGBA) *sky {
	land := mountains(c)
	art.Over(land, wood(104, 1, c.mid, art.Mix(c.mid, c.far, 60)), image.Point{})
	art.Over(land, wood(118, 2, art.Mix(c.near, c.mid, 45), c.mid), image.Point{})
	return &sky{
		base: base,
		layers: []layer{
			{fixed(cloud(64, 1, cloudBody, cloudEdge, 1)), image.Pt(306, 35), image.Pt(430, 0), 0, 14},
			{fixed(cloud(96, 2, cloudBody, cloudEdge, 1)), image.Pt(70, 50), image.Pt(470, 0), 0, 24},
			{fixed(cloud(44, 3, cloudBody, cloudEdge, 1)), image.Pt(150, 20), image.Pt(390, 0), 0, 36},
			{fixed(land), image.Point{}, image.Pt(gardenPeriod, 0), 0, 0},
		},
	}
}
