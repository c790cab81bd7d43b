package greatbell

import (
	"image"
	"image/color"
	"slices"
	"sync"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

// The bell's shape, in pixels below the pivot.
const (
	shoulder, lip = 11, 62
	lipRadius     = 33
	mouthDepth    = 5 // It is seen from below, so its mouth is an ellipse, and its bands arch by up to this much.
)

// profile is the bell's radius, X, at some depths, Y.
var profile = []image.Point{
	{7, shoulder}, {13, 13}, {16, 15}, {18, 18}, {19, 22}, {20, 34}, {22, 43}, {25, 50}, {29, 56}, {lipRadius, 60}, {lipRadius, lip},
}

// mouldings are the depths of the raised wires that run round the bell.
var mouldings = []int{19, 48, 59}

// The depths of the ornaments.
const frieze, emblem, motto = 21, 34, 51

// lights is the shade of the metal from its left edge to its right. The last is where the sky is reflected.
const lights = "2345654443333333222221112"

// tilted has the bell at each degree of its swing. Each is painted when it first shows.
var tilted = func() (frames [2*maxTilt + 1]func() *canvas.Sprite) {
	for i := range frames {
		frames[i] = sync.OnceValue(func() *canvas.Sprite { return swung((i - maxTilt) * art.Turn / 360) })
	}
	return frames
}()

// upright is the parts that swing: the outside of the bell with its headstock, and the inside of its mouth.
var upright = sync.OnceValues(func() (outside, inside *canvas.Sprite) {
	set := art.Shared()
	brass := set.Ramp("brass")
	shades := []color.NRGBA{art.Mix(brass[0], canvas.Ink, 50), brass[0], art.Mix(brass[0], brass[1], 50), brass[1], brass[2], brass[3], canvas.Paper}
	raised := paintOrnaments(set)
	outside = art.Shade(image.Rect(-lipRadius, -8, lipRadius, lip), func(x, y int) color.NRGBA {
		radius := radiusAt(y)
		if x < -radius || x >= radius || inMouth(x, y, 0) {
			return art.Clear
		}
		across := ((x+radius)*2 + y&1) * len(lights) / (4 * radius) // Odd rows are half a pixel on, which dithers.
		shade, depth := int(lights[across]-'0'), y+arch(x, y)
		if depth > mouldings[1] && depth < mouldings[2] { // The motto's band is dull, so that it can be read.
			shade = 1 + shade/3
		}
		switch {
		case raised.NRGBAAt(x, y).A > 0:
			shade = max(shade+2, 4)
		case raised.NRGBAAt(x, y-1).A > 0:
			shade -= 2
		}
		return shades[art.Clamp(shade, 0, len(shades)-1)]
	})
	art.Over(outside, set.Sprite("great.headstock"), image.Point{})
	inside = art.Shade(image.Rect(-lipRadius, lip-mouthDepth, lipRadius, lip+mouthDepth), func(x, y int) color.NRGBA {
		switch {
		case !inMouth(x, y, 0):
			return art.Clear
		case !inMouth(x, y, 1):
			return shades[2+art.Clamp((x+lipRadius)/24, 0, 1)]
		case inMouth(x-4, y-4, 2):
			return shades[0]
		}
		return art.Mix(shades[0], canvas.Ink, 60)
	})
	return outside, inside
})

func radiusAt(y int) int {
	for i, to := range profile[1:] {
		if from := profile[i]; y >= from.Y && y < to.Y {
			return from.X + ((to.X-from.X)*(y-from.Y)+(to.Y-from.Y)/2)/(to.Y-from.Y)
		}
	}
	return 0
}

// inMouth reports whether a pixel is in the mouth, and at least rim pixels from its edge.
func inMouth(x, y, rim int) bool {
	across, down := lipRadius-2*rim, mouthDepth-rim
	dx, dy := (2*x+1)*down, (2*(y-lip)+1)*across
	return dx*dx+dy*dy <= 4*across*across*down*down
}

// arch returns how far a band has risen at a pixel, from where it meets the bell's edge.
func arch(x, y int) int {
	width := 2 * radiusAt(y)
	return (mouthDepth*y*(width*width-(2*x+1)*(2*x+1))/(width*width) + lip/2) / lip
}

// paintOrnaments returns the shape of all that is raised on the bronze.
func paintOrnaments(set *art.Set) *canvas.Sprite {
	leaf := set.Sprite("great.frieze")
	raised := art.Shade(image.Rect(-lipRadius, shoulder, lipRadius, lip), func(x, y int) color.NRGBA {
		depth := y + arch(x, y)
		if slices.Contains(mouldings, depth) {
			return canvas.Paper
		}
		return leaf.NRGBAAt(art.Mod(x, leaf.Rect.Dx()), depth-frieze)
	})
	art.Over(raised, set.Sprite("great.emblem"), image.Pt(0, emblem))
	letters := set.Frames("great.motto")
	for i, letter := range letters { // Each is placed whole, since the arch would break it.
		width := letter.Rect.Dx()
		x := width*i - width*len(letters)/2
		art.Over(raised, letter, image.Pt(x, motto-arch(x+width/2, motto)))
	}
	return raised
}

// swung returns the bell turned about its pivot. The clapper hangs straight down, and so meets the lip at the top of a swing.
func swung(angle int) *canvas.Sprite {
	const one = 1 << 10
	outside, inside := upright()
	clapper := art.Shared().Sprite("great.clapper")
	sin, cos := art.Sin(angle, one), art.Cos(angle, one)
	sway := art.Sin(angle, lip)
	return art.Outline(art.Shade(image.Rect(min(sway, 0)/4-lipRadius, -18, max(sway, 0)/4+lipRadius, Clapper+3).Union(
		image.Rect(sway-lipRadius, 0, sway+lipRadius, lip)), func(x, y int) color.NRGBA {
		u, v := art.Div((2*x+1)*cos-(2*y+1)*sin, 2*one), art.Div((2*x+1)*sin+(2*y+1)*cos, 2*one)
		if c := outside.NRGBAAt(u, v); c.A > 0 {
			return c
		}
		if c := clapper.NRGBAAt(x, y-Clapper); c.A > 0 {
			return c
		}
		return inside.NRGBAAt(u, v)
	}))
}
