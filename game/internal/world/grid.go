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
	byIdle // an idle entity may be within reach
)

// grid knows what is under the player's box anywhere in a level. It has empty
// rows for everything below the level.
type grid struct {
	columns, rows int32
	tiles         []traits
	merged        []spans
}

// spans has the merged traits of the four blocks of cells that the player's box can cover,
// from one top left cell: two or three high, and then one or two wide.
type spans [2][2]traits

func newGrid(l *level.Level) grid {
	var g grid
	g.columns, g.rows = l.Size()
	g.merged = make([]spans, g.columns*(g.rows+1))
	g.tiles = make([]traits, g.columns*(g.rows+3)+1)
	for y, row := range l.Rows {
		for x := range len(row) {
			g.tiles[y*len(row)+x] = traitsOf(level.Tile(row[x]))
		}
	}
	for i := range g.merged {
		a, b, c := g.tiles[i:], g.tiles[i+int(g.columns):], g.tiles[i+2*int(g.columns):]
		narrow, wide := a[0]|b[0], a[0]|b[0]|a[1]|b[1]
		g.merged[i] = spans{{narrow, wide}, {narrow | c[0], wide | c[0] | c[1]}}
	}
	return g
}

// markIdle sets byIdle wherever the player's box could overlap or meet b.
func (g *grid) markIdle(b player.Box) {
	for y := max(0, (b.Y-player.Height)>>cellShift); y <= min(g.rows, b.Bottom()>>cellShift); y++ {
		for x := max(0, (b.X-player.Width)>>cellShift); x <= min(g.columns-1, b.Right()>>cellShift); x++ {
			m := &g.merged[y*g.columns+x]
			*m = spans{{m[0][0] | byIdle, m[0][1] | byIdle}, {m[1][0] | byIdle, m[1][1] | byIdle}}
		}
	}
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

// along merges the cells under the player's box at the pixel row y. The box is within the level's sides.
func (g *grid) along(b player.Box, y int32) traits {
	row := min(y>>cellShift, g.rows) * g.columns
	return g.tiles[row+b.X>>cellShift] | g.tiles[row+(b.Right()-1)>>cellShift]
}

// under merges all the cells under the player's box.
func (g *grid) under(b player.Box) traits {
	high, wide := (b.Y&(cell-1)+player.Height-1)>>(cellShift+1), (b.X&(cell-1)+player.Width-1)>>cellShift
	return g.merged[min(b.Y>>cellShift, g.rows)*g.columns+b.X>>cellShift][high&1][wide&1]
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
