package draft

import (
	"cmp"
	"image"
	"slices"

	"example.com/oncemore/game/internal/level"
)

// landmarkSort is an entity's kind, or else the tile of a corner.
type landmarkSort struct {
	kind level.Kind
	tile level.Tile
}

type landmark struct {
	landmarkSort
	at image.Point
}

// ShiftSince returns how far the cells around a point of an earlier version have moved, as the level was resized.
//
// A file does not record its resizing, which a text editor can do too. So each landmark near the point votes for every
// shift that takes it to one of its own sort. The most votes win, and then the shortest shift.
func (d Draft) ShiftSince(earlier Draft, around image.Point) (shift image.Point) {
	const voters = 64
	if slices.Equal(d.Rows, earlier.Rows) {
		return shift
	}
	places := map[landmarkSort][]image.Point{}
	for _, l := range d.landmarks() {
		places[l.landmarkSort] = append(places[l.landmarkSort], l.at)
	}
	near := earlier.landmarks()
	slices.SortStableFunc(near, func(a, b landmark) int { return cmp.Compare(length(a.at.Sub(around)), length(b.at.Sub(around))) })
	// The votes for a shift are at that point of a grid, which is much faster than a map.
	grid := image.Rectangle{earlier.Bounds().Max.Mul(-1), d.Bounds().Max}
	votes, most := make([]int32, grid.Dx()*grid.Dy()), int32(0)
	for _, voter := range near[:min(voters, len(near))] {
		for _, place := range places[voter.landmarkSort] {
			by := place.Sub(voter.at)
			n := &votes[(by.Y-grid.Min.Y)*grid.Dx()+by.X-grid.Min.X]
			*n++
			if *n > most || *n == most && length(by) < length(shift) {
				shift, most = by, *n
			}
		}
	}
	return shift
}

// landmarks returns the entities, and the top left corners of all shapes in the tiles.
func (d Draft) landmarks() (all []landmark) {
	for _, e := range d.Entities {
		all = append(all, landmark{landmarkSort{kind: e.Kind}, PointOf(e.Cell())})
	}
	for y, row := range d.Rows {
		for x := range len(row) {
			if t := level.Tile(row[x]); t != d.Tile(image.Pt(x-1, y)) && t != d.Tile(image.Pt(x, y-1)) && (t != level.Empty || x > 0 && y > 0) {
				all = append(all, landmark{landmarkSort{tile: t}, image.Pt(x, y)})
			}
		}
	}
	return all
}

// length is in steps along the rows and columns.
func length(p image.Point) int { return max(p.X, -p.X) + max(p.Y, -p.Y) }
