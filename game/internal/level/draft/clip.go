package draft

import (
	"image"
	"slices"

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

// extent returns the clip's cells, with the whole of every path.
func (c Clip) extent() image.Rectangle {
	all := c.from
	for i := range c.entities {
		all = all.Union(pathCells(&c.entities[i]))
	}
	return all
}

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

// Cleared returns the draft with nothing in r.
func (d Draft) Cleared(r image.Rectangle) Draft { return d.Boxed(r, level.Empty).withoutThings(r) }

// Rewiring is what became of a circuit in a clip. To equals From if no other circuit was free.
type Rewiring struct{ From, To int32 }

// Rewired returns the clip with a free circuit for each of its sets of plates and gates whose own circuit is in use
// in d. A plate or a gate that was copied without the other is meant to join its circuit, and keeps it.
func (c Clip) Rewired(d Draft) (Clip, []Rewiring) {
	inLevel, inClip := circuitRoles(d.Entities), circuitRoles(c.entities)
	var changes []Rewiring
	c.entities = slices.Clone(c.entities)
	for from := int32(1); from <= level.Circuits; from++ {
		if inLevel[from] == 0 || !inClip[from].Has(level.Switches) || !inClip[from].Has(level.Switched) {
			continue
		}
		to := from
		for free := int32(level.Circuits); free >= 1; free-- {
			if inLevel[free] == 0 && circuitRoles(c.entities)[free] == 0 {
				to = free
			}
		}
		for i := range c.entities {
			if c.entities[i].Circuit == from {
				c.entities[i].Circuit = to
			}
		}
		changes = append(changes, Rewiring{from, to})
	}
	return c, changes
}

// circuitRoles returns the roles of the entities on each circuit.
func circuitRoles(entities []level.Entity) (roles [level.Circuits + 1]level.Roles) {
	for _, kind := range level.Kinds() {
		for _, e := range entities {
			if e.Kind == kind.Kind && e.Circuit > 0 {
				roles[e.Circuit] |= kind.Roles
			}
		}
	}
	return roles
}
