package cutscene

import (
	"image"
	"image/color"
	"sync"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/internal/shell/canvas"
)

// Dawn is the sky above the clouds, as the night ends.
type Dawn struct {
	// Percent runs from 0 at night to 100, when the sun is up.
	Percent int
	// Sun is the point on the horizon at which the sun rises.
	Sun image.Point
}

// morning is the sky from the top down, once the sun is up.
var morning = sync.OnceValue(func() []color.NRGBA {
	set := art.Shared()
	blue, dusk := set.Ramp("flag"), set.Ramp("air")
	rose := art.Mix(dusk[5], set.Colour("bloom"), 40)
	return []color.NRGBA{art.Mix(blue[0], blue[1], 30), art.Mix(blue[1], dusk[3], 22), art.Mix(blue[1], rose, 60), rose, art.Mix(rose, set.Colour("glow"), 60), art.Mix(set.Colour("glow"), set.Colour("lamp"), 70)}
})

// air returns the colour of the sky, from 0 at the top of the view to 100 at the horizon, where the light comes first.
func (d Dawn) air(down int) color.NRGBA {
	along := func(ramp []color.NRGBA) color.NRGBA {
		at := art.Clamp(down, 0, 99) * (len(ramp) - 1)
		return art.Mix(ramp[at/100], ramp[at/100+1], at%100)
	}
	night, twilight := along(art.SetOf(level.Belfry).Ramp("air")), along(art.Shared().Ramp("air"))
	if d.Percent < 50 {
		return art.Mix(night, twilight, 2*d.Percent)
	}
	return art.Mix(twilight, along(morning()), 2*d.Percent-100)
}

// Draw covers the view.
func (d Dawn) Draw(c canvas.Canvas, tick int) {
	const bands, stars, sunRadius = 20, 70, 17
	c.Fill(layout.Bounds(), d.air(100))
	for i := range bands {
		top := d.Sun.Y * i / bands
		c.Fill(image.Rect(0, top, layout.Width, d.Sun.Y*(i+1)/bands), d.air(i*100/bands))
		c.Stamp(dither(), image.Pt(0, top), d.air((i-1)*100/bands))
	}
	for i := range stars {
		at := image.Pt(art.Hash(i, 0, 1)%layout.Width, art.Hash(i, 0, 2)%d.Sun.Y)
		c.Fill(art.Rect(at.X, at.Y, 1, 1), faint(canvas.Paper, 85-at.Y/2-d.Percent+art.Wave(tick+i*17, 90+i, 15)))
	}
	lamp := art.Shared().Colour("lamp")
	sun := d.Sun.Add(image.Pt(0, 2*sunRadius-d.Percent*d.Percent*(2*sunRadius+7)/10000))
	Glow(c, sun, 118, lamp, d.Percent*40/100)
	Glow(c, sun, 44, canvas.Paper, d.Percent*60/100)
	c.Stamp(disc(2*sunRadius), sun, faint(canvas.Paper, 3*d.Percent-50))

	for i := range 3 { // Wisps, which the sun lights from below.
		at := image.Pt(art.Mod(40+i*137-tick/(14-3*i), cloudPeriod+80)-60, d.Sun.Y*(2+i*5%3*2)/10)
		c.Stamp(wisp(i), at.Add(image.Pt(1, 2)), art.Mix(d.air(75), lamp, d.Percent/2))
		c.Stamp(wisp(i), at, d.air(45+i*5%3*8))
	}
	for i := range 3 { // The banks of cloud, from far to near.
		body := art.Mix(d.air(78-i*12), art.Mix(d.air(0), art.Shared().Ramp("air")[3], d.Percent), 16+i*17)
		lit := art.Mix(body, art.Mix(canvas.Mist, lamp, d.Percent), 18+d.Percent*(6-i)/10)
		for x := -art.Mod(tick*(i+1)/24+i*131, cloudPeriod); x < layout.Width; x += cloudPeriod {
			at := image.Pt(x, d.Sun.Y+i*(9+i*5))
			c.Stamp(cloudBank(i), at, lit)
			c.Stamp(cloudBank(i), at.Add(image.Pt(-1, 2+i/2)), body)
		}
	}
}

// dither is a row of every other pixel, which softens the edge between two bands.
var dither = sync.OnceValue(func() *canvas.Sprite {
	return art.Shade(art.Rect(0, 0, layout.Width, 2), func(x, y int) color.NRGBA { return faint(canvas.Paper, (x+y)%2*100) })
})

const cloudPeriod = 360

// cloudBank is the shape of a bank of cloud with its top near the row 0. The nearer, the larger its billows.
var cloudBank = kept(func(near int) *canvas.Sprite {
	s := image.NewNRGBA(image.Rect(0, -24, cloudPeriod+1, 80))
	spacing := [...]int{9, 15, 24}[near]
	for x := -spacing; x <= cloudPeriod+spacing; x += spacing {
		radius := spacing*2/3 + art.Hash(art.Mod(x, cloudPeriod), near, 0)%(spacing/2)
		y := radius - 4 + art.Noise(x, 60, cloudPeriod, 6+6*near, near)
		art.Disc(s, image.Pt(x, y), radius, canvas.Paper)
		art.Box(s, image.Rect(x-spacing, y+radius/2, x+spacing, s.Rect.Max.Y), canvas.Paper)
	}
	return s
})

// wisp is the shape of a lone cloud.
var wisp = kept(func(salt int) *canvas.Sprite {
	reach := 44 - 9*salt
	s := image.NewNRGBA(image.Rect(-reach-8, -18, reach+8, 3))
	for x := -reach; x <= reach; x += 5 {
		radius := 2 + art.Cos(x*art.Turn/4/reach, reach/9) + art.Hash(x, salt, 0)%3
		art.Disc(s, image.Pt(x, 1-radius), radius, canvas.Paper)
		art.Disc(s, image.Pt(x+2, art.Hash(x, salt, 1)%2-2), 3, canvas.Paper)
	}
	return s
})

// Birds draws the flock that the great bell put up, flying right with its leader at a point.
func Birds(c canvas.Canvas, leader image.Point, tick int) {
	flaps := art.Shared().Frames("great.flight")
	for i := range 7 {
		rank := (i + 1) / 2
		at := leader.Add(image.Pt(-rank*13-i%2*4, rank*(i%2*9-4)+art.Wave(tick+i*9, 60, 1)))
		c.Draw(flaps[(tick/6+i)%len(flaps)], at)
	}
}
