package world

import (
	"iter"
	"math/bits"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/player"
)

// This file makes an entity at rest cost nothing. An idle entity does not change until it is touched. So a step visits
// only the entities that are awake, and collision looks only at those near the player.

// entitySet has a bit for each index of World.Entities.
type entitySet [level.MaxEntities / 64]uint64

func (s *entitySet) add(i int) { s[i/64] |= 1 << (i % 64) }

func (s *entitySet) remove(i int) { s[i/64] &^= 1 << (i % 64) }

// between yields the members that are from one index up to another, in order.
func (s *entitySet) between(from, to int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := from; i < to; i++ {
			rest := s[i>>6] >> (i & 63)
			if rest == 0 {
				i |= 63
				continue
			}
			i += bits.TrailingZeros64(rest)
			if i >= to || !yield(i) {
				return
			}
		}
	}
}

// A district is a square of the level, 64 pixels wide.
const districtShift = 6

// districts lists, for each district, the idle entities that the player could overlap
// or meet with the top left corner of their box in it.
type districts struct {
	columns, rows int32
	lists         [][]uint16
}

func newDistricts(g *grid) districts {
	d := districts{columns: g.columns*cell>>districtShift + 1, rows: g.rows*cell>>districtShift + 1}
	d.lists = make([][]uint16, d.columns*d.rows)
	return d
}

// of returns the district of a pixel, or the nearest one.
func (d *districts) of(x, y int32) (column, row int32) {
	return max(0, min(x>>districtShift, d.columns-1)), max(0, min(y>>districtShift, d.rows-1))
}

func (d *districts) add(i int, b player.Box) {
	left, top := d.of(b.X-player.Width, b.Y-player.Height)
	right, bottom := d.of(b.Right(), b.Bottom())
	for row := top; row <= bottom; row++ {
		for column := left; column <= right; column++ {
			list := &d.lists[row*d.columns+column]
			*list = append(*list, uint16(i))
		}
	}
}

// near returns the indexes of the idle entities around the player's box, or its soles, in order.
func (d *districts) near(b player.Box) []uint16 {
	column, row := d.of(b.X, b.Y)
	return d.lists[row*d.columns+column]
}
