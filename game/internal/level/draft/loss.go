package draft

import (
	"image"
	"math"

	"example.com/oncemore/game/internal/level"
)

// Loss is what an edit has taken out of a level.
type Loss struct {
	Start    bool
	Bells    int
	Entities map[level.Kind]int
	Signs    int
	Paths    int // that an edge has cut short
	Cells    int // that were not empty, besides a lost start or bell
}

// Lost compares a draft with an edit of it. Of the cells, it counts only those that an edge has cut off: to paint over
// the others is the purpose of an edit.
func Lost(before, after Draft) Loss {
	l := Loss{
		Start:    len(before.Find(level.Spawn)) > 0 && len(after.Find(level.Spawn)) == 0,
		Bells:    max(0, before.bells()-after.bells()),
		Entities: map[level.Kind]int{},
		Signs:    max(0, len(before.Signs)-len(after.Signs)),
	}
	kept := after.Bounds().Add(before.Shift.Sub(after.Shift))
	for i, e := range before.Entities {
		l.Entities[e.Kind]++
		if PointOf(e.Cell()).In(kept) && !pathCells(&before.Entities[i]).In(kept) {
			l.Paths++
		}
	}
	for _, e := range after.Entities {
		l.Entities[e.Kind]--
		if l.Entities[e.Kind] <= 0 {
			delete(l.Entities, e.Kind)
		}
	}
	if before.Bounds().In(kept) {
		return l
	}
	var cut tileCounts
	for y, row := range before.Rows {
		for x := range len(row) {
			if !image.Pt(x, y).In(kept) {
				cut[row[x]]++
			}
		}
	}
	return l.withTiles(&cut)
}

// bells counts the columns of goal cells.
func (d Draft) bells() (n int) {
	for _, c := range d.Find(level.Goal) {
		if d.At(c.X, c.Y-1) != level.Goal {
			n++
		}
	}
	return n
}

// tileCounts has a number of cells for each tile.
type tileCounts [math.MaxUint8 + 1]int

func (l Loss) withTiles(counts *tileCounts) Loss {
	for i, n := range counts {
		t := level.Tile(i)
		if named := t == level.Spawn && l.Start || t == level.Goal && l.Bells > 0; t != level.Empty && !named {
			l.Cells += n
		}
	}
	return l
}
