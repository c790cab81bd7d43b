package scenery

import (
	"image"
	"slices"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

// editReach is how many cells away a changed cell can affect the picture, by moving a prop.
const editReach = 2 * propReach

// Inherit takes over the picture of an earlier version of the level. Only what may look different is painted again.
func (t *Terrain) Inherit(earlier *Terrain) {
	if earlier.cells != t.cells || earlier.style != t.style {
		return
	}
	changed := t.reachOf(changedCells(earlier.level.Rows, t.level.Rows)).Union(t.changedTracks(earlier))
	t.chunks = earlier.chunks
	for at, c := range t.chunks {
		c.stale = c.stale.Union(changed.Intersect(chunkRect(at)))
		if c.picture == nil && !c.stale.Empty() {
			c.stale = chunkRect(at)
		}
	}
}

// reachOf returns the pixels that a change of some cells can affect. A change at the level's edge continues outwards.
func (t *Terrain) reachOf(cells image.Rectangle) image.Rectangle {
	const far = 1 << 20
	if cells.Empty() {
		return cells
	}
	r := image.Rectangle{cells.Min.Mul(cell), cells.Max.Mul(cell)}.Inset(-editReach * cell)
	if cells.Min.X == 0 {
		r.Min.X = -far
	}
	if cells.Min.Y == 0 {
		r.Min.Y = -far
	}
	if cells.Max.X == t.cells.X {
		r.Max.X = far
	}
	if cells.Max.Y == t.cells.Y {
		r.Max.Y = far
	}
	return r
}

func changedCells(before, after []string) (cells image.Rectangle) {
	for y, row := range after {
		if row == before[y] {
			continue
		}
		for x := range len(row) {
			if row[x] != before[y][x] {
				cells = cells.Union(art.Rect(x, y, 1, 1))
			}
		}
	}
	return cells
}

// changedTracks returns the pixels around the tracks that differ. Most edits leave both ends of the entity list alone.
func (t *Terrain) changedTracks(earlier *Terrain) (r image.Rectangle) {
	same := func(i, j int) bool {
		a, b := &earlier.level.Entities[i], &t.level.Entities[j]
		return earlier.tracks[i] == t.tracks[j] && a.Kind == b.Kind && a.Cell() == b.Cell() && a.Loop == b.Loop && slices.Equal(a.Path, b.Path)
	}
	first, before, after := 0, len(earlier.tracks), len(t.tracks)
	for first < min(before, after) && same(first, first) {
		first++
	}
	for first < min(before, after) && same(before-1, after-1) {
		before, after = before-1, after-1
	}
	for _, track := range slices.Concat(earlier.tracks[first:before], t.tracks[first:after]) {
		r = r.Union(track)
	}
	return r
}

// patched returns a copy of s with the pixels of part, which lies inside it.
func patched(s, part *canvas.Sprite) *canvas.Sprite {
	whole := &canvas.Sprite{Pix: slices.Clone(s.Pix), Stride: s.Stride, Rect: s.Rect}
	for y := range part.Rect.Dy() {
		copy(whole.Pix[whole.PixOffset(part.Rect.Min.X, part.Rect.Min.Y+y):], part.Pix[y*part.Stride:(y+1)*part.Stride])
	}
	return whole
}
