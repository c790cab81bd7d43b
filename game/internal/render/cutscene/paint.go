package cutscene

import (
	"image"
	"image/color"
	"sync"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

// kept returns paint with a cache, so that each sprite is painted when it is first drawn, and only then.
func kept[K comparable](paint func(K) *canvas.Sprite) func(K) *canvas.Sprite {
	var lock sync.Mutex
	sprites := map[K]*canvas.Sprite{}
	return func(key K) *canvas.Sprite {
		lock.Lock()
		defer lock.Unlock()
		if sprites[key] == nil {
			sprites[key] = paint(key)
		}
		return sprites[key]
	}
}

// metal is four tones, from the shadow to the highlight.
type metal [4]color.NRGBA

func brass() metal { return metal(art.Shared().Ramp("brass")) }

func tin() metal {
	t := art.Shared().Ramp("tin")
	return metal{t[0], t[1], t[2], canvas.Paper}
}

// bevel paints a shape that lies within r, with an outline, lit from the top right. Its shadow is depth pixels wide.
func bevel(r image.Rectangle, m metal, depth int, covers func(x, y int) bool) *canvas.Sprite {
	mask, used := image.NewAlpha(r), image.Rectangle{}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if covers(x, y) {
				mask.SetAlpha(x, y, color.Alpha{0xff})
				used = used.Union(art.Rect(x, y, 1, 1))
			}
		}
	}
	in := func(x, y int) bool { return mask.AlphaAt(x, y).A > 0 }
	shine := (depth + 1) / 2
	return art.Shade(used.Inset(-1), func(x, y int) color.NRGBA {
		switch {
		case !in(x, y) && (in(x-1, y) || in(x+1, y) || in(x, y-1) || in(x, y+1)):
			return canvas.Ink
		case !in(x, y):
			return art.Clear
		case depth > 1 && !in(x-depth/3, y+max(1, depth/3)):
			return m[0]
		case !in(x+shine/2, y-shine):
			return m[3]
		case !in(x-depth, y+depth*2/3) || !in(x, y+1):
			return m[1]
		}
		return m[2]
	})
}

// fine is the number of steps in a unit of a frame.
const fine = 16

// frame is the axes of a part that is turned and scaled about 0,0. The part's shape is tested anew at each pixel,
// so it stays crisp at any angle and size.
type frame struct{ cos, sin, size int }

// newFrame turns clockwise by angle. A unit is a pixel at the size Medium.
func newFrame(angle int, size Size) frame {
	const precision = 1024
	return frame{art.Cos(angle, precision), art.Sin(angle, precision), int(size) * precision}
}

// at returns the place of a pixel's middle on the part.
func (f frame) at(x, y int) spot {
	const scale = fine * int(Medium) / 2
	x, y = 2*x+1, 2*y+1
	return spot{(x*f.cos + y*f.sin) * scale / f.size, (y*f.cos - x*f.sin) * scale / f.size}
}

// spot is a place on a part, in fine steps. Its methods take whole units.
type spot struct{ x, y int }

// from returns s as measured from x, y.
func (s spot) from(x, y int) spot { return spot{s.x - x*fine, s.y - y*fine} }

// inBox reports whether s is in a box with round corners, which reaches so far each way from 0,0.
func (s spot) inBox(across, down, corner int) bool {
	x, y := max(0, art.Abs(s.x)-(across-corner)*fine), max(0, art.Abs(s.y)-(down-corner)*fine)
	return x*x+y*y <= corner*corner*fine*fine
}

func (s spot) inDisc(radius int) bool { return s.inBox(radius, radius, radius) }

// rotated returns p turned clockwise about 0,0.
func rotated(p image.Point, angle int) image.Point {
	return image.Pt(art.Cos(angle, p.X)-art.Sin(angle, p.Y), art.Sin(angle, p.X)+art.Cos(angle, p.Y))
}

// snapped rounds an angle to a step, which bounds the number of sprites that a turning part needs.
func snapped(angle int) int {
	const step = art.Turn / 96
	return art.Div(angle+step/2, step) * step
}

// disc is a round brush to stamp with, by its diameter.
var disc = kept(func(diameter int) *canvas.Sprite {
	return art.Shade(art.Rect(-diameter/2, -diameter/2, diameter, diameter), func(x, y int) color.NRGBA {
		x, y = 2*x+1-diameter%2, 2*y+1-diameter%2
		if x*x+y*y < diameter*diameter-1 || diameter == 1 {
			return canvas.Paper
		}
		return art.Clear
	})
})

// stroke draws an outlined line through some points, with a round brush.
func stroke(c canvas.Canvas, width int, colour color.NRGBA, points ...image.Point) {
	pass := func(brush *canvas.Sprite, colour color.NRGBA) {
		for i := 1; i < len(points); i++ {
			art.Line(points[i-1], points[i], 1, func(p image.Point) { c.Stamp(brush, p, colour) })
		}
	}
	pass(disc(width+2), canvas.Ink)
	pass(disc(width), colour)
}
