package draft

import (
	"image"
	"slices"

	"example.com/oncemore/game/internal/level"
)

// This file is the edits to things: entities and signs.

// Footprint returns the cells that an entity covers at its start.
func Footprint(e *level.Entity) image.Rectangle {
	corner := PointOf(e.Cell())
	return image.Rectangle{corner, corner.Add(image.Pt(int(max(1, e.Width)), int(max(1, e.Height))))}
}

// Extent returns the smallest rectangle that has an entity's footprint at each of its stops.
func Extent(e *level.Entity) image.Rectangle {
	all := pathCells(e)
	all.Max = all.Max.Add(Footprint(e).Size()).Sub(image.Pt(1, 1))
	return all
}

// pathCells returns the smallest rectangle that has an entity's own cell and all its stops.
func pathCells(e *level.Entity) image.Rectangle {
	low, high := e.PathBounds()
	return Span(PointOf(low), PointOf(high))
}

// Moved returns e with its path, some cells further on.
func Moved(e level.Entity, by image.Point) level.Entity {
	e.X, e.Y, e.Path = e.X+int32(by.X), e.Y+int32(by.Y), slices.Clone(e.Path)
	for i, stop := range e.Path {
		e.Path[i] = CellOf(PointOf(stop).Add(by))
	}
	return e
}

// Slid is Moved, but stops where e or its path meets the level's edge, so that the path keeps its shape.
func (d Draft) Slid(e level.Entity, by image.Point) level.Entity {
	return Moved(e, d.reach(pathCells(&e), by))
}

// inside brings e and its stops into the level.
func (d Draft) inside(e level.Entity) level.Entity {
	at := CellOf(d.Nearest(PointOf(e.Cell())))
	stops := e.Path[:min(len(e.Path), level.MaxStops)]
	e.X, e.Y, e.Path = at.X, at.Y, nil
	for _, stop := range stops {
		e.Path = append(e.Path, CellOf(d.Nearest(PointOf(stop))))
	}
	return e
}

// put returns a copy of list with an element replaced or, if i is its length, added within a limit.
func put[T any](list []T, i int, element T, limit int) []T {
	if i == limit {
		return list
	}
	return slices.Concat(list[:i], []T{element}, list[min(i+1, len(list)):])
}

// WithEntity returns the draft with e as Entities[i]. The index after the last adds it.
func (d Draft) WithEntity(i int, e level.Entity) Draft {
	d.Entities = put(d.Entities, i, d.inside(e), level.MaxEntities)
	return d
}

// WithoutEntity returns the draft without Entities[i].
func (d Draft) WithoutEntity(i int) Draft {
	d.Entities = slices.Concat(d.Entities[:i], d.Entities[i+1:])
	return d
}

// WithSign is WithEntity for a sign. Empty text removes the sign.
func (d Draft) WithSign(i int, at image.Point, text string) Draft {
	if oneLine(text) == "" {
		d.Signs = slices.Concat(d.Signs[:i], d.Signs[min(i+1, len(d.Signs)):])
		return d
	}
	c := CellOf(d.Nearest(at))
	d.Signs = put(d.Signs, i, level.Sign{X: c.X, Y: c.Y, Text: oneLine(text)}, level.MaxSigns)
	return d
}

// WithSignMoved returns the draft with Signs[i] some cells further on, and its text as it was typed.
func (d Draft) WithSignMoved(i int, by image.Point) Draft {
	sign := d.Signs[i]
	to := CellOf(d.Nearest(PointOf(sign.Cell()).Add(by)))
	sign.X, sign.Y = to.X, to.Y
	d.Signs = put(d.Signs, i, sign, level.MaxSigns)
	return d
}

// withThings adds as many as the limits allow, moved by some cells.
func (d Draft) withThings(entities []level.Entity, signs []level.Sign, by image.Point) Draft {
	d.Entities, d.Signs = slices.Clip(d.Entities), slices.Clip(d.Signs)
	for _, e := range entities {
		if PointOf(e.Cell()).Add(by).In(d.Bounds()) && len(d.Entities) < level.MaxEntities {
			d.Entities = append(d.Entities, d.inside(Moved(e, by)))
		}
	}
	for _, s := range signs {
		if at := PointOf(s.Cell()).Add(by); at.In(d.Bounds()) && len(d.Signs) < level.MaxSigns {
			d.Signs = append(d.Signs, level.Sign{X: int32(at.X), Y: int32(at.Y), Text: s.Text})
		}
	}
	return d
}

// Erased returns the draft without the tiles of some areas, or any thing that reaches into one. cellsOf gives the
// cells that a sign is drawn over.
func (d Draft) Erased(areas []image.Rectangle, cellsOf func(level.Sign) image.Rectangle) Draft {
	touched := func(r image.Rectangle) bool { return slices.ContainsFunc(areas, r.Overlaps) }
	d.Entities = slices.DeleteFunc(slices.Clone(d.Entities), func(e level.Entity) bool { return touched(Footprint(&e)) })
	d.Signs = slices.DeleteFunc(slices.Clone(d.Signs), func(s level.Sign) bool { return touched(cellsOf(s)) })
	s := d.sheet()
	for _, r := range areas {
		s.box(r, level.Empty)
	}
	return s.done()
}

// withoutThings returns the draft without the entities and signs whose own cells are in r.
func (d Draft) withoutThings(r image.Rectangle) Draft {
	d.Entities = slices.DeleteFunc(slices.Clone(d.Entities), func(e level.Entity) bool { return PointOf(e.Cell()).In(r) })
	d.Signs = slices.DeleteFunc(slices.Clone(d.Signs), func(s level.Sign) bool { return PointOf(s.Cell()).In(r) })
	return d
}
