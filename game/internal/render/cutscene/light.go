package cutscene

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

// halo is a pool of light to stamp with, by its radius.
var halo = kept(func(radius int) *canvas.Sprite { return art.Glow(radius, canvas.Paper) })

// Glow draws a pool of light, with a strength in percent. Each radius is a sprite, so keep to a few.
func Glow(c canvas.Canvas, at image.Point, radius int, colour color.NRGBA, strength int) {
	if strength > 0 {
		c.Stamp(halo(radius), at, faint(colour, strength))
	}
}

// Spark draws the clock's last light, which twinkles.
func Spark(c canvas.Canvas, at image.Point, tick int) {
	frames := art.Shared().Frames("story.spark")
	Glow(c, at, 22, canvas.Brass, 55+art.Wave(tick, 12, 10))
	c.Draw(frames[art.Mod(tick/4, len(frames))], at)
}

// Twinkle draws a small star that shrinks away, as its age goes from 0 to 100.
func Twinkle(c canvas.Canvas, at image.Point, colour color.NRGBA, age int) {
	if frames := art.Shared().Frames("spark"); age >= 0 && age < 100 {
		c.Stamp(frames[age*len(frames)/100], at, colour)
	}
}

// Burst draws stars that fly out to reach and sink, from a moment that was so many ticks ago.
func Burst(c canvas.Canvas, from image.Point, colour color.NRGBA, reach, ticks int) {
	const life = 26
	if ticks < 0 || ticks >= life {
		return
	}
	count, age := 4+reach/5, ticks*100/life
	for i := range count {
		h := art.Hash(i, reach, from.X)
		far := reach * (60 + h%40) * (10000 - (100-age)*(100-age)) / 1000000
		at := from.Add(art.Polar((i*8+h/64%6)*art.Turn/8/count, far))
		Twinkle(c, at.Add(image.Pt(0, age*age/1500)), colour, age+h/512%30)
	}
}

// Dust draws a puff that rolls to the left from a point on the ground, from a moment that was so many ticks ago.
func Dust(c canvas.Canvas, from image.Point, ticks int) {
	const life, puffs = 24, 5
	for i := range puffs {
		if size := (life - ticks) * (12 - i) / life; ticks >= 0 && size > 0 {
			far := ticks * (2*life - ticks) * (8 + 9*i) / (life * life)
			c.Stamp(disc(size), from.Sub(image.Pt(far, 3+far*(i%3)/6)), art.Mix(canvas.Mist, canvas.Paper, i%2*60))
		}
	}
}

// Unveil lays a colour over all but a circle, whose edge is soft. Its opacity is in percent.
func Unveil(c canvas.Canvas, middle image.Point, radius int, colour color.NRGBA, percent int) {
	const beyond, steps, step = 260, 3, 12 // pixels: past every corner of the view, and the width of a ring of the edge
	for i := range steps {
		Ripple(c, middle, radius+(i+1)*step, step, colour, percent*(i+1)/(steps+1))
	}
	Ripple(c, middle, beyond, max(0, beyond-radius-steps*step), colour, percent)
}

// Ripple draws a ring of sound or of light, with a strength in percent.
func Ripple(c canvas.Canvas, middle image.Point, radius, thickness int, colour color.NRGBA, strength int) {
	if strength > 0 && thickness > 0 {
		art.DrawRing(c, middle, radius, thickness, faint(colour, strength))
	}
}
