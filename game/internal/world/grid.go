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
	below // the player is out of sight, under the level

	// These say that an entity of that sort may come within the player's reach.
	byStillSolid
	byPlatform
	byTouchable

	// These may end the attempt.
	ends = spiked | wins | below
)

// grid knows what is under the player's box anywhere in a level. It has empty
// rows for everything below the level.
type grid struct {
	columns, rows int32
	limit         vector // The player is never further right, and all that is lower is alike.
	tiles         []traits
	// merged has the traits of each block of cells that the player's box can cover, one or two wide and two or three high.
	// Each cell is the top left of four blocks, so this is a grid twice as wide and as high.
	merged []traits
}

func newGrid(l *level.Level) grid {
	var g grid
	g.columns, g.rows = l.Size()
	g.limit = vector{g.columns*cell - player.Width, g.rows * cell}
	g.merged = make([]traits, 4*g.columns*(g.rows+1))
	g.tiles = make([]traits, g.columns*(g.rows+3)+1)
	for y, row := range l.Rows {
		for x := range len(row) {
			g.tiles[y*len(row)+x] = traitsOf(level.Tile(row[x]))
		}
	}
	for y := range g.rows {
		a, b, c := g.tiles[y*g.columns:], g.tiles[(y+1)*g.columns:], g.tiles[(y+2)*g.columns:]
		low, high := g.blocksFrom(y)
		for i := range low {
			left, right := i/2, (i+1)/2
			low[i] = a[left] | a[right] | b[left] | b[right]
			high[i] = low[i] | c[left] | c[right]
		}
	}
	low, high := g.blocksFrom(g.rows)
	for i := range low {
		low[i], high[i] = below, below
	}
	return g
}

// blocksFrom returns the two rows of merged whose blocks begin in a row of cells: two cells high, and three.
func (g *grid) blocksFrom(row int32) (low, high []traits) {
	width := 2 * g.columns
	return g.merged[2*row*width:][:width], g.merged[(2*row+1)*width:][:width]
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

// under merges all the cells under the player's box. Past the level's sides and its top, all blocks.
func (g *grid) under(b player.Box) traits {
	if uint32(b.X) > uint32(g.limit.x) || b.Y < 0 {
		return blocks | byStillSolid | byPlatform
	}
	// The sum of a block's first and last cells is its place in merged.
	y := min(b.Y, g.limit.y)
	row := y>>cellShift + (y+(player.Height-1))>>cellShift - 1
	return g.merged[2*row*g.columns+b.X>>cellShift+(b.X+(player.Width-1))>>cellShift]
}

// Solid implements player.Room for the tiles alone, and a box of the player's size.
func (g *grid) Solid(b player.Box) bool { return g.under(b)&blocks != 0 }

// Floor is the other half of player.Room. A box that is not inside a solid can only
// meet a tile at a cell's top edge.
func (g *grid) Floor(b player.Box) bool {
	return b.Bottom()%cell == 0 && g.along(b, b.Bottom())&holdsUp != 0
}

func (g *grid) isGoal(b player.Box) bool { return g.under(b)&wins != 0 }
