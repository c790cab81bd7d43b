// Package level is the level format: its types, its reader and its limits.
package level

import (
	"fmt"
	"strconv"
	"strings"
)

// Format is the version of the level file's layout.
const Format = 1

// CellSize is the side of a cell, in pixels.
const CellSize = 8

// Limits of a level.
const (
	MaxColumns  = 1024
	MaxRows     = 256
	MaxEntities = 512
	MaxStops    = 32 // of a path
	MaxSigns    = 64
	MaxSelves   = 3
	MaxText     = 200 // characters of a name or a sign
)

// Tile is what one cell of the rows holds.
type Tile byte

// The tiles. A spike is named for the way that it points.
const (
	Empty      Tile = '.'
	Solid      Tile = '#'
	OneWay     Tile = '='
	SpikeUp    Tile = '^'
	SpikeDown  Tile = 'v'
	SpikeLeft  Tile = '<'
	SpikeRight Tile = '>'
	Spawn      Tile = 'P'
	Goal       Tile = 'G'
)

const tiles = ".#=^v<>PG"

// IsFloor reports whether the player can stand on t.
func (t Tile) IsFloor() bool { return t == Solid || t == OneWay }

// IsSpike reports whether t is a spike, pointing in any direction.
func (t Tile) IsSpike() bool {
	return t == SpikeUp || t == SpikeDown || t == SpikeLeft || t == SpikeRight
}

// Area chooses a level's look and music.
type Area string

// The areas, in the order of the game.
const (
	Garden Area = "garden"
	Works  Area = "works"
	Belfry Area = "belfry"
	Hollow Area = "hollow"
	Attic  Area = "attic"
)

// Areas returns the areas in the order of the game.
func Areas() []Area { return []Area{Garden, Works, Belfry, Hollow, Attic} }

// Name returns what players call the area.
func (a Area) Name() string { return "The " + strings.ToUpper(string(a[:1])) + string(a[1:]) }

// Level is a level file. Cells count from 0 at the top left.
type Level struct {
	Format   int      `json:"format"`
	Name     string   `json:"name"`
	Area     Area     `json:"area"`
	Selves   int32    `json:"selves,omitempty"` // how many attempts that died it keeps as earlier selves
	Rows     []string `json:"rows"`
	Entities []Entity `json:"entities"`
	Signs    []Sign   `json:"signs"`
}

// Sign is a hint, shown centred on a cell. Its text may name the player's own controls: see [SignActions].
type Sign struct {
	X    int32  `json:"x"`
	Y    int32  `json:"y"`
	Text string `json:"text"`
}

// Cell returns the cell that the sign is centred on.
func (s Sign) Cell() Cell { return Cell{s.X, s.Y} }

// SignActions returns the actions whose controls a sign shows for a word in braces, or nil.
func SignActions(word string) []string {
	switch word {
	case "{move}":
		return []string{"x-", "x+"}
	case "{left}":
		return []string{"x-"}
	case "{right}":
		return []string{"x+"}
	case "{up}":
		return []string{"y-"}
	case "{down}":
		return []string{"y+"}
	case "{jump}", "{dash}", "{retry}":
		return []string{strings.Trim(word, "{}")}
	}
	return nil
}

// Cell is a column and a row.
type Cell struct{ X, Y int32 }

// String returns the cell as "x,y".
func (c Cell) String() string { return fmt.Sprintf("%d,%d", c.X, c.Y) }

// MarshalText implements encoding.TextMarshaler.
func (c Cell) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (c *Cell) UnmarshalText(text []byte) error {
	column, row, _ := strings.Cut(string(text), ",")
	x, errX := strconv.ParseInt(strings.TrimSpace(column), 10, 32)
	y, errY := strconv.ParseInt(strings.TrimSpace(row), 10, 32)
	if errX != nil || errY != nil {
		return fmt.Errorf(`expected a cell, as in "12,5", found %.40q`, text)
	}
	*c = Cell{int32(x), int32(y)}
	return nil
}

// Size returns the number of columns and rows of a valid level.
func (l *Level) Size() (columns, rows int32) { return int32(len(l.Rows[0])), int32(len(l.Rows)) }

// At returns the tile at a cell. Beyond the sides and the top all is solid, and
// below the bottom all is empty.
func (l *Level) At(x, y int32) Tile {
	columns, rows := l.Size()
	switch {
	case x < 0 || x >= columns || y < 0:
		return Solid
	case y >= rows:
		return Empty
	}
	return Tile(l.Rows[y][x])
}

// Find returns every cell that holds t, row by row.
func (l *Level) Find(t Tile) []Cell {
	var cells []Cell
	for y, row := range l.Rows {
		for x := strings.IndexByte(row, byte(t)); 0 <= x && x < len(row); x++ {
			if Tile(row[x]) == t {
				cells = append(cells, Cell{int32(x), int32(y)})
			}
		}
	}
	return cells
}
