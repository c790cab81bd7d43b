package tower

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

// painting is the tower as it is being painted, either whole or as a ruin. This file has its brushes.
type painting struct {
	*canvas.Sprite
	whole bool
}

func ramp(area level.Area, name string) []color.NRGBA { return art.SetOf(area).Ramp(name) }

// about returns the rectangle between two rows that reaches so far on either side of the axis.
func about(reach, top, bottom int) image.Rectangle {
	return image.Rect(axis-reach, top, axis+reach, bottom)
}

func (p painting) box(r image.Rectangle, c color.NRGBA) { art.Box(p.Sprite, r, c) }

// shade blends the colour of f over each pixel of r.
func (p painting) shade(r image.Rectangle, f func(x, y int) color.NRGBA) {
	art.Over(p.Sprite, art.Shade(r, f), image.Point{})
}

// put paints a frame of a sprite in the garden's colours.
func (p painting) put(name string, frame, x, y int) {
	art.Over(p.Sprite, art.Shared().Frames(name)[frame], image.Pt(x, y))
}

func (p painting) line(c color.NRGBA, points ...image.Point) {
	for i := 1; i < len(points); i++ {
		art.Line(points[i-1], points[i], 1, func(at image.Point) { art.Dot(p.Sprite, at.X, at.Y, c) })
	}
}

// ledge paints a slab that is lit on top, and the shadow that it casts on what is there already.
func (p painting) ledge(r image.Rectangle, top, face color.NRGBA) {
	p.box(r, face)
	p.box(art.Rect(r.Min.X, r.Min.Y, r.Dx(), 1), top)
	for x := r.Min.X; x < r.Max.X; x++ {
		if p.NRGBAAt(x, r.Max.Y).A != 0 {
			art.Dot(p.Sprite, x, r.Max.Y, canvas.Fade(canvas.Ink, 0x90))
		}
	}
}

// brick returns the colour of a wall at a pixel. The three shades are its mortar, its bricks and their lit edges.
func brick(x, y int, shades []color.NRGBA) color.NRGBA {
	const width, height = 7, 4
	x += y / height % 2 * 3
	body := art.Mix(shades[1], shades[art.Hash(x/width, y/height, 0)%2*2], art.Hash(x/width, y/height, 1)%3*16)
	switch {
	case x%width == 0 || y%height == height-1:
		return art.Mix(shades[0], shades[1], 25)
	case y%height == 0 && x%width < width-2:
		return art.Mix(body, shades[2], 55)
	}
	return body
}

// wall paints masonry that is lit from the left.
func (p painting) wall(r image.Rectangle, shades []color.NRGBA) {
	p.shade(r, func(x, y int) color.NRGBA {
		c := brick(x, y, shades)
		if x == r.Min.X {
			return art.Mix(c, shades[2], 70)
		}
		return art.Mix(c, canvas.Night, max(0, x-axis-6)/8*7)
	})
}

// inArch reports whether a pixel is in r, given a round top.
func inArch(r image.Rectangle, x, y int) bool {
	radius := r.Dx() / 2
	return image.Pt(x, y).In(r) && (y >= r.Min.Y+radius || art.Within(x-r.Min.X-radius, y-r.Min.Y-radius, radius))
}

// arch paints an opening with a rim of stone, and the colour of inside at each pixel within.
func (p painting) arch(r image.Rectangle, rim color.NRGBA, inside func(x, y int) color.NRGBA) {
	outer := image.Rect(r.Min.X-1, r.Min.Y-1, r.Max.X+1, r.Max.Y)
	p.shade(outer, func(x, y int) color.NRGBA {
		switch {
		case !inArch(outer, x, y):
			return art.Clear
		case !inArch(r, x, y):
			return rim
		case !inArch(r, x-1, y-1):
			return canvas.Ink
		}
		return inside(x, y)
	})
}

// breach knocks a ragged hole in a ruin, and fills it with c.
func (p painting) breach(x, y, radius int, c color.NRGBA) {
	if p.whole {
		return
	}
	for row := -radius; row < radius; row += 2 {
		reach := radius - art.Abs(row+1)*2/3
		p.box(image.Rect(x-reach+art.Hash(x, row, 0)%4-1, y+row, x+reach+art.Hash(x, row, 1)%4-1, y+row+2), c)
	}
}

// band returns one of a ramp's colours for a row between top and bottom, dithered where two meet.
func band(shades []color.NRGBA, x, y, top, bottom int) color.NRGBA {
	return shades[art.Clamp((y-top+(x+y)%2)*len(shades)/(bottom-top), 0, len(shades)-1)]
}
