package world

import (
	"iter"
	"math/bits"

	"example.com/oncemore/player"
)

// This file finds the entities that overlap a box, without visiting the others. A step asks that for each pixel that
// the player moves and for each echo, so a search through all of them would multiply two counts.

// roamer is a behaviour that knows its territory: a box that the entity never leaves. Without one, an idle entity's
// territory is its own box, and any other's is the whole level.
type roamer interface {
	territory(w *World, start player.Box) player.Box
}

func (w *World) territoryOf(i int) player.Box {
	start := w.Entities[i].Box
	if r, ok := w.fixed.behaviours[i].(roamer); ok {
		return r.territory(w, start)
	}
	if w.Kind(i).Idle {
		return start
	}
	return w.wholeRow(w.wholeColumn(start))
}

// wholeRow returns b stretched past both sides of the level.
func (w *World) wholeRow(b player.Box) player.Box {
	b.X, b.W = -cell, (w.fixed.columns+2)*cell
	return b
}

// wholeColumn returns b stretched past the top and the bottom of the level.
func (w *World) wholeColumn(b player.Box) player.Box {
	b.Y, b.H = -cell, (w.fixed.rows+2)*cell
	return b
}

// territories indexes those of the entities in one word of an entitySet. Two boxes overlap if they do along both axes.
type territories struct{ across, down axisIndex }

// axisIndex says, for each pixel along one side of the level, which territories begin before it and which of those have
// ended too. Anything beyond the level counts as at its edge.
type axisIndex []struct{ begun, ended uint64 }

func (w *World) indexTerritories() (index []territories) {
	for i := range w.Entities {
		if i%wordBits == 0 {
			index = append(index, territories{make(axisIndex, w.fixed.columns*cell+1), make(axisIndex, w.fixed.rows*cell+1)})
		}
		t, b := index[i/wordBits], w.territoryOf(i)
		t.across.mark(i, b.X, b.Right())
		t.down.mark(i, b.Y, b.Bottom())
	}
	for _, t := range index {
		t.across.accumulate()
		t.down.accumulate()
	}
	return index
}

func (a axisIndex) mark(entity int, from, to int32) {
	a[max(0, from+1)].begun |= bitOf(entity)
	if int(to) < len(a) {
		a[to].ended |= bitOf(entity)
	}
}

// accumulate carries each mark on to all the later pixels.
func (a axisIndex) accumulate() {
	for i := 1; i < len(a); i++ {
		a[i].begun |= a[i-1].begun
		a[i].ended |= a[i-1].ended
	}
}

// between returns the territories that have a pixel from one coordinate up to another.
func (a axisIndex) between(from, to int32) uint64 {
	last := len(a) - 1
	return a[max(0, min(int(to), last))].begun &^ a[max(0, min(int(from), last))].ended
}

// markCells gives a trait to each cell from which the player could reach the territory of a member of a set. A step looks
// up the player's cell anyway, and from most it then need not ask the index.
func (f *fixedParts) markCells(trait traits, of *entitySet) {
	columns := make([]uint64, f.columns)
	for word, t := range f.territories {
		for x := range f.columns {
			columns[x] = t.across.between(x*cell-1, (x+1)*cell+player.Width)
		}
		for y := range f.rows + 1 {
			row := of[word] & t.down.between(y*cell-1, (y+1)*cell+player.Height)
			if row == 0 {
				continue
			}
			low, high := f.blocksFrom(y)
			for i := range low {
				if columns[i/2]&row != 0 {
					low[i], high[i] = low[i]|trait, high[i]|trait
				}
			}
		}
	}
}

// overlapping yields, in order, the members of a set whose boxes overlap b.
func (w *World) overlapping(b player.Box, among *entitySet) iter.Seq[int] {
	return func(yield func(int) bool) {
		for word := range w.fixed.territories {
			if among[word] == 0 {
				continue
			}
			t := &w.fixed.territories[word]
			near := among[word] & t.across.between(b.X, b.Right()) & t.down.between(b.Y, b.Bottom())
			for ; near != 0; near &= near - 1 {
				if i := word*wordBits + bits.TrailingZeros64(near); w.Entities[i].Box.Overlaps(b) && !yield(i) {
					return
				}
			}
		}
	}
}

// firstIn returns the first member of a set whose box overlaps b, or noEntity.
func (w *World) firstIn(b player.Box, among *entitySet) int32 {
	for i := range w.overlapping(b, among) {
		return int32(i)
	}
	return noEntity
}

const noEntity = -1
