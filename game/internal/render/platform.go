package render

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/paint"
	"example.com/oncemore/game/internal/world"
)

type platformLook struct {
	wheel    []*canvas.Sprite
	platform [allSides + 1]*canvas.Sprite
}

func init() {
	addLook(level.Platform, func(set *art.Set) look {
		return &platformLook{set.Frames("platform.wheel"), platformTiles(set.Sprite("platform"))}
	})
}

// sides is the set of a platform cell's edges that are on the outside.
type sides uint8

const (
	leftSide sides = 1 << iota
	rightSide
	topSide
	bottomSide
	allSides = 1<<iota - 1
)

// platformTiles makes a one-cell tile for each combination of outer edges, from a
// sprite that is two cells square.
func platformTiles(frame *canvas.Sprite) (tiles [allSides + 1]*canvas.Sprite) {
	source := func(n int, first, last bool) int {
		if n < cell/2 && !first || n >= cell/2 && last {
			return n + cell
		}
		return n
	}
	for s := range sides(len(tiles)) {
		tiles[s] = paint.Shade(image.Rect(0, 0, cell, cell), func(x, y int) color.NRGBA {
			return frame.NRGBAAt(source(x, s&leftSide != 0, s&rightSide != 0), source(y, s&topSide != 0, s&bottomSide != 0))
		})
	}
	return tiles
}

func (a *platformLook) draw(vp viewport, _ *world.World, e *world.Entity, _ *level.Entity) {
	r := bounds(e.Box)
	vp.fill(image.Rect(r.Min.X-1, r.Min.Y+1, r.Max.X+1, r.Max.Y-1), canvas.Ink)
	vp.fill(image.Rect(r.Min.X+1, r.Min.Y-1, r.Max.X-1, r.Max.Y+1), canvas.Ink)
	vp.fill(r, canvas.Ink)
	side := func(s sides, outside bool) sides {
		if outside {
			return s
		}
		return 0
	}
	seen, last := vp.cells(r), r.Size().Div(cell).Sub(image.Pt(1, 1))
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		for x := seen.Min.X; x < seen.Max.X; x++ {
			s := side(leftSide, x == 0) | side(rightSide, x == last.X) | side(topSide, y == 0) | side(bottomSide, y == last.Y)
			vp.draw(a.platform[s], r.Min.Add(image.Pt(x, y).Mul(cell)))
		}
	}
	const roll = 3 // pixels of travel to a frame of the wheel
	vp.draw(loop(a.wheel, r.Min.X+2*r.Min.Y, roll), centre(e.Box).Add(image.Pt(0, 1)))
}

func (*platformLook) react(*View, world.Event) {}
