package ui

import (
	"image"

	"example.com/oncemore/game/internal/canvas"
)

// RowHeight is the distance between two rows of a menu.
const RowHeight = 12

// Row returns the place of row i, in a menu drawn in area.
func Row(area image.Rectangle, i int) image.Rectangle {
	return image.Rect(area.Min.X, area.Min.Y+i*RowHeight, area.Max.X, area.Min.Y+(i+1)*RowHeight)
}

// Highlight draws the cursor behind a row.
func Highlight(c canvas.Canvas, row image.Rectangle, clock int) {
	Rounded(c, row, canvas.Dusk)
	Small.Draw(c, "▶", row.Min.X+3+clock/20%2, row.Min.Y+3, canvas.Brass)
}

// MenuRow draws a label, and on the right a value unless that is empty. The row
// under the cursor has arrows beside its value.
func MenuRow(c canvas.Canvas, row image.Rectangle, label, value string, underCursor bool, clock int) {
	y, labelInk, valueInk := row.Min.Y+2, canvas.Mist, canvas.Mist
	if underCursor {
		Highlight(c, row, clock)
		labelInk, valueInk = canvas.Paper, canvas.Brass
	}
	Text.Draw(c, label, row.Min.X+11, y, labelInk)
	if underCursor && value != "" {
		Small.Right(c, "▶", row.Max.X-3, y+1, valueInk)
		Small.Right(c, "◀", row.Max.X-14-Text.Width(value), y+1, valueInk)
	}
	Text.Right(c, value, row.Max.X-10, y, valueInk)
}
