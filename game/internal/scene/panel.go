package scene

import (
	"image"

	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// This file is the panel in which text is typed or read.

const (
	// MostLines is how far the panel grows with the text, before it scrolls.
	MostLines   = 11
	fewestLines = 4

	textWidth = 276
)

// wrapText returns text as lines that are safe to show.
func wrapText(text string) []string { return ui.Paragraphs(text, textWidth) }

// The panel's border around its field, and the field's around its text.
const (
	boxHeading, boxBorder = 22, 9
	fieldPadding          = 5
)

// FieldOf returns the place for some lines, with their panel in the middle of room or else at its top.
func FieldOf(room image.Rectangle, lines int) image.Rectangle {
	height := max(fewestLines, min(MostLines, lines))*ui.Text.Leading + 2*fieldPadding - 1
	top := max(2, (room.Dy()-boxHeading-height-boxBorder)/2)
	return layout.Centred(top+boxHeading, textWidth+2*fieldPadding, height)
}

// DrawPanel draws the panel around an empty field, over the dimmed picture.
func DrawPanel(c canvas.Canvas, field image.Rectangle, heading, remark string) {
	ui.Dim(c, BackdropDim)
	panel := field.Inset(-boxBorder)
	panel.Min.Y = field.Min.Y - boxHeading
	ui.Panel(c, panel)
	ui.Text.Draw(c, heading, panel.Min.X+10, panel.Min.Y+9, canvas.Brass)
	ui.Small.Right(c, remark, panel.Max.X-10, panel.Min.Y+10, canvas.Haze)
	ui.Rounded(c, field, canvas.Ink)
}

// DrawLines writes in the field, and returns where the last line ends.
func DrawLines(c canvas.Canvas, field image.Rectangle, lines []string) (end image.Point) {
	end = field.Min.Add(image.Pt(fieldPadding-1, fieldPadding))
	for i, line := range lines {
		end.Y = field.Min.Y + fieldPadding + i*ui.Text.Leading
		end.X = ui.Text.Draw(c, line, field.Min.X+fieldPadding, end.Y, canvas.Paper)
	}
	return end
}
