package ui

import (
	"image"

	"example.com/oncemore/internal/shell/canvas"
)

// The height of a menu's row, and of one for a finger. That is 44 CSS pixels on a phone in landscape.
const (
	RowHeight      = 12
	TouchRowHeight = 22
)

// TextIn returns the y of a line of Text in the middle of a row.
func TextIn(row image.Rectangle) int { return row.Min.Y + (row.Dy()-Text.Height)/2 }

// Highlight draws the cursor behind a row.
func Highlight(c canvas.Canvas, row image.Rectangle, clock int) {
	Rounded(c, row, canvas.Dusk)
	Small.Draw(c, "▶", row.Min.X+3+clock/20%2, TextIn(row)+1, canvas.Brass)
}

// MenuRow draws a label, and on the right a value unless that is empty.
func MenuRow(c canvas.Canvas, row image.Rectangle, label, value string, underCursor bool, clock int) {
	y, labelInk, valueInk := TextIn(row), canvas.Mist, canvas.Mist
	if underCursor {
		Highlight(c, row, clock)
		labelInk, valueInk = canvas.Paper, canvas.Brass
	}
	Text.Draw(c, label, row.Min.X+11, y, labelInk)
	Text.Right(c, value, row.Max.X-10, y, valueInk)
}

// Arrows draws those that change a row's value, the first of them at less.
func Arrows(c canvas.Canvas, row, less image.Rectangle) {
	Small.Right(c, "◀", less.Max.X-3, TextIn(row)+1, canvas.Brass)
	Small.Right(c, "▶", row.Max.X-3, TextIn(row)+1, canvas.Brass)
}

// LessArrow returns the part of a row around the arrow before its value. It leaves room for the
// longest value, so that the arrow stays under the pointer from one click to the next.
func LessArrow(row image.Rectangle, hasSlider bool) image.Rectangle {
	const longestWords, longestNumber = 52, 22
	right := row.Max.X - 11 - longestWords
	if hasSlider {
		right = row.Max.X - 11 - longestNumber
	}
	return image.Rect(right-9, row.Min.Y, right, row.Max.Y)
}

// SliderIn returns the part of a row that holds its slider.
func SliderIn(row image.Rectangle) image.Rectangle {
	return image.Rect(row.Max.X-112, row.Min.Y, row.Max.X-46, row.Max.Y)
}

// Slider draws a groove with its knob at a place from 0 to 100.
func Slider(c canvas.Canvas, r image.Rectangle, place int, underCursor bool) {
	ink, y := canvas.Haze, TextIn(r)+3
	if underCursor {
		ink = canvas.Brass
	}
	x, reach := r.Min.X+place*(r.Dx()-1)/100, r.Dy()/4
	Rounded(c, image.Rect(r.Min.X-1, y-1, r.Max.X+1, y+2), canvas.Ink)
	c.Fill(image.Rect(r.Min.X, y, x, y+1), ink)
	Rounded(c, image.Rect(x-2, y-reach, x+3, y+reach+1), ink)
}

// ScrollBar draws, on the right of area, which part of a list is in view.
func ScrollBar(c canvas.Canvas, area image.Rectangle, first, shown, all int) {
	groove := image.Rect(area.Max.X+1, area.Min.Y, area.Max.X+3, area.Max.Y)
	length := max(6, groove.Dy()*shown/all)
	top := groove.Min.Y + (groove.Dy()-length)*first/(all-shown)
	c.Fill(groove, canvas.Ink)
	c.Fill(image.Rect(groove.Min.X, top, groove.Max.X, top+length), canvas.Haze)
}
