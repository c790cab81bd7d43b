package route

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
)

// Lift is a rough count of what is left of a jump and a dash. A cell across takes one, and a cell up two.
const (
	fullLift = 16
	dashLift = 11
)

// lift has, for each cell, the most lift that a player could have there. With it, distances lead round a cliff or a
// chasm, and not over it.
type lift struct {
	grid[int8]
	world *world.World
	level *level.Level

	entity, stop int   // the next to add
	row          int32 // the last to be filled, from the bottom up
}

func newLift(w *world.World) *lift {
	g := newGrid[int8](w.Level())
	return &lift{grid: g, world: w, level: w.Level(), row: g.rows}
}

// advance adds one entity, one stop of a path or one row, and reports whether all are in.
func (f *lift) advance() (done bool) {
	switch {
	case f.entity < len(f.level.Entities):
		e, roles := f.world.Spec(f.entity), f.world.Kind(f.entity).Roles
		f.add(e, roles)
		f.stop++
		if !roles.Has(level.Lifts) || f.stop > len(e.Path) {
			f.entity, f.stop = f.entity+1, 0
		}
	case f.row > 0:
		f.row--
		f.fill(f.row)
	default:
		return true
	}
	return false
}

func (f *lift) add(e *level.Entity, roles level.Roles) {
	switch {
	case roles.Has(level.Lifts):
		f.addDeck(e)
	case roles.Has(level.Refills):
		f.raise(e.X-1, e.Y-1, 3, 4, dashLift)
	case roles.Has(level.Throws):
		throw := min(e.Speed*e.Speed/(2*f.world.Tuning().Gravity*cell), level.MaxRows)
		if dx, _ := e.Facing.Unit(); dx != 0 {
			f.raise(e.X+min(0, dx*throw), e.Y, throw+1, 2, fullLift)
		} else {
			f.raise(e.X, e.Y-max(0, throw-3), 1, max(0, throw-3)+1, fullLift)
		}
	}
}

// addDeck adds the top of an entity at one of its stops, and both ends of the top on the way there.
func (f *lift) addDeck(e *level.Entity) {
	stops := append([]level.Cell{e.Cell()}, e.Path...)
	from, to := stops[max(0, f.stop-1)], stops[f.stop]
	if f.stop == 0 && e.Loop {
		from = stops[len(stops)-1]
	}
	f.raise(to.X, to.Y-1, e.Width, 1, fullLift)
	length := max(1, abs(to.X-from.X), abs(to.Y-from.Y))
	for i := range length {
		x, y := from.X+(to.X-from.X)*i/length, from.Y+(to.Y-from.Y)*i/length
		f.set(x, y-1, fullLift)
		f.set(x+e.Width-1, y-1, fullLift)
	}
}

func (f *lift) raise(left, top, width, height int32, lift int8) {
	for y := top; y < top+height; y++ {
		for x := left; x < left+width; x++ {
			f.set(x, y, max(lift, f.at(x, y)))
		}
	}
}

// fill gives a row the lift of its floors and shafts, and what is left of that from below and from the sides.
func (f *lift) fill(y int32) {
	for x := range f.columns {
		switch {
		case !hasRoom(f.level, x, y):
			f.set(x, y, 0)
		case !f.level.At(x, y).IsSpike() && (f.level.At(x, y+1).IsFloor() || f.inShaft(x, y, 1) || f.inShaft(x, y, -1)):
			f.set(x, y, fullLift)
		default:
			f.set(x, y, max(f.at(x, y), f.at(x, y+1)-2, f.at(x-1, y)-1))
		}
	}
	for x := f.columns - 1; x >= 0; x-- {
		if hasRoom(f.level, x, y) {
			f.set(x, y, max(f.at(x, y), f.at(x+1, y)-1))
		}
	}
}

// inShaft reports whether a cell has a wall on one side, and another within a wall jump on the other.
func (f *lift) inShaft(x, y, side int32) bool {
	const widestShaft = 8 // cells
	if f.level.At(x+side, y) != level.Solid {
		return false
	}
	for across := int32(1); across <= widestShaft; across++ {
		for up := range min(4, y+1) {
			if f.level.At(x-side*across, y-up) == level.Solid && f.level.At(x-side*(across-1), y-up) == level.Empty {
				return true
			}
		}
	}
	return false
}
