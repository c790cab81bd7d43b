package scenery

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/internal/shell/canvas"
)

// This file paints the great toys in the attic's backdrop. Each is anchored at the middle of its foot.

// mobileBar is how far below its anchor the mobile's bar hangs.
const mobileBar = 46

// oldToys is a heap of small things, on which the great toys sit.
func oldToys(c colours, rim color.NRGBA) *canvas.Sprite {
	const heapTop = 140
	s := image.NewNRGBA(image.Rect(0, 50, loftPeriod, layout.Height))
	art.Over(s, bear(c), image.Pt(70, heapTop+2))
	art.Over(s, art.Tilt(tinToy(c), 2), image.Pt(366, heapTop+4))
	art.Over(s, art.Tilt(castle(c), -1), image.Pt(132, heapTop+8))
	for x := 0; x <= loftPeriod; x += 8 {
		h := art.Hash(x%loftPeriod, 0, 5)
		art.Disc(s, image.Pt(x, heapTop+6+h%7), 5+h/8%4, c.mid)
	}
	art.Box(s, image.Rect(0, heapTop+4, loftPeriod, layout.Height), c.mid)
	return misted(rimLit(s, image.Pt(0, -1), rim), heapTop+2, c.far, 90)
}

// spilledToys is the nearest things on the floor: balls, nesting dolls, and blocks that lean, so that none looks like a step.
func spilledToys(c colours) *canvas.Sprite {
	const spacing, floor = 20, layout.Height - 5
	s, body := image.NewNRGBA(image.Rect(0, floor-32, loftPeriod, layout.Height)), art.Mix(c.near, c.mid, 25)
	for x := spacing / 2; x < loftPeriod; x += spacing {
		h := art.Hash(x, 0, 6)
		at := image.Pt(x, floor-h/8%4)
		switch h % 4 {
		case 0:
			art.Disc(s, at.Sub(image.Pt(0, 6)), 9, body)
			stroke(s, c.mid, 1, at.Add(image.Pt(-7, -9)), at.Add(image.Pt(-2, -4)), at.Add(image.Pt(7, -3)))
			stroke(s, c.mid, 1, at.Add(image.Pt(-3, -13)), at.Add(image.Pt(1, -9)), at.Add(image.Pt(7, -8)))
		case 1:
			stroke(s, body, 7, at, at.Sub(image.Pt(0, 6)))
			art.Disc(s, at.Sub(image.Pt(0, 16)), 5, body)
			art.Disc(s, at.Sub(image.Pt(0, 16)), 3, c.mid)
		case 2:
			block := image.NewNRGBA(art.Square(7))
			art.Box(block, block.Rect, body)
			art.Box(block, art.Square(5), c.mid)
			art.Box(block, art.Square(4), body)
			art.Over(s, art.Tilt(block, h/32%2*8-4), at.Sub(image.Pt(0, 4)))
		}
	}
	for x := range loftPeriod {
		art.Box(s, image.Rect(x, floor-4+art.Noise(x, 20, loftPeriod, 7, 7), x+1, layout.Height), body)
	}
	return rimLit(s, image.Pt(0, -1), art.Mix(body, c.light, 12))
}

func bear(c colours) *canvas.Sprite {
	s, pale := image.NewNRGBA(image.Rect(-34, -66, 34, 6)), art.Mix(c.mid, c.far, 75)
	art.Disc(s, image.Pt(0, -18), 18, c.mid)
	stroke(s, c.mid, 6, image.Pt(-16, -1), image.Pt(16, -1))
	art.Disc(s, image.Pt(2, -44), 14, c.mid)
	for _, side := range [...]int{-1, 1} {
		ear := image.Pt(3+side*11, -56+side*2)
		art.Disc(s, ear, 6, c.mid)
		art.Disc(s, ear, 3, pale)
		stroke(s, c.mid, 6, image.Pt(side*12, -27), image.Pt(side*20, -14))
		stroke(s, c.mid, 7, image.Pt(side*8, -6), image.Pt(side*23, -5))
		art.Disc(s, image.Pt(side*24, -6), 4, pale)
		art.Disc(s, image.Pt(3+side*6, -47+side), 2, c.near)
	}
	art.Disc(s, image.Pt(0, -15), 10, pale)
	art.Disc(s, image.Pt(2, -39), 5, pale)
	art.Disc(s, image.Pt(2, -41), 2, c.near)
	return s
}

