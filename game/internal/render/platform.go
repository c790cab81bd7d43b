package render

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
)

const stripCells = 8

type platformLook struct {
	wheel      []*canvas.Sprite
	platform   [allSides + 1]*canvas.Sprite
	strip      *canvas.Sprite // of inner cells
	ram, arrow art.Facings
	crushing   sides // the faces that have a ram
}

func init() {
	addLook(level.Platform, func(set *art.Set) look {
		tiles := platformTiles(set.Sprite("platform"))
		return &platformLook{
			wheel: set.Frames("platform.wheel"), platform: tiles,
			strip: art.Shade(image.Rect(0, 0, stripCells*cell, cell), func(x, y int) color.NRGBA { return tiles[0].NRGBAAt(x%cell, y) }),
			ram:   art.FromUp(set.Frames("platform.ram")), arrow: art.FromUp(set.Frames("platform.arrow")),
		}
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

// faces has the way that each side faces. The top is last, so that it is drawn whole.
var faces = [...]struct {
	side   sides
	facing level.Direction
}{{leftSide, level.Left}, {rightSide, level.Right}, {bottomSide, level.Down}, {topSide, level.Up}}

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
		tiles[s] = art.Shade(image.Rect(0, 0, cell, cell), func(x, y int) color.NRGBA {
			return frame.NRGBAAt(source(x, s&leftSide != 0, s&rightSide != 0), source(y, s&topSide != 0, s&bottomSide != 0))
		})
	}
	return tiles
}

func (a *platformLook) fitTo(l *level.Level, spec *level.Entity) look {
	fitted := *a
	fitted.crushing = crushingSides(l, spec)
	return &fitted
}

func (*platformLook) opaque(*world.Entity) bool { return true }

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
	cells, last := vp.cells(r), r.Size().Div(cell).Sub(image.Pt(1, 1))
	a.drawStrips(vp.whole(), &cells, r.Min, last)
	cells.each(func(x, y int) {
		s := side(leftSide, x == 0) | side(rightSide, x == last.X) | side(topSide, y == 0) | side(bottomSide, y == last.Y)
		corner := r.Min.Add(image.Pt(x, y).Mul(cell))
		vp.whole().draw(a.platform[s], corner)
		a.drawRams(vp.whole(), s&a.crushing, corner, r.Size())
	})
	a.drawArrows(vp, r)
	const roll, strainTicks = 3, 6 // pixels of travel to a frame of the wheel; ticks to a frame of its judder
	travel := r.Min.X + 2*r.Min.Y
	if e.Phase == world.Resting { // It strains against a gate, and will go on as soon as that opens.
		travel += vp.tick / strainTicks % 2 * roll
	}
	vp.draw(loop(a.wheel, travel, roll), centre(e.Box).Add(image.Pt(0, 1)))
}

// drawStrips draws inner cells several at a time, and takes them out of cells. Zoomed out, a view has 50,000 of them.
func (a *platformLook) drawStrips(vp viewport, cells *cellSet, corner, last image.Point) {
	for y := 1; y < last.Y; y++ {
		for x := 1; x+stripCells <= last.X && cells[y]>>x != 0; x++ {
			if strip := uint64(1<<stripCells-1) << x; cells[y]&strip == strip {
				vp.draw(a.strip, corner.Add(image.Pt(x, y).Mul(cell)))
				cells[y] &^= strip
			}
		}
	}
}

// drawRams stripes some faces of the cell at corner, in a platform of the given size.
func (a *platformLook) drawRams(vp viewport, striped sides, corner, size image.Point) {
	const thick, thin = 0, 1 // frames
	for _, f := range faces {
		if striped&f.side == 0 {
			continue
		}
		frame := thick
		if thickness(size, f.facing) == cell {
			frame = thin
		}
		vp.draw(a.ram[f.facing][frame], corner.Add(image.Pt(cell/2, cell/2)))
	}
}

// drawArrows points at each ram, on a platform that has room between it and the wheel.
func (a *platformLook) drawArrows(vp viewport, r image.Rectangle) {
	const first, gap, most, wheel = 14, 6, 2, 8 // pixels from the face and apart; arrows; pixels kept clear
	if min(r.Dx(), r.Dy()) < 3*cell {
		return
	}
	middle := r.Min.Add(r.Max).Div(2)
	for _, f := range faces {
		out := thickness(r.Size(), f.facing)/2 - first
		for n := 0; a.crushing&f.side != 0 && n < most && out-n*gap >= wheel; n++ {
			vp.draw(a.arrow[f.facing][0], middle.Add(unit(f.facing).Mul(out-n*gap)))
		}
	}
}

// thickness returns how much of size lies behind a face.
func thickness(size image.Point, facing level.Direction) int {
	if unit(facing).X == 0 {
		return size.Y
	}
	return size.X
}
