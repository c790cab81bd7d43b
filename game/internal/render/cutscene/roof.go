package cutscene

import (
	"image"
	"image/color"
	"sync"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

// Roof draws the snowy top of the tower, with the middle of its floor at 0,0.
func Roof(c canvas.Canvas) { c.Draw(roof(), image.Point{}) }

// Parapet draws a corner of the roof from close by, with the end of its top at 0,0.
func Parapet(c canvas.Canvas) { c.Draw(parapet(), image.Point{}) }

var (
	roof    = sync.OnceValue(func() *canvas.Sprite { return paintRoof(image.Rect(-84, 0, 84, 44), image.Pt(12, 6)) })
	parapet = sync.OnceValue(func() *canvas.Sprite { return paintRoof(image.Rect(-180, 0, 0, 70), image.Pt(30, 15)) })
)

// paintRoof paints a wall under a snowy ledge that spans r, in stones of some size.
func paintRoof(r image.Rectangle, block image.Point) *canvas.Sprite {
	set := art.SetOf(level.Belfry)
	m, wall := masonry{set.Ramp("stone"), block}, r.Inset(block.Y)
	s := art.Shade(r.Inset(-block.Y), func(x, y int) color.NRGBA {
		switch {
		case y < wall.Min.Y || x < wall.Min.X || x >= wall.Max.X:
			return art.Clear
		case x == wall.Min.X || x == wall.Max.X-1:
			return canvas.Ink
		}
		return m.at(x, y, min(3, (wall.Max.X-x+art.Mod(x+y, 2)*2)/40))
	})
	m.ledge(s, art.Rect(r.Min.X+2, 3, r.Dx()-4, block.Y+1))
	heap(s, art.Rect(r.Min.X, 0, r.Dx(), 2+block.Y/3), set.Ramp("cap"))
	return s
}

// Rope draws a bell's rope from its knot to where it is held, and the end that hangs below.
func Rope(c canvas.Canvas, knot, grip image.Point) {
	wood := art.Shared().Ramp("wood")
	end := grip.Add(image.Pt((knot.X-grip.X)/6, 13))
	stroke(c, 2, wood[2], knot, grip, end)
	art.Line(knot, grip, 3, func(p image.Point) { c.Fill(art.Rect(p.X-1, p.Y, 2, 1), wood[3]) })
	c.Draw(art.Shared().Sprite("bell.grip"), end)
}
