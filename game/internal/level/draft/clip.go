package draft

import (
	"image"

	"example.com/oncemore/game/internal/level"
)

// Clip is a part of a level, ready to be pasted. The zero Clip is empty.
type Clip struct {
	from     image.Rectangle
	rows     []string // nil if it has only things
	entities []level.Entity
	signs    []level.Sign
}

// Size returns the clip's columns and rows.
func (c Clip) Size() image.Point { return c.from.Size() }

// Copy returns the tiles of r, and the things whose own cells are in it.
func (d Draft) Copy(r image.Rectangle) Clip {
	c := Clip{from: r.Intersect(d.Bounds())}
	for _, row := range d.Rows[c.from.Min.Y:c.from.Max.Y] {
		c.rows = append(c.rows, row[c.from.Min.X:c.from.Max.X])
	}
	for _, e := range d.Entities {
		if PointOf(e.Cell()).In(r) {
			c.entities = append(c.entities, e)
		}
	}
	for _, s := range d.Signs {
		if PointOf(s.Cell()).In(r) {
			c.signs = append(c.signs, s)
		}
	}
	return c
}

// EntityClip returns a clip of one entity.
func EntityClip(e level.Entity) Clip { return Clip{from: Footprint(&e), entities: []level.Entity{e}} }

// SignClip returns a clip of one sign.
func SignClip(s level.Sign) Clip {
	return Clip{from: Span(PointOf(s.Cell()), PointOf(s.Cell())), signs: []level.Sign{s}}
}

// HasTiles reports whether the clip is a region, and not a single entity or sign.
func (c Clip) HasTiles() bool { return c.rows != nil }

// HasRoomFor reports whether all of a clip's things can be added within the limits.
func (d Draft) HasRoomFor(c Clip) bool {
	return len(d.Entities)+len(c.entities) <= level.MaxEntities && len(d.Signs)+len(c.signs) <= level.MaxSigns
}

// Pasted returns the draft with a clip's top left corner at a cell.
func (d Draft) Pasted(c Clip, corner image.Point) Draft {
	return d.withTiles(c, corner).withThings(c.entities, c.signs, corner.Sub(c.from.Min))
}

// withTiles leaves out the clip's empty cells, and a second spawn.
func (d Draft) withTiles(c Clip, corner image.Point) Draft {
	s, hasSpawn := d.sheet(), len(d.Find(level.Spawn)) > 0
	for y, row := range c.rows {
		for x := range len(row) {
			if t := level.Tile(row[x]); t != level.Empty && (t != level.Spawn || !hasSpawn) {
				s.set(corner.Add(image.Pt(x, y)), t)
			}
		}
	}
	return s.done()
}

// Cleared returns the draft with nothing in r.
func (d Draft) Cleared(r image.Rectangle) Draft { return d.Boxed(r, level.Empty).WithoutThings(r) }

// Reach returns as much of a move as keeps r inside the level.
func (d Draft) Reach(r image.Rectangle, by image.Point) image.Point {
	size := d.Bounds().Size()
	return image.Pt(max(-r.Min.X, min(by.X, size.X-r.Max.X)), max(-r.Min.Y, min(by.Y, size.Y-r.Max.Y)))
}

// Dragged returns the draft with all that is in r moved. Things keep their order, which decides their seeded timing.
func (d Draft) Dragged(r image.Rectangle, by image.Point) Draft {
	r = r.Intersect(d.Bounds())
	by = d.Reach(r, by)
	moved := d.Boxed(r, level.Empty).withTiles(d.Copy(r), r.Min.Add(by))
	moved.Entities, moved.Signs = nil, nil
	for _, e := range d.Entities {
		if PointOf(e.Cell()).In(r) {
			e = d.inside(Moved(e, by))
		}
		moved.Entities = append(moved.Entities, e)
	}
	for _, s := range d.Signs {
		if PointOf(s.Cell()).In(r) {
			s.X, s.Y = s.X+int32(by.X), s.Y+int32(by.Y)
		}
		moved.Signs = append(moved.Signs, s)
	}
	return moved
}
