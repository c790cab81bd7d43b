package check

import (
	"image"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
)

// isPen reports whether some gates are there to hold back a hazard or a platform, and not the player: they lie
// across the track of such a thing, and the way to the goal is no longer while they are at rest.
func (d Detour) isPen() bool {
	l := d.Start.Level()
	crosses := func(i int) bool {
		gate := cellsOf(d.Start.Spec(i), d.Start.Spec(i).Cell())
		for j := range d.Start.Entities {
			if slices.ContainsFunc(trackOf(l, d.Start.Spec(j), d.Start.Kind(j)), gate.Overlaps) {
				return true
			}
		}
		return false
	}
	if !slices.ContainsFunc(d.Avoid, crosses) {
		return false
	}
	const slack = route.CellDistance / 2
	spawn := d.Start.Cell()
	return d.distancesIn(d.withAtRest(d.Avoid)).Of(spawn) <= d.distancesIn(l).Of(spawn)+slack
}

// cellsOf returns the cells that an entity covers at one of its stops.
func cellsOf(e *level.Entity, at level.Cell) image.Rectangle {
	return image.Rect(0, 0, int(max(1, e.Width)), int(max(1, e.Height))).Add(image.Pt(int(at.X), int(at.Y)))
}

// trackOf returns the areas through which an entity, or what it shoots, would move if no gate stopped it.
func trackOf(l *level.Level, e *level.Entity, kind *level.KindInfo) (track []image.Rectangle) {
	columns, rows := l.Size()
	ray := func(dx, dy int32) image.Rectangle {
		end := e.Cell()
		for {
			x, y := end.X+dx, end.Y+dy
			if x < 0 || y < 0 || x >= columns || y >= rows || l.At(x, y) == level.Solid || kind.Roles.Has(level.Walks) && !l.At(x, y+1).IsFloor() {
				return cellsOf(e, e.Cell()).Union(cellsOf(e, end))
			}
			end = level.Cell{X: x, Y: y}
		}
	}
	switch {
	case kind.Idle:
	case kind.Roles.Has(level.Walks):
		track = append(track, ray(-1, 0), ray(1, 0))
	case kind.Roles.Has(level.Falls):
		track = append(track, ray(0, 1))
	case e.Facing != "":
		track = append(track, ray(e.Facing.Unit()))
	}
	stops := append([]level.Cell{e.Cell()}, e.Path...)
	if e.Loop {
		stops = append(stops, e.Cell())
	}
	for i, stop := range stops[1:] {
		track = append(track, cellsOf(e, stops[i]).Union(cellsOf(e, stop)))
	}
	return track
}

// distancesIn measures the distances to the goal in a variant of the level.
func (d Detour) distancesIn(l *level.Level) *route.Distances {
	guide, err := world.New(world.Setup{Level: *l, Tuning: *d.Start.Tuning()}, 0, world.Rules)
	if err != nil { // The distances are only an estimate.
		guide = d.Start
	}
	return route.MeasureDistances(guide)
}
