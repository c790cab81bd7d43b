package cutscene

import (
	"image"
	"image/color"
	"sync"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

// FarTower draws the dark tower as it looks from the Lawn, with the middle of its dial at a point.
func FarTower(c canvas.Canvas, dial image.Point) { c.Draw(farTower(), dial) }

// The far tower's shape, in pixels from its dial.
const (
	farReach, farStorey                     = 24, 28
	farSpire, farBelfry, farRidge, farEaves = -62, -49, -35, -22
	farDial, farTrees, farFoot              = 17, 60, 110
)

var farTower = sync.OnceValue(func() *canvas.Sprite {
	set := art.Shared()
	m, dusk := masonry{set.Ramp("stone"), image.Pt(9, 5)}, set.Ramp("air")
	shape := art.Shade(image.Rect(-2*farReach, farSpire, 2*farReach, farFoot), func(x, y int) color.NRGBA { return farStone(m, x, y) })
	art.Over(shape, set.Sprite("bell.small"), image.Pt(0, farBelfry+1))
	art.Over(shape, boss(farDial+2), image.Point{})
	art.Disc(shape, image.Point{}, farDial, canvas.Ink)
	art.Disc(shape, image.Point{}, farDial-1, art.Mix(canvas.Haze, canvas.Mist, 50))
	for hour := range 12 {
		mark := rotated(image.Pt(0, 7-2*farDial), hour*art.Turn/12)
		art.Dot(shape, art.Div(mark.X, 2), art.Div(mark.Y, 2), canvas.Ink)
	}
	for _, tip := range [...]image.Point{{0, -11}, rotated(image.Pt(0, -8), 8*art.Turn/12)} {
		art.Line(image.Point{}, tip, 1, func(p image.Point) { art.Disc(shape, p, 1, canvas.Ink) })
	}
	s := art.Shade(shape.Rect.Inset(-farReach), func(x, y int) color.NRGBA {
		c := shape.NRGBAAt(x, y)
		switch {
		case c.A == 0:
			return c
		case shape.NRGBAAt(x-1, y).A == 0: // The sun is behind it, on the left.
			return dusk[4]
		}
		return art.Mix(c, set.Ramp("layer")[2], 34+max(0, y)/10*7)
	})
	for i := range 12 { // The trees at its foot set it back from the lawn.
		at, radius := image.Pt((i*5%12-6)*9+4, farTrees+art.Abs(i*5%12-6)*2+i), 8+art.Hash(i, 0, 3)%4
		art.Disc(s, at, radius, art.Mix(set.Ramp("layer")[1], set.Ramp("layer")[2], 45))
		art.Disc(s, at.Add(image.Pt(1, 2)), radius, set.Ramp("layer")[2])
		art.Box(s, image.Rect(at.X-radius+1, at.Y+2, at.X+radius+1, farFoot), set.Ramp("layer")[2])
	}
	return s
})

// farStone returns the colour of the far tower's roofs and walls at a pixel.
func farStone(m masonry, x, y int) color.NRGBA {
	out, slate := max(x, -1-x), art.Mix(m.tones[1], m.tones[2], art.Mod(y, 3)*50)
	within := func(reach int, c color.NRGBA) color.NRGBA {
		if out < reach {
			return c
		}
		return art.Clear
	}
	storey, down := art.Div(y+4, farStorey), art.Mod(y+4, farStorey) // Each storey below the clock's is wider, under a ledge.
	wall, bay := farReach+3*max(0, storey), art.Mod(x+8, 16)-8
	switch {
	case y < farBelfry:
		return within(1+(y-farSpire)*(y-farSpire)/9, slate)
	case y < farRidge && out < 9:
		return art.Clear
	case y < farRidge:
		return within(12, m.tones[3])
	case y < farEaves:
		return within(18+(y-farRidge)*(y-farRidge+6)/14, slate)
	case storey > 0 && down < 2:
		return within(wall+2, m.tones[4-down])
	case storey > 0 && out < farReach && down < 22 && art.Within(bay, min(0, down-12), 4):
		return canvas.Ink
	}
	return within(wall, m.at(x, y, 1))
}
