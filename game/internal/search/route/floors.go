package route

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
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

func (g grid[T]) contains(x, y int32) bool { return x >= 0 && y >= 0 && x < g.columns && y < g.rows }

// at returns the zero value outside the level.
func (g grid[T]) at(x, y int32) (value T) {
	if g.contains(x, y) {
		value = g.values[y*g.columns+x]
	}
	return value
}

func (g grid[T]) set(x, y int32, value T) {
	if g.contains(x, y) {
		g.values[y*g.columns+x] = value
	}
}

// Place returns the cell that the player's feet are in.
func Place(p *player.Player) level.Cell {
	return level.Cell{X: (p.X + player.Width/2) / cell, Y: (p.Y + player.Height - 1) / cell}
}

// floor numbers a stretch that can be walked from end to end. Platforms and bodies have
// negative numbers, and 0 is no floor.
type floor int32

// findFloors gives a floor to each cell that can be stood in. Walls, gaps, spikes
// and entities that block the way separate one floor from the next.
func findFloors(w *world.World) grid[floor] {
	l := w.Level()
	fixed := newGrid[level.Roles](l) // The roles of the entities that stay in each cell.
	for i := range w.Entities {
		e := w.Spec(i)
		for x := e.X; len(e.Path) == 0 && x < e.X+max(1, e.Width); x++ {
			fixed.set(x, e.Y, fixed.at(x, e.Y)|w.Kind(i).Roles)
		}
	}
	floors, count := newGrid[floor](l), floor(0)
	for y := range floors.rows {
		for x := range floors.columns {
			supported := l.At(x, y+1).IsFloor() || fixed.at(x, y+1).Has(level.Paves)
			if !supported || !hasRoom(l, x, y) || l.At(x, y) == level.SpikeUp || fixed.at(x, y).Has(level.Blocks) {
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

// hasRoom reports whether the player fits with their feet in a cell.
func hasRoom(l *level.Level, x, y int32) bool {
	return l.At(x, y) != level.Solid && l.At(x, y-1) != level.Solid
}

func abs(v int32) int32 { return max(v, -v) }
