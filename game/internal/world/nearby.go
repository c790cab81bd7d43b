package world

import (
	"cmp"
	"iter"
	"math/bits"
	"slices"

	"example.com/oncemore/player"
)

// This file finds the entities that overlap a box, without visiting the others. A step asks that for each pixel that
// the player moves and for each echo, so a search through all of them would multiply two counts.

// territories is the index for the entities in one word of an entitySet. Two boxes overlap if they do along both axes.
type territories struct{ across, down axisIndex }

// meeting returns the territories that overlap b.
func (t *territories) meeting(b player.Box) uint64 {
	return t.across.between(b.X, b.Right()) & t.down.between(b.Y, b.Bottom())
}

func (w *World) indexTerritories() (index []territories) {
	for first := 0; first < len(w.Entities); first += wordBits {
		var across, down []edge
		for i := first; i < min(first+wordBits, len(w.Entities)); i++ {
			b := w.territoryOf(i)
			across = append(across, edge{b.X + 1, passed{begun: bitOf(i)}}, edge{b.Right(), passed{ended: bitOf(i)}})
			down = append(down, edge{b.Y + 1, passed{begun: bitOf(i)}}, edge{b.Bottom(), passed{ended: bitOf(i)}})
		}
		index = append(index, territories{newAxisIndex(across, w.fixed.columns*cell), newAxisIndex(down, w.fixed.rows*cell)})
	}
	return index
}

// passed has the territories that begin before some pixel, and those of them that have ended too.
type passed struct{ begun, ended uint64 }

// edge is the first pixel that has passed the beginning or the end of a territory.
type edge struct {
	pixel int32
	passed
}

// axisIndex says what each pixel along one side of the level has passed. Anything beyond the level counts as at its border.
type axisIndex struct {
	edgesBefore []uint8                // for each pixel
	after       [2*wordBits + 1]passed // for each number of edges
}

func newAxisIndex(edges []edge, length int32) axisIndex {
	slices.SortFunc(edges, func(a, b edge) int { return cmp.Compare(a.pixel, b.pixel) })
	a, n := axisIndex{edgesBefore: make([]uint8, length+1)}, 0
	for pixel := range length + 1 {
		for ; n < len(edges) && edges[n].pixel <= pixel; n++ {
			a.after[n+1] = passed{a.after[n].begun | edges[n].begun, a.after[n].ended | edges[n].ended}
		}
		a.edgesBefore[pixel] = uint8(n)
	}
	return a
}

func (a *axisIndex) at(pixel int32) *passed {
	return &a.after[a.edgesBefore[max(0, min(int(pixel), len(a.edgesBefore)-1))]]
}

// between returns the territories that have a pixel from one coordinate up to another.
func (a *axisIndex) between(from, to int32) uint64 { return a.at(to).begun &^ a.at(from).ended }

// markCells gives a trait to each cell from which the player could reach the territory of a member of a set. A step looks
// up the player's cell anyway, and from most it then need not ask the index.
func (f *fixedParts) markCells(trait traits, of *entitySet) {
	columns := make([]uint64, f.columns)
	for word := range f.territories {
		t := &f.territories[word]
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
			near := among[word] & t.across.between(b.X, b.Right()) & t.down.between(b.Y, b.Bottom()) // This is t.meeting(b), which is not inlined.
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
