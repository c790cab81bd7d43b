package cutscene

import (
	"image"
	"image/color"
	"sync"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

// lawnReach is how far the lawn reaches each way, in pixels.
const lawnReach = 320

// Lawn draws the garden's turf from close by, with its top along the row 0. What stands on it is drawn next.
func Lawn(c canvas.Canvas, tick int) {
	c.Draw(turf(), image.Point{})
	flowers := art.Shared().Frames("story.flower")
	for i, x := range [...]int{-262, -215, -196, -131, -118, -88, 72, 121, 136, 188} {
		sway := art.Wave(tick+i*37, 150, 1)
		c.Draw(swayed(swayedLook{flowers[i%len(flowers)], sway}), image.Pt(x, 0))
	}
}

// Blades draws the grass in front of what stands on the Lawn.
func Blades(c canvas.Canvas) { c.Draw(blades(), image.Point{}) }

type swayedLook struct {
	flower *canvas.Sprite
	sway   int
}

var swayed = kept(func(l swayedLook) *canvas.Sprite { return art.Tilt(l.flower, l.sway) })

var turf = sync.OnceValue(func() *canvas.Sprite {
	set := art.Shared()
	m, greens := masonry{set.Ramp("stone"), image.Pt(30, 15)}, set.Ramp("cap")
	s := art.Shade(image.Rect(-lawnReach, -24, lawnReach, 64), func(x, y int) color.NRGBA {
		if y < 0 {
			return art.Clear
		}
		return m.at(x, y+4, 1+(y+art.Mod(x+y, 2))/12)
	})
	sow(s, 2, 19, 1, art.Mix(greens[0], set.Colour("prop"), 50))
	sow(s, 3, 12, 2, greens[0])
	sow(s, 4, 8, 3, greens[1])
	for x := -lawnReach; x < lawnReach; x++ {
		depth := 9 + art.Noise(x, 4, 2*lawnReach, 5, 6) + art.Noise(x, 20, 2*lawnReach, 4, 7)
		for i, bottom := range [...]int{depth + 2, depth, depth/2 + 1, 1 + art.Hash(x/2, 0, 8)%2} {
			art.Box(s, image.Rect(x, -1, x+1, bottom), greens[i])
		}
	}
	return s
})

var blades = sync.OnceValue(func() *canvas.Sprite {
	s, greens := image.NewNRGBA(image.Rect(-lawnReach, -8, lawnReach, 2)), art.Shared().Ramp("cap")
	sow(s, 7, 6, 4, greens[2])
	sow(s, 9, 4, 5, greens[3])
	return s
})

// sow paints blades of grass that stand on the row 0, in clumps of up to some height.
func sow(s *canvas.Sprite, spacing, tallest, salt int, c color.NRGBA) {
	for x := s.Rect.Min.X; x < s.Rect.Max.X; x += spacing {
		h := art.Hash(x, 0, salt)
		height, bend := art.Noise(x, 16, 2*lawnReach, tallest, salt)*(60+h%40)/100, h/64%9-3
		for up := range height {
			art.Box(s, art.Rect(x+h/1024%spacing+bend*up*up/(tallest*height), -up, 1+(height-up)*2/(height+1), 1), c)
		}
	}
}
