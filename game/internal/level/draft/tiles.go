package draft

import (
	"image"
	"slices"

	"example.com/oncemore/game/internal/level"
)

// AnySpike paints spikes that point away from the rock beside them.
const AnySpike level.Tile = '*'

// bellHeight is the height of a new goal, in cells: a bell and its rope.
const bellHeight = 3

// sheet is the rows of a draft while they are being changed. A row is copied when it is first written to.
type sheet struct {
	Draft
	written [][]byte
}

func (d Draft) sheet() sheet { return sheet{d, make([][]byte, len(d.Rows))} }

// set ignores a cell that is outside the level.
func (s sheet) set(p image.Point, t level.Tile) {
	if !p.In(s.Bounds()) {
		return
	}
	if t == AnySpike {
		t = s.spikeAt(p)
	}
	if s.written[p.Y] == nil {
		s.written[p.Y] = []byte(s.Rows[p.Y])
	}
	s.written[p.Y][p.X] = byte(t)
}

func (s sheet) box(r image.Rectangle, t level.Tile) {
	r = r.Intersect(s.Bounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			s.set(image.Pt(x, y), t)
		}
	}
}

func (s sheet) done() Draft {
	d := s.Draft
	d.Rows = slices.Clone(d.Rows)
	for y, row := range s.written {
		if row != nil {
			d.Rows[y] = string(row)
		}
	}
	return d
}

func (d Draft) spikeAt(p image.Point) level.Tile {
	isRock := func(dx, dy int) bool {
		return p.Add(image.Pt(dx, dy)).In(d.Bounds()) && d.Tile(p.Add(image.Pt(dx, dy))) == level.Solid
	}
	for _, side := range [...]struct {
		dx, dy int
		spike  level.Tile
	}{{0, 1, level.SpikeUp}, {0, -1, level.SpikeDown}, {-1, 0, level.SpikeRight}, {1, 0, level.SpikeLeft}} {
		if isRock(side.dx, side.dy) && !isRock(-side.dx, -side.dy) {
			return side.spike
		}
	}
	return level.SpikeUp
}

// Painted returns the draft with t in some cells.
func (d Draft) Painted(cells []image.Point, t level.Tile) Draft {
	s := d.sheet()
	for _, p := range cells {
		s.set(p, t)
	}
	return s.done()
}

// Boxed returns the draft with t all over r.
func (d Draft) Boxed(r image.Rectangle, t level.Tile) Draft {
	s := d.sheet()
	s.box(r, t)
	return s.done()
}

// Filled returns the draft after a flood fill with t from a cell.
func (d Draft) Filled(from image.Point, t level.Tile) Draft {
	s, old, bounds := d.sheet(), d.Tile(from), d.Bounds()
	seen := make([]bool, bounds.Dx()*bounds.Dy())
	for next := []image.Point{from}; len(next) > 0; {
		p := next[len(next)-1]
		next = next[:len(next)-1]
		if !p.In(bounds) || seen[p.Y*bounds.Dx()+p.X] || level.Tile(d.Rows[p.Y][p.X]) != old {
			continue
		}
		seen[p.Y*bounds.Dx()+p.X] = true
		s.set(p, t)
		next = append(next, image.Pt(p.X, p.Y-1), image.Pt(p.X, p.Y+1), image.Pt(p.X-1, p.Y), image.Pt(p.X+1, p.Y))
	}
	return s.done()
}

// without returns the draft with no t anywhere.
func (d Draft) without(t level.Tile) Draft {
	s := d.sheet()
	for _, c := range d.Find(t) {
		s.set(PointOf(c), level.Empty)
	}
	return s.done()
}

// WithSpawn returns the draft with its one spawn at p.
func (d Draft) WithSpawn(p image.Point) Draft {
	return d.without(level.Spawn).Boxed(Span(d.Nearest(p), d.Nearest(p)), level.Spawn)
}

// WithBell returns the draft with one goal, which rises from p as far as there is room.
func (d Draft) WithBell(p image.Point) Draft {
	d, p = d.without(level.Goal), d.Nearest(p)
	top := p
	for p.Y-top.Y+1 < bellHeight && d.Tile(top.Sub(image.Pt(0, 1))) == level.Empty {
		top.Y--
	}
	return d.Boxed(Span(top, p), level.Goal)
}

// Column returns the run of like cells above and below p, such as a bell and its rope.
func (d Draft) Column(p image.Point) image.Rectangle {
	r := Span(p, p)
	for r.Min.Y > 0 && d.Tile(image.Pt(p.X, r.Min.Y-1)) == d.Tile(p) {
		r.Min.Y--
	}
	for r.Max.Y < len(d.Rows) && d.Tile(image.Pt(p.X, r.Max.Y)) == d.Tile(p) {
		r.Max.Y++
	}
	return r
}
