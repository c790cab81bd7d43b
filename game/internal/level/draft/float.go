package draft

import (
	"image"
	"slices"
	"strings"

	"example.com/oncemore/game/internal/level"
)

// Float is a clip that lies over a level. It remembers the level beneath, so a move harms nothing that it crosses.
// Like a draft, it never changes.
type Float struct {
	// Beneath is the level without the clip, and Landed is the level with it.
	Beneath, Landed Draft
	// Covered is what Landed lacks of Beneath.
	Covered Loss

	clip   Clip
	offset image.Point // from where the clip was copied
	// The indexes that lifted things had. They keep their order, which decides their seeded timing.
	entityIndexes, signIndexes []int
}

// Lift returns all that is in r as a float, in its place.
func (d Draft) Lift(r image.Rectangle) *Float {
	f := &Float{Beneath: d.Cleared(r), Landed: d, clip: d.Copy(r)}
	for i, e := range d.Entities {
		if PointOf(e.Cell()).In(r) {
			f.entityIndexes = append(f.entityIndexes, i)
		}
	}
	for i, s := range d.Signs {
		if PointOf(s.Cell()).In(r) {
			f.signIndexes = append(f.signIndexes, i)
		}
	}
	return f
}

// Paste returns a clip as a float, with its top left corner as near to a cell as it fits. It leaves out a second spawn.
func (d Draft) Paste(c Clip, corner image.Point) *Float {
	if len(d.Find(level.Spawn)) > 0 {
		c.rows = slices.Clone(c.rows)
		for y, row := range c.rows {
			c.rows[y] = strings.ReplaceAll(row, string(level.Spawn), string(level.Empty))
		}
	}
	return (&Float{Beneath: d, clip: c}).Moved(corner.Sub(c.from.Min))
}

// Clip returns what floats, without anything that shows through it.
func (f *Float) Clip() Clip { return f.clip }

// Cells returns where the clip lies.
func (f *Float) Cells() image.Rectangle { return f.clip.from.Add(f.offset) }

// Fits reports whether the level is large enough for all of the clip and its paths.
func (f *Float) Fits() bool { return f.clip.extent().Add(f.offset).In(f.Beneath.Bounds()) }

// Moved returns the float some cells further on. It stops where it, or a path in it, meets the level's edge.
func (f *Float) Moved(by image.Point) *Float {
	moved := *f
	moved.offset = f.Beneath.reach(f.clip.extent(), f.offset.Add(by))
	moved.land()
	return &moved
}

// land works out Landed and Covered. The level shows through the clip's empty cells.
func (f *Float) land() {
	s, corner := f.Beneath.sheet(), f.Cells().Min
	var covered tileCounts
	for y, row := range f.clip.rows {
		for x := range len(row) {
			p, t := corner.Add(image.Pt(x, y)), level.Tile(row[x])
			if t != level.Empty && p.In(s.Bounds()) && t != f.Beneath.Tile(p) {
				covered[f.Beneath.Tile(p)]++
				s.set(p, t)
			}
		}
	}
	d := s.done().withThings(f.clip.entities, f.clip.signs, f.offset)
	d.Entities, d.Signs = withLastAt(d.Entities, f.entityIndexes), withLastAt(d.Signs, f.signIndexes)
	f.Landed, f.Covered = d, Lost(f.Beneath, d).withTiles(&covered)
}

// withLastAt returns a copy of list in which its last elements have moved to some ascending indexes.
func withLastAt[T any](list []T, indexes []int) []T {
	others := len(list) - len(indexes)
	merged := slices.Clone(list[:others])
	for n, i := range indexes {
		merged = slices.Insert(merged, i, list[others+n])
	}
	return merged
}

// reach returns as much of a move as keeps r inside the level or, along a side that is too long for that, keeps the
// level inside r.
func (d Draft) reach(r image.Rectangle, by image.Point) image.Point {
	ends := image.Rectangle{r.Min.Mul(-1), d.Bounds().Max.Sub(r.Max)}.Canon()
	return image.Pt(max(ends.Min.X, min(by.X, ends.Max.X)), max(ends.Min.Y, min(by.Y, ends.Max.Y)))
}
