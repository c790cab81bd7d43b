package ui

import (
	"image"

	"example.com/oncemore/game/internal/canvas"
)

// rowHeight is the distance between two rows of a menu.
const rowHeight = 12

// Item is a row of a menu.
type Item struct {
	Label string
	// Choose runs when the row is confirmed.
	Choose func()
	// Value is shown on the right, and Adjust changes it by a step of -1 or 1.
	Value  func() string
	Adjust func(step int)
}

// Menu is a column of rows with a cursor.
type Menu struct {
	Items  []Item
	Cursor int
}

// Move moves the cursor, round from one end to the other.
func (m *Menu) Move(step int) { m.Cursor = (m.Cursor + step + len(m.Items)) % len(m.Items) }

// Height returns the height of all the rows.
func (m *Menu) Height() int { return len(m.Items) * rowHeight }

// Row returns the place of row i, in a menu drawn in area.
func Row(area image.Rectangle, i int) image.Rectangle {
	return image.Rect(area.Min.X, area.Min.Y+i*rowHeight, area.Max.X, area.Min.Y+(i+1)*rowHeight)
}

// Highlight draws the cursor behind a row.
func Highlight(c canvas.Canvas, row image.Rectangle, tick int) {
	Rounded(c, row, canvas.Dusk)
	Small.Draw(c, "▶", row.Min.X+3+tick/20%2, row.Min.Y+3, canvas.Brass)
}

// Draw puts the rows in area, from its top.
func (m *Menu) Draw(c canvas.Canvas, area image.Rectangle, tick int) {
	for i, item := range m.Items {
		row, colour := Row(area, i), canvas.Mist
		if i == m.Cursor {
			Highlight(c, row, tick)
			colour = canvas.Paper
		}
		y := row.Min.Y + 2
		Text.Draw(c, item.Label, row.Min.X+11, y, colour)
		if item.Value == nil {
			continue
		}
		value := item.Value()
		if i == m.Cursor {
			colour = canvas.Brass
			Small.Right(c, "▶", row.Max.X-3, y+1, colour)
			Small.Right(c, "◀", row.Max.X-14-Text.Width(value), y+1, colour)
		}
		Text.Right(c, value, row.Max.X-10, y, colour)
	}
}
