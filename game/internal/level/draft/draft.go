// Package draft is a level that is being made, and every edit to it.
//
// An edit returns a new draft, and shares with the old one all that it leaves
// alone. Undo is then only a list of drafts. Every draft reads back with
// [level.ReadDraft], though it may not be playable. Points and rectangles are in cells.
package draft

import (
	"image"
	"reflect"
	"slices"
	"strings"

	"example.com/oncemore/game/internal/level"
)

// Draft is one version of a level. Never change what it points to.
type Draft struct {
	level.Level
	// Shift is how far all cells have moved, as the level has grown or shrunk at its top left.
	Shift image.Point
}

// Starter returns what a new level begins as: one screen, with a gap to jump.
func Starter(name string) level.Level {
	rows := slices.Concat(
		slices.Repeat([]string{strings.Repeat(".", 40)}, 16),
		slices.Repeat([]string{"..................................G....."}, 2),
		[]string{"...P..............................G....."},
		slices.Repeat([]string{"################....####################"}, 4))
	return level.Level{Format: level.Format, Name: name, Area: level.Garden, Rows: rows}
}

// PointOf returns a cell as a point.
func PointOf(c level.Cell) image.Point { return image.Pt(int(c.X), int(c.Y)) }

// CellOf returns a point as a cell.
func CellOf(p image.Point) level.Cell { return level.Cell{X: int32(p.X), Y: int32(p.Y)} }

// Span returns the smallest rectangle that has both cells.
func Span(a, b image.Point) image.Rectangle {
	r := image.Rectangle{a, b}.Canon()
	r.Max = r.Max.Add(image.Pt(1, 1))
	return r
}

// Bounds returns all the cells.
func (d Draft) Bounds() image.Rectangle { return image.Rect(0, 0, len(d.Rows[0]), len(d.Rows)) }

// Nearest returns the cell of the level that is nearest to p.
func (d Draft) Nearest(p image.Point) image.Point {
	size := d.Bounds().Size()
	return image.Pt(max(0, min(p.X, size.X-1)), max(0, min(p.Y, size.Y-1)))
}

// Tile is [level.Level.At] for a point.
func (d Draft) Tile(p image.Point) level.Tile { return d.At(int32(p.X), int32(p.Y)) }

// Equal reports whether two drafts would be the same file.
func (d Draft) Equal(other Draft) bool {
	return d.Name == other.Name && slices.Equal(d.Signs, other.Signs) && d.Area == other.Area && d.PlaysLike(other)
}

// PlaysLike reports whether two drafts differ only in their words and looks.
func (d Draft) PlaysLike(other Draft) bool {
	a, b := d.Entities, other.Entities
	return d.Selves == other.Selves && slices.Equal(d.Rows, other.Rows) && len(a) == len(b) && (len(a) == 0 || reflect.DeepEqual(a, b))
}

// Renamed returns the draft with another name.
func (d Draft) Renamed(name string) Draft {
	d.Name = oneLine(name)
	return d
}

// oneLine makes typed text fit for a name or a sign.
func oneLine(text string) string {
	letters := []rune(strings.Join(strings.Fields(text), " "))
	return string(letters[:min(len(letters), level.MaxText)])
}

// InArea returns the draft with another look and tune.
func (d Draft) InArea(area level.Area) Draft {
	d.Area = area
	return d
}

// KeepingSelves returns the draft with room for so many earlier selves. Any checkpoints stay, though it cannot be played with both.
func (d Draft) KeepingSelves(selves int32) Draft {
	d.Selves = max(0, min(selves, level.MaxSelves))
	return d
}

// Resized returns the cells of r, as far as the limits allow. Rock at an edge
// continues outwards, and what lies outside r is dropped.
func (d Draft) Resized(r image.Rectangle) Draft {
	r.Min.X, r.Max.X = limitLength(r.Min.X, r.Max.X, level.MaxColumns)
	r.Min.Y, r.Max.Y = limitLength(r.Min.Y, r.Max.Y, level.MaxRows)
	resized := d
	resized.Shift, resized.Rows = d.Shift.Sub(r.Min), make([]string, r.Dy())
	row := make([]byte, r.Dx())
	for y := range resized.Rows {
		for x := range row {
			p := r.Min.Add(image.Pt(x, y))
			inside := d.Nearest(p)
			row[x] = d.Rows[inside.Y][inside.X]
			if p != inside && level.Tile(row[x]) != level.Solid {
				row[x] = byte(level.Empty)
			}
		}
		resized.Rows[y] = string(row)
	}
	kept := d.Copy(r)
	resized.Entities, resized.Signs = nil, nil
	return resized.withThings(kept.entities, kept.signs, r.Min.Mul(-1))
}

// limitLength keeps a side from 1 to most cells long, by holding back the end that has moved.
func limitLength(from, to, most int) (int, int) {
	length := max(1, min(to-from, most))
	if from != 0 {
		return to - length, to
	}
	return from, from + length
}
