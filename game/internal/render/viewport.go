package render

import (
	"image"
	"image/color"
	"math/bits"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/player"
)

const cell = level.CellSize

// maxBlockSide is the limit on an entity's width and height, in cells.
const maxBlockSide = 64

// viewport draws on a canvas in world coordinates, and skips what is out of view. It
// also carries the tick that animations use.
type viewport struct {
	canvas canvas.Canvas
	view   image.Rectangle
	tick   int
	// parts, unless it is nil, is the only parts of the view that need drawing. They do not overlap.
	// A sprite that touches one is drawn whole.
	parts []image.Rectangle
}

func newViewport(c canvas.Canvas, view image.Rectangle, tick int) viewport {
	return viewport{canvas: c, view: view, tick: tick}
}

func (vp viewport) shows(r image.Rectangle) bool {
	return r.Overlaps(vp.view) && (vp.parts == nil || slices.ContainsFunc(vp.parts, r.Overlaps))
}

// eachPart visits the pieces of r that need drawing.
func (vp viewport) eachPart(r image.Rectangle, visit func(image.Rectangle)) {
	if !r.Overlaps(vp.view) {
		return
	}
	if vp.parts == nil {
		visit(r.Intersect(vp.view))
	}
	for _, part := range vp.parts {
		if part.Overlaps(r) {
			visit(r.Intersect(part))
		}
	}
}

func (vp viewport) draw(s *canvas.Sprite, at image.Point) {
	if vp.shows(s.Rect.Add(at)) {
		vp.canvas.Draw(s, at.Sub(vp.view.Min))
	}
}

func (vp viewport) stamp(s *canvas.Sprite, at image.Point, c color.NRGBA) {
	if vp.shows(s.Rect.Add(at)) {
		vp.canvas.Stamp(s, at.Sub(vp.view.Min), c)
	}
}

func (vp viewport) fill(r image.Rectangle, c color.NRGBA) {
	vp.eachPart(r, func(part image.Rectangle) { vp.canvas.Fill(part.Sub(vp.view.Min), c) })
}

// cellSet is some cells of a block, counted from its corner. Each row has a bit for each cell.
type cellSet [maxBlockSide]uint64

// cells returns the cells of a block that need drawing.
func (vp viewport) cells(block image.Rectangle) (rows cellSet) {
	vp.eachPart(block, func(part image.Rectangle) {
		part = part.Sub(block.Min)
		first, last := part.Min.X/cell, (part.Max.X-1)/cell
		for y := part.Min.Y / cell; y*cell < part.Max.Y; y++ {
			rows[y] |= 2<<last - 1<<first
		}
	})
	return rows
}

func (s *cellSet) each(visit func(x, y int)) {
	for y, row := range s {
		for ; row != 0; row &= row - 1 {
			visit(bits.TrailingZeros64(row), y)
		}
	}
}

// whole returns a viewport for what is known to need drawing, which does not look through the parts again.
func (vp viewport) whole() viewport { return newViewport(vp.canvas, vp.view, vp.tick) }

// loop returns the current frame of a repeating animation, in which each frame lasts ticks.
func loop[T any](frames []T, tick, ticks int) T {
	return frames[art.Mod(art.Div(tick, ticks), len(frames))]
}

// once returns the frame of an animation that plays once over span ticks.
func once[T any](frames []T, age, span int) T {
	return frames[art.Clamp(age*len(frames)/max(1, span), 0, len(frames)-1)]
}

func bounds(b player.Box) image.Rectangle { return art.Rect(int(b.X), int(b.Y), int(b.W), int(b.H)) }

func centre(b player.Box) image.Point { return image.Pt(int(b.X+b.W/2), int(b.Y+b.H/2)) }

func foot(b player.Box) image.Point { return image.Pt(int(b.X+b.W/2), int(b.Bottom())) }

// startCentre returns the middle of the cell that an entity starts in.
func startCentre(spec *level.Entity) image.Point {
	return image.Pt(int(spec.X)*cell+cell/2, int(spec.Y)*cell+cell/2)
}

func unit(d level.Direction) image.Point {
	dx, dy := d.Unit()
	return image.Pt(int(dx), int(dy))
}
