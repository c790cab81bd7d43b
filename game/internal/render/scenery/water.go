package scenery

import (
	"image"
	"image/color"
	"sync"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/internal/shell/canvas"
)

// lake is the hollow's water. It starts in the colour of the air above it, since a player could
// mistake a hard edge for a floor.
func lake(c colours) *canvas.Sprite {
	const band = 6
	return art.Shade(image.Rect(0, shoreLine, cavePeriod, layout.Height), func(x, y int) color.NRGBA {
		depth := y - shoreLine
		water := art.Mix(c.air[5], c.air[2], (depth+y%2*3)/band*band*100/(layout.Height+band-shoreLine))
		if dash := 4 + depth/6; art.Hash((x+7*y)/dash, y, 9)%(9+2*depth) == 0 {
			return art.Mix(water, c.light, 16)
		}
		return water
	})
}

// reflection animates s upside down in water that begins at its foot, where it has the opacity alpha.
func reflection(s *canvas.Sprite, alpha int) func(int) *canvas.Sprite {
	const frames, frameTicks, wavelength = 6, 14, 9
	line := s.Rect.Max.Y
	r := image.Rect(0, line, cavePeriod, layout.Height)
	return animated(frames, frameTicks, func(frame int) *canvas.Sprite {
		return art.Shade(r, func(x, y int) color.NRGBA {
			depth := y - line
			sway := art.Sin(depth*art.Turn/wavelength-frame*art.Turn/frames, 1+depth/24)
			c := s.NRGBAAt(art.Mod(x+sway, cavePeriod), line-1-depth)
			strength := alpha * (r.Dy() + 20 - depth) / (r.Dy() + 20)
			if depth%3 == 0 {
				strength /= 2
			}
			return canvas.Fade(c, uint8(int(c.A)*strength/0xff))
		})
	})
}

// ripples animates a drop that falls on the water, and the rings that spread from it. It starts early by some ticks.
func ripples(c color.NRGBA, early int) func(int) *canvas.Sprite {
	const frames, frameTicks, falling = 48, 5, 5
	const reach, flat, gap, drop = 36, 5, 9, 14 // a ring is flat times as wide as it is tall
	picture := animated(frames, frameTicks, func(frame int) *canvas.Sprite {
		s := image.NewNRGBA(image.Rect(-reach, -falling*drop, reach+1, reach/flat+1))
		if frame < falling {
			art.Box(s, art.Rect(0, (frame-falling)*drop, 1, 3), canvas.Fade(c, uint8(30+15*frame)))
		}
		for ring := range 3 {
			radius := frame - falling - ring*gap
			for angle := 0; radius > 0 && radius < reach && angle < art.Turn; angle += art.Turn / 256 {
				s.SetNRGBA(art.Cos(angle, radius), art.Sin(angle, radius)/flat, canvas.Fade(c, uint8(max(0, reach-frame+falling)*(3-ring))))
			}
		}
		return s
	})
	return func(tick int) *canvas.Sprite { return picture(tick + early) }
}

// animated is the picture of a layer that loops. Each frame is painted when it is first needed.
func animated(count, frameTicks int, paintFrame func(int) *canvas.Sprite) func(int) *canvas.Sprite {
	frames := make([]func() *canvas.Sprite, count)
	for i := range frames {
		frames[i] = sync.OnceValue(func() *canvas.Sprite { return paintFrame(i) })
	}
	return func(tick int) *canvas.Sprite { return frames[art.Mod(art.Div(tick, frameTicks), count)]() }
}
