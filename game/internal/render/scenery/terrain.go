package scenery

import (
	"image"
	"maps"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/internal/shell/canvas"
)

const (
	cell      = level.CellSize
	chunkSize = 128 // pixels
	maxChunks = 128 // 8 MiB; beyond that, chunks out of view are dropped
)

// Terrain is the picture of one level's tiles. It paints square chunks as they come into view. Every choice is a hash
// of a position, so chunks join without a seam. It is not safe for concurrent use.
type Terrain struct {
	level  *level.Level
	cells  image.Point // columns and rows
	style  *style
	tracks []image.Rectangle // the bounds of each entity's track
	chunks map[image.Point]*chunk
}

type chunk struct {
	picture *canvas.Sprite  // nil if there is nothing in it
	stale   image.Rectangle // the part that is still to be painted
}

// NewTerrain returns the terrain of a valid level. It paints nothing yet.
func NewTerrain(l *level.Level) *Terrain {
	columns, rows := l.Size()
	return &Terrain{l, image.Pt(int(columns), int(rows)), styles(l.Area), trackBounds(l.Entities), map[image.Point]*chunk{}}
}

// Draw draws the part of the level in view, with view's corner at the canvas's 0,0.
func (t *Terrain) Draw(c canvas.Canvas, view image.Rectangle) {
	seen := cover(view, chunkSize)
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		for x := seen.Min.X; x < seen.Max.X; x++ {
			if s := t.chunk(image.Pt(x, y), view); s != nil {
				c.Draw(s, view.Min.Mul(-1))
			}
		}
	}
}

func (t *Terrain) chunk(at image.Point, view image.Rectangle) *canvas.Sprite {
	c := t.chunks[at]
	if c == nil {
		t.makeRoom(view)
		c = &chunk{stale: chunkRect(at)}
		t.chunks[at] = c
	}
	if c.stale.Empty() {
		return c.picture
	}
	s := t.Paint(c.stale)
	if c.picture != nil { // A sprite never changes once it is drawn, so the rest is copied.
		s = patched(c.picture, s)
	}
	if !slices.ContainsFunc(s.Pix, func(b uint8) bool { return b != 0 }) {
		s = nil
	}
	*c = chunk{picture: s}
	return s
}

func chunkRect(at image.Point) image.Rectangle {
	return art.Rect(at.X*chunkSize, at.Y*chunkSize, chunkSize, chunkSize)
}

func (t *Terrain) makeRoom(view image.Rectangle) {
	if len(t.chunks) < maxChunks {
		return
	}
	near := cover(view, chunkSize)
	if near.Dx()*near.Dy() >= maxChunks {
		near = image.Rectangle{} // The view is a whole map, which is drawn only once: keep nothing.
	}
	maps.DeleteFunc(t.chunks, func(p image.Point, _ *chunk) bool { return !p.In(near) })
}

// Paint returns the picture of r, anchored at the level's top left.
func (t *Terrain) Paint(r image.Rectangle) *canvas.Sprite {
	s := image.NewNRGBA(r)
	t.scatter(s, t.style.behind)
	t.paintTracks(s)
	eachCell(r, 1, func(x, y int) { t.paintFixture(s, x, y) })
	t.paintRock(s)
	t.scatter(s, t.style.inlaid)
	eachCell(r, 1, func(x, y int) { t.paintCap(s, x, y) })
	return s
}

// Tile returns what to draw at a cell, which may be outside the level. Rock at the
// level's edge continues outwards. If the level is smaller than the view, the
// invisible walls at its sides and top are drawn as rock too.
func (t *Terrain) Tile(x, y int) level.Tile {
	inX, inY := art.Clamp(x, 0, t.cells.X-1), art.Clamp(y, 0, t.cells.Y-1)
	tile := level.Tile(t.level.Rows[inY][inX])
	switch {
	case x == inX && y == inY:
		return tile
	case tile == level.Solid,
		x != inX && (t.cells.X+2)*cell <= layout.Width,
		y < 0 && (t.cells.Y+2)*cell <= layout.Height:
		return level.Solid
	}
	return level.Empty
}

func (t *Terrain) solid(x, y int) bool { return t.Tile(x, y) == level.Solid }

// cover returns the squares of a grid that r touches.
func cover(r image.Rectangle, side int) image.Rectangle {
	return image.Rect(art.Div(r.Min.X, side), art.Div(r.Min.Y, side), art.Div(r.Max.X-1, side)+1, art.Div(r.Max.Y-1, side)+1)
}

// eachCell visits the cells within margin cells of r.
func eachCell(r image.Rectangle, margin int, visit func(x, y int)) {
	cells := cover(r, cell).Inset(-margin)
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			visit(x, y)
		}
	}
}

func cellRect(x, y int) image.Rectangle { return art.Rect(x*cell, y*cell, cell, cell) }

// pick chooses one of some variants by a hash.
func pick(variants []*canvas.Sprite, hash int) *canvas.Sprite { return variants[hash%len(variants)] }