// tinToy is a great-grandparent of the hero, asleep.
func tinToy(c colours) *canvas.Sprite {
	s, pale := image.NewNRGBA(image.Rect(-44, -76, 30, 0)), art.Mix(c.mid, c.far, 75)
	stroke(s, c.mid, 13, image.Pt(-5, -46), image.Pt(5, -46))
	stroke(s, c.near, 8, image.Pt(-4, -46), image.Pt(6, -46))
	stroke(s, c.mid, 1, image.Pt(-2, -58), image.Pt(-2, -68))
	art.Disc(s, image.Pt(-2, -70), 3, c.mid)
	stroke(s, c.mid, 14, image.Pt(0, -20), image.Pt(0, 0))
	stroke(s, c.mid, 4, image.Pt(13, -26), image.Pt(21, -16), image.Pt(22, -6))
	stroke(s, c.mid, 2, image.Pt(-14, -22), image.Pt(-28, -22))
	for _, side := range [...]int{-1, 1} {
		art.Over(s, art.Ring(6, 3, c.mid), image.Pt(-30, -22+side*5))
		art.Box(s, art.Rect(side*6-1, -45, 5, 1), pale)
		art.Disc(s, image.Pt(2, -20+side*4), 2, pale)
	}
	return s
}

func castle(c colours) *canvas.Sprite {
	s := image.NewNRGBA(image.Rect(-22, -56, 22, 0))
	for _, tower := range []struct{ x, height int }{{-12, 22}, {0, 34}, {12, 17}} {
		art.Box(s, art.Rect(tower.x-6, -tower.height, 11, tower.height), c.mid)
		spire(s, image.Pt(tower.x, -tower.height), 7, 16, c.mid)
		arch(s, art.Rect(tower.x-2, 3-tower.height, 4, 6), c.far)
	}
	return s
}

func rockingHorse(body color.NRGBA) *canvas.Sprite {
	s := image.NewNRGBA(image.Rect(-44, -70, 44, 2))
	for x := -36; x <= 36; x++ {
		art.Disc(s, image.Pt(x, -2-x*x/110), 2, body) // The rocker.
	}
	stroke(s, body, 8, image.Pt(-11, -33), image.Pt(13, -32))
	stroke(s, body, 5, image.Pt(-13, -36), image.Pt(-17, -46), image.Pt(-21, -55))
	stroke(s, body, 4, image.Pt(-22, -55), image.Pt(-31, -48))
	stroke(s, body, 1, image.Pt(-20, -58), image.Pt(-19, -64))
	for i := range 5 { // The mane.
		stroke(s, body, 1, image.Pt(-18+i, -57+i*4), image.Pt(-11+i, -57+i*4))
	}
	stroke(s, body, 2, image.Pt(20, -36), image.Pt(27, -37), image.Pt(31, -31), image.Pt(32, -22))
	for _, side := range [...]int{-1, 1} {
		stroke(s, body, 2, image.Pt(side*15, -28), image.Pt(side*21, -19), image.Pt(side*25, -8))
		stroke(s, body, 2, image.Pt(side*11, -28), image.Pt(side*14, -5))
	}
	art.Disc(s, image.Pt(-24, -54), 1, art.Clear)
	return s
}

// paperMoon is a mobile of a moon and stars, anchored at the top of its thread.
func paperMoon(c colours) *canvas.Sprite {
	s, paper := image.NewNRGBA(image.Rect(-24, 0, 24, 92)), art.Mix(c.far, c.light, 20)
	thread := func(x, from, to int) { art.Box(s, image.Rect(x, from, x+1, to), c.near) }
	art.Disc(s, image.Pt(0, 78), 8, paper)
	art.Disc(s, image.Pt(4, 76), 7, art.Clear)
	thread(0, 0, 71)
	for x := -16; x <= 16; x++ {
		thread(x, mobileBar+x*x/50, mobileBar+1+x*x/50)
	}
	for _, star := range [...]image.Point{{-16, 64}, {16, 70}} {
		thread(star.X, 51, star.Y)
		for point := range 5 {
			art.Line(star, star.Add(art.Polar(art.Turn*3/4+point*art.Turn/5, 4)), 1, func(p image.Point) { s.SetNRGBA(p.X, p.Y, paper) })
		}
		art.Box(s, art.Rect(star.X-1, star.Y-1, 3, 3), paper)
	}
	return s
}

// rocking animates s as it rocks on its anchor, lit from above.
func rocking(s *canvas.Sprite, rim color.NRGBA) func(int) *canvas.Sprite {
	const frames, frameTicks = 8, 24
	return animated(frames, frameTicks, func(frame int) *canvas.Sprite {
		return rimLit(art.Tilt(s, art.Wave(frame, frames, 1)), image.Pt(0, -1), rim)
	})
}

// swinging animates the mobile in a draught. Only its thread bends, so that what hangs from it keeps its shape.
func swinging(s *canvas.Sprite) func(int) *canvas.Sprite {
	const frames, frameTicks, sway = 16, 16, 3
	return animated(frames, frameTicks, func(frame int) *canvas.Sprite {
		return art.Shade(s.Rect, func(x, y int) color.NRGBA {
			return s.NRGBAAt(x-art.Wave(frame, frames, sway)*min(y, mobileBar)/mobileBar, y)
		})
	})
}
