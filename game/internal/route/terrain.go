package route

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/player"
)

// Lift is a rough count of what is left of a jump and a dash. A cell across
// takes one, and a cell up takes two.
const (
	fullLift = 16
	dashLift = 8
)

const (
	widestShaft = 7 // cells
	// runUp is how many cells from something that moves the time starts to matter.
	runUp = 7
)

// terrain is what the planner knows of a level before it searches.
type terrain struct {
	level  *level.Level
	floors grid[floor]
	lift   grid[int8] // that a cell gives back
	timed  grid[bool] // it matters when the player is here
}

func survey(start *world.World) *terrain {
	l := start.Level()
	t := &terrain{l, findFloors(l), newGrid[int8](l), newGrid[bool](l)}
	for y := range t.lift.rows {
		for x := range t.lift.columns {
			if t.floors.at(x, y) != 0 || t.inShaft(x, y, 1) || t.inShaft(x, y, -1) {
				t.lift.set(x, y, fullLift)
			}
		}
	}
	for i := range l.Entities {
		t.add(&l.Entities[i], start.Tuning())
	}
	return t
}

// inShaft reports whether a cell has a wall on one side, and another within a
// wall jump on the other.
func (t *terrain) inShaft(x, y, side int32) bool {
	if t.level.At(x+side, y) != level.Solid || t.spiked(x, y) {
		return false
	}
	for across := int32(1); across <= widestShaft; across++ {
		for up := range int32(4) {
			if y-up >= 0 && t.level.At(x-side*across, y-up) == level.Solid && t.level.At(x-side*(across-1), y-up) != level.Solid {
				return true
			}
		}
	}
	return false
}

func (t *terrain) spiked(x, y int32) bool {
	_, spike := world.SpikeBox(t.level.At(x, y), level.Cell{})
	return spike
}

func (t *terrain) add(e *level.Entity, tuning *player.Tuning) {
	switch e.Kind {
	case level.Platform, level.Saw:
		Sweep(e, func(x, y int32) {
			if e.Kind == level.Platform {
				t.raise(x, y-1, e.Width, 1, fullLift)
			}
			if len(e.Path) > 0 {
				t.time(x, y, e.Width, runUp)
			}
		})
	case level.Crumble:
		t.time(e.X, e.Y-1, e.Width, 0)
	case level.Refill:
		t.raise(e.X-1, e.Y-1, 3, 4, dashLift+3)
	case level.Spring:
		throw := e.Speed * e.Speed / (2 * tuning.Gravity * cell)
		if dx, _ := e.Facing.Unit(); dx != 0 {
			t.raise(e.X+min(0, dx*throw), e.Y, throw+1, 2, fullLift)
		} else {
			t.raise(e.X, e.Y-max(0, throw-3), 1, max(0, throw-3)+1, fullLift)
		}
	case level.Beetle:
		for _, dx := range [...]int32{-1, 1} {
			for x := e.X; t.floors.at(x, e.Y) != 0; x += dx {
				t.time(x, e.Y, 1, runUp/2)
			}
		}
	case level.Turret, level.Rock:
		dx, dy := int32(0), int32(1)
		if e.Kind == level.Turret {
			dx, dy = e.Facing.Unit()
		}
		for x, y := e.X+dx, e.Y+dy; t.timed.holds(x, y) && t.level.At(x, y) != level.Solid; x, y = x+dx, y+dy {
			t.time(x, y, 1, runUp)
		}
	default:
	}
}

// Sweep visits the cells along an entity's path.
func Sweep(e *level.Entity, visit func(x, y int32)) {
	from := level.Cell{X: e.X, Y: e.Y}
	stops := append([]level.Cell{from}, e.Path...)
	if e.Loop {
		stops = append(stops, from)
	}
	for _, to := range stops {
		length := max(1, abs(to.X-from.X), abs(to.Y-from.Y))
		for i := range length + 1 {
			visit(from.X+(to.X-from.X)*i/length, from.Y+(to.Y-from.Y)*i/length)
		}
		from = to
	}
}

func (t *terrain) raise(left, top, width, height int32, lift int8) {
	for y := top; y < top+height; y++ {
		for x := left; x < left+width; x++ {
			t.lift.set(x, y, max(lift, t.lift.at(x, y)))
		}
	}
}

func (t *terrain) time(left, row, width, margin int32) {
	for y := row - margin; y <= row+margin; y++ {
		for x := left - margin; x < left+max(1, width)+margin; x++ {
			t.timed.set(x, y, true)
		}
	}
}

func abs(v int32) int32 { return max(v, -v) }
