package route

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
)

// The units of a distance.
const (
	CellDistance = 10 // one cell sideways
	// WalledOff is added for each wall that a way goes through. In a half-built level every way may cross one.
	WalledOff   = 1 << 20
	Unreachable = 1 << 30 // the distance of a cell that has not been measured
)

// Distances estimates how far each cell is from the goal, from the level's shape and with no
// simulation. It is measured a little at a time, so that a large level holds up no update.
type Distances struct {
	lift  *lift
	cells grid[int32] // one more than the distance, and 0 until it is known
	start level.Cell
	open  queue[level.Cell]
}

// NewDistances returns the distances to the nearest of some goals, around the player of w. They have yet to be measured.
func NewDistances(w *world.World, goals []level.Cell) *Distances {
	d := &Distances{lift: newLift(w), start: Place(&w.Player), cells: newGrid[int32](w.Level())}
	for _, goal := range goals {
		for y := goal.Y; y <= goal.Y+1; y++ { // The head touches it from below.
			if hasRoom(w.Level(), goal.X, y) {
				d.relax(level.Cell{X: goal.X, Y: y}, 1)
			} else {
				d.relax(level.Cell{X: goal.X, Y: y}, WalledOff)
			}
		}
	}
	return d
}

// MeasureDistances measures the distances to the level's goal, all at once.
func MeasureDistances(w *world.World) *Distances {
	return MeasureDistancesTo(w, w.Level().Find(level.Goal))
}

// MeasureDistancesTo measures the distances to the nearest of some cells, all at once.
func MeasureDistancesTo(w *world.World, goals []level.Cell) *Distances {
	d := NewDistances(w, goals)
	for done := false; !done; {
		done = d.Advance()
	}
	return d
}

// Advance measures one row or a hundred cells, and reports whether all is measured.
func (d *Distances) Advance() (done bool) {
	if !d.lift.advance() {
		return false
	}
	for n := 0; n < 100 && len(d.open) > 0; n++ {
		switch to, distance := d.open.pop(); {
		case distance/WalledOff > d.Of(d.start)/WalledOff: // The rest is behind more walls than the player is.
			d.open = nil
		case distance == int(d.cells.at(to.X, to.Y)):
			d.spreadFrom(to, distance)
		}
	}
	return len(d.open) == 0
}

// Of returns the distance for a player whose feet are in c.
func (d *Distances) Of(c level.Cell) int {
	if distance := d.cells.at(c.X, c.Y); distance > 0 {
		return int(distance - 1)
	}
	return Unreachable
}

func (d *Distances) relax(c level.Cell, distance int) {
	if d.cells.contains(c.X, c.Y) && distance <= d.Of(c) {
		d.cells.set(c.X, c.Y, int32(distance))
		d.open.push(c, distance)
	}
}

// spreadFrom updates the distance of each cell that is one step before to.
func (d *Distances) spreadFrom(to level.Cell, distance int) {
	const (
		spikeDistance = 6 * CellDistance
		// A step that seems out of reach is this many times as long. It is still allowed, since lift is only an estimate.
		outOfReach = 12
	)
	l := d.lift.level
	for _, step := range [...]struct{ dx, dy, distance int32 }{
		{-1, 0, 10}, {1, 0, 10}, {0, -1, 17}, {-1, -1, 21}, {1, -1, 21}, {0, 1, 7}, {-1, 1, 12}, {1, 1, 12},
	} {
		x, y := to.X-step.dx, to.Y-step.dy
		length := int(step.distance)
		if step.dy <= 0 && int32(d.lift.at(x, y)) < 1-step.dy {
			length *= outOfReach
		}
		if l.At(x, y).IsSpike() {
			length += spikeDistance
		}
		if isBlocked(l, level.Cell{X: x, Y: y}, to) && hasRoom(l, to.X, to.Y) {
			length += WalledOff
		}
		d.relax(level.Cell{X: x, Y: y}, distance+length)
	}
}

// isBlocked reports whether tiles keep the player from going to a neighbouring cell that has room.
func isBlocked(l *level.Level, from, to level.Cell) bool {
	return !hasRoom(l, from.X, from.Y) || !hasRoom(l, to.X, from.Y) && !hasRoom(l, from.X, to.Y) || to.Y > from.Y && l.At(to.X, to.Y) == level.OneWay
}

// Passages returns a test of whether a player who could fly can touch a cell, from the spawn.
func Passages(l *level.Level) (leadTo func(level.Cell) bool) {
	reached := newGrid[bool](l)
	for open := l.Find(level.Spawn); len(open) > 0; open = open[1:] {
		from := open[0]
		for _, to := range [...]level.Cell{{X: from.X - 1, Y: from.Y}, {X: from.X + 1, Y: from.Y}, {X: from.X, Y: from.Y - 1}, {X: from.X, Y: from.Y + 1}} {
			if reached.contains(to.X, to.Y) && !reached.at(to.X, to.Y) && hasRoom(l, to.X, to.Y) && !isBlocked(l, from, to) {
				reached.set(to.X, to.Y, true)
				open = append(open, to)
			}
		}
	}
	return func(c level.Cell) bool { return reached.at(c.X, c.Y) || reached.at(c.X, c.Y+1) } // The head touches it from below.
}
