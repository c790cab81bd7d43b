package draft

import (
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/oncemore/game/internal/level"
)

// Flip is a way to mirror part of a level. The same flip twice gives back exactly what was there.
type Flip int

// The flips.
const (
	LeftRight Flip = iota
	UpsideDown
)

// Flipped returns the float mirrored where it lies, unless that would take a thing or its path out of the level. To
// mirror a whole level, lift its bounds.
func (f *Float) Flipped(flip Flip) (flipped *Float, fits bool) {
	flipped = new(*f)
	flipped.clip = f.clip.Flipped(flip)
	if !flipped.Fits() {
		return f, false
	}
	flipped.land()
	return flipped, true
}

// Flipped returns the clip mirrored about its middle.
func (c Clip) Flipped(flip Flip) Clip {
	c.rows, c.entities, c.signs = flip.rows(c.rows), slices.Clone(c.entities), slices.Clone(c.signs)
	for i, e := range c.entities {
		c.entities[i] = flip.entity(e, c.from)
	}
	for i, s := range c.signs {
		at := flip.corner(s.Cell(), image.Pt(1, 1), c.from)
		c.signs[i] = level.Sign{X: at.X, Y: at.Y, Text: flip.text(s.Text)}
	}
	return c
}

// WithEntityFlipped returns the draft with Entities[i] mirrored within the cells that it and its path cover.
func (d Draft) WithEntityFlipped(i int, flip Flip) Draft {
	return d.WithEntity(i, flip.entity(d.Entities[i], Extent(&d.Entities[i])))
}

// corner returns the top left cell of a box, once it is mirrored about the middle of r.
func (f Flip) corner(c level.Cell, size image.Point, r image.Rectangle) level.Cell {
	opposite := CellOf(r.Min.Add(r.Max).Sub(PointOf(c)).Sub(size))
	if f == LeftRight {
		return level.Cell{X: opposite.X, Y: c.Y}
	}
	return level.Cell{X: c.X, Y: opposite.Y}
}

func (f Flip) rows(rows []string) []string {
	rows = slices.Clone(rows)
	for y, row := range rows {
		cells := []byte(row)
		for x, t := range cells {
			cells[x] = byte(f.tile(level.Tile(t)))
		}
		if f == LeftRight {
			slices.Reverse(cells)
		}
		rows[y] = string(cells)
	}
	if f == UpsideDown {
		slices.Reverse(rows)
	}
	return rows
}

func (f Flip) entity(e level.Entity, r image.Rectangle) level.Entity {
	size := Footprint(&e).Size()
	at := f.corner(e.Cell(), size, r)
	e.X, e.Y, e.Path = at.X, at.Y, slices.Clone(e.Path)
	for i, stop := range e.Path {
		e.Path[i] = f.corner(stop, size, r)
	}
	if turned := f.facing(e.Facing); turned != e.Facing && canFace(e.Kind, turned) {
		e.Facing = turned
	}
	return e
}

func canFace(k level.Kind, d level.Direction) bool {
	kind, _ := k.Info() // A draft has only known kinds.
	return slices.Contains(kind.Facings, d)
}

func (f Flip) tile(t level.Tile) level.Tile {
	if f == LeftRight {
		return swapped(t, level.SpikeLeft, level.SpikeRight)
	}
	return swapped(t, level.SpikeUp, level.SpikeDown)
}

func (f Flip) facing(d level.Direction) level.Direction {
	if f == LeftRight {
		return swapped(d, level.Left, level.Right)
	}
	return swapped(d, level.Up, level.Down)
}

// swapped returns b for a, a for b, and any other value as it is.
func swapped[T comparable](value, a, b T) T {
	switch value {
	case a:
		return b
	case b:
		return a
	}
	return value
}

var otherSide = strings.NewReplacer("{left}", "{right}", "{right}", "{left}")

// text keeps the controls that a sign names true, if it has room. Up and down stay, as gravity does.
func (f Flip) text(text string) string {
	if turned := otherSide.Replace(text); f == LeftRight && utf8.RuneCountInString(turned) <= level.MaxText {
		return turned
	}
	return text
}

// Upright is all in a clip that has no upside-down form. A flip moves it to its mirrored place, the right way up.
type Upright struct {
	Start         bool
	Bells, Planks int
	Entities      map[level.Kind]int
}

// Upright returns what stays the right way up when the clip is flipped upside down.
func (c Clip) Upright() Upright {
	u := Upright{Entities: map[level.Kind]int{}}
	if c.HasTiles() {
		tiles := Draft{Level: level.Level{Rows: c.rows}}
		u.Start, u.Bells, u.Planks = len(tiles.Find(level.Spawn)) > 0, tiles.bells(), len(tiles.Find(level.OneWay))
	}
	for _, e := range c.entities {
		if kind, _ := e.Kind.Info(); kind.Upright || e.Facing != "" && !canFace(e.Kind, UpsideDown.facing(e.Facing)) {
			u.Entities[e.Kind]++
		}
	}
	return u
}
