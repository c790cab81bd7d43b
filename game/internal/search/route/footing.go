package route

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/player"
)

const cell = level.CellSize

// grid holds a value for each cell of a level.
type grid[T any] struct {
	columns, rows int32
	values        []T
}

func newGrid[T any](l *level.Level) grid[T] {
	columns, rows := l.Size()
	return grid[T]{columns, rows, make([]T, columns*rows)}
}

func (g grid[T]) holds(x, y int32) bool { return x >= 0 && y >= 0 && x < g.columns && y < g.rows }

// at returns the zero value outside the level.
func (g grid[T]) at(x, y int32) (value T) {
	if g.holds(x, y) {
		value = g.values[y*g.columns+x]
	}
	return value
}

func (g grid[T]) set(x, y int32, value T) {
	if g.holds(x, y) {
		g.values[y*g.columns+x] = value
	}
}

// Place returns the cell that the player's feet are in.
func Place(p *player.Player) level.Cell {
	return level.Cell{X: (p.X + player.Width/2) / cell, Y: (p.Y + player.Height - 1) / cell}
}

// floor numbers a stretch that can be walked from end to end. Platforms have
// negative numbers, and 0 is no floor.
type floor int32

// findFloors gives each cell that can be stood in its floor. Walls, gaps,
// spikes and saws that stand still part one floor from the next.
func findFloors(l *level.Level) grid[floor] {
	crumbles, saws := newGrid[bool](l), newGrid[bool](l)
	for _, e := range l.Entities {
		for x := e.X; e.Kind == level.Crumble && x < e.X+e.Width; x++ {
			crumbles.set(x, e.Y, true)
		}
		if e.Kind == level.Saw && len(e.Path) == 0 {
			saws.set(e.X, e.Y, true)
		}
	}
	floors, count := newGrid[floor](l), floor(0)
	for y := range floors.rows {
		for x := range floors.columns {
			held := l.At(x, y+1).IsFloor() || crumbles.at(x, y+1)
			if !held || !roomy(l, x, y) || l.At(x, y) == level.SpikeUp || saws.at(x, y) || crumbles.at(x, y) {
				continue
			}
			if floors.at(x-1, y) == 0 {
				count++
			}
			floors.set(x, y, count)
		}
	}
	return floors
}

// roomy reports whether the player fits with their feet in a cell.
func roomy(l *level.Level, x, y int32) bool {
	return l.At(x, y) != level.Solid && l.At(x, y-1) != level.Solid
}

// footing is where a leg starts or ends.
type footing struct {
	floor floor
	x     int32 // pixels; on a platform, from its left edge
	tick  int32
	cogs  int
	still bool // reached by stopping, and not by landing
}

func footingOf(w *world.World, floors grid[floor]) footing {
	p := &w.Player
	f := footing{x: p.X, tick: w.Tick}
	f.cogs, _ = w.Cogs()
	if !p.Grounded || w.Fate != world.Alive {
		return f
	}
	row := Place(p).Y
	f.floor = max(floors.at(p.X/cell, row), floors.at((p.X+player.Width-1)/cell, row))
	if f.floor != 0 {
		return f
	}
	for i := range w.Entities {
		if e := &w.Entities[i]; e.Solid && e.Box.Overlaps(p.Box().Moved(0, 1)) {
			f.floor, f.x = floor(-1-i), p.X-e.Box.X
		}
	}
	return f
}

// standing reports whether the player is at rest by choice.
func standing(w *world.World, held input.Frame) bool {
	return w.Player.Grounded && w.Player.SpeedX == 0 && held.Axis(world.X) == 0
}

// stride is what the player has done since the last footing.
type stride struct{ flown, walked bool }

// endsLeg records a step, and reports whether the player has just landed or stopped.
func (s *stride) endsLeg(w *world.World, held input.Frame) bool {
	still := standing(w, held)
	s.flown = s.flown || !w.Player.Grounded
	s.walked = s.walked || !still
	return w.Player.Grounded && (s.flown || s.walked && still)
}

func abs(v int32) int32 { return max(v, -v) }
