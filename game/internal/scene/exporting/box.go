package exporting

import (
	"fmt"
	"image"
	"strings"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/internal/plain"
)

// This file is the panel in which a note is typed or read.

// maxShown bounds the work on a note from a file, which may be of any length.
const maxShown = 100 * maxNote

// wrapNote returns a note as lines that are safe to show.
func wrapNote(note string) (lines []string) {
	for paragraph := range strings.Lines(fmt.Sprintf("%.*s", maxShown, note)) {
		lines = append(lines, ui.Text.Wrap(plain.Text(strings.TrimSpace(paragraph)), noteWidth, maxShown)...)
	}
	return lines
}

// The panel's border around its field, and the field's around its text.
const (
	boxHeading, boxBorder = 22, 9
	fieldPadding          = 5
)

// fieldOf returns the place for some lines, with their panel in the middle of room or else at its top.
func fieldOf(room image.Rectangle, lines int) image.Rectangle {
	height := max(fewestLines, min(mostLines, lines))*ui.Text.Leading + 2*fieldPadding - 1
	top := max(2, (room.Dy()-boxHeading-height-boxBorder)/2)
	return ui.Centred(top+boxHeading, noteWidth+2*fieldPadding, height)
}

// drawNoteBox draws the panel around an empty field, over the dimmed picture.
func drawNoteBox(c canvas.Canvas, field image.Rectangle, heading, remark string) {
	ui.Dim(c, scene.BackdropDim)
	panel := field.Inset(-boxBorder)
	panel.Min.Y = field.Min.Y - boxHeading
	ui.Panel(c, panel)
	ui.Text.Draw(c, heading, panel.Min.X+10, panel.Min.Y+9, canvas.Brass)
	ui.Small.Right(c, remark, panel.Max.X-10, panel.Min.Y+10, canvas.Haze)
	ui.Rounded(c, field, canvas.Ink)
}

// drawLines writes in the field, and returns where the last line ends.
func drawLines(c canvas.Canvas, field image.Rectangle, lines []string) (end image.Point) {
	end = field.Min.Add(image.Pt(fieldPadding-1, fieldPadding))
	for i, line := range lines {
		end.Y = field.Min.Y + fieldPadding + i*ui.Text.Leading
		end.X = ui.Text.Draw(c, line, field.Min.X+fieldPadding, end.Y, canvas.Paper)
	}
	return end
}
