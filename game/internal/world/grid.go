package world

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/player"
)

// traits is what tiles do, as bits, so that those under a box can be merged
// without a branch. Collision asks several times a tick.
type traits uint8

const (
	blocks  traits = 1 << iota // from every side
	holdsUp                    // from above
	spiked
	wins
)

// grid holds the traits of each cell, and one more, empty row for everything below the level.
type grid struct {
	columns, rows int32
	cells         []traits
}

func newGrid(l *level.Level) grid {
	var g grid
	g.columns, g.rows = l.Size()
	g.cells = make([]traits, g.columns*(g.rows+1))
	for y, row := range l.Rows {
		for x, t := range []level.Tile(row) {
			g.cells[y*len(row)+x] = traitsOf(t)
		}
	}
	return g
}

func traitsOf(t level.Tile) traits {
	switch t {
	case level.Empty, level.Spawn:
		return 0
	case level.Solid:
		return blocks | holdsUp
	case level.OneWay:
		return holdsUp
	case level.Goal:
		return wins
	default:
		return spiked
	}
}

// along merges the cells under a box's width at the pixel row y. The box is no
// wider than a cell, and within the level's sides.
func (g *grid) along(b player.Box, y int32) traits {
	row := min(y>>cellShift, g.rows) * g.columns
	return g.cells[row+b.X>>cellShift] | g.cells[row+(b.Right()-1)>>cellShift]
}

// under merges the cells under a box that is also no higher than two cells.
func (g *grid) under(b player.Box) traits {
	return g.along(b, b.Y) | g.along(b, b.Y+b.H>>1) | g.along(b, b.Bottom()-1)
}

// Solid implements player.Room for the tiles alone, and a box of the player's size.
func (g *grid) Solid(b player.Box) bool {
	return b.X < 0 || b.Y < 0 || b.Right() > g.columns*cell || g.under(b)&blocks != 0
}

// Floor is the other half of player.Room. A box that is not inside a solid can only
// meet a tile at a cell's top edge.
func (g *grid) Floor(b player.Box) bool {
	return b.Bottom()%cell == 0 && g.along(b, b.Bottom())&holdsUp != 0
}

func (g *grid) isGoal(b player.Box) bool { return g.under(b)&wins != 0 }
