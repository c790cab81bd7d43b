package viewer

import (
	"fmt"
	"image"
	"strings"

	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/lifecycle"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/web"
	"example.com/oncemore/replay/kit/internal/controls"
)

// Sizes, in dots.
const (
	widestField  = 286
	fieldPadding = 5
	boxHeading   = 22
	boxBorder    = 9
	fewestLines  = 5
)

// noteBox is where a note is typed, or read in full.
type noteBox struct {
	in    *controls.Controls
	page  web.Page // nil outside a browser
	first string
	text  []rune
}

// update returns the note once the box has closed: the first one, if the player cancelled.
func (b *noteBox) update() (note string, closed bool) {
	if b.page == nil {
		b.text = ui.Type(b.text, b.in.Typed(), b.in.Repeated(controls.Erase), lifecycle.MaxNote)
	} else { // The browser has pasting, composing and a phone's keyboard.
		field := web.Field{Label: lifecycle.NoteHeading, First: b.first, Most: lifecycle.MaxNote}
		b.text = []rune(b.page.ShowField(field, b.in.Window.ToCSS(b.field(0))))
	}
	switch {
	case b.in.Pressed(controls.Enter):
		note = strings.TrimSpace(string(b.text))
	case b.in.Pressed(controls.Back):
		note = b.first
	default:
		return "", false
	}
	b.close()
	return note, true
}

func (b *noteBox) close() {
	if b.page != nil {
		b.page.HideField()
	}
}

func (b *noteBox) width() int { return min(widestField, b.in.Window.Safe().Dx()-2*boxBorder-margin) }

// field is at the top, since a phone's keyboard takes the foot of the screen.
func (b *noteBox) field(lines int) image.Rectangle {
	safe := b.in.Window.Safe()
	size := image.Pt(b.width(), max(fewestLines, lines)*ui.Text.Leading+2*fieldPadding-1)
	return image.Rectangle{Max: size}.Add(safe.Min).Add(image.Pt((safe.Dx()-size.X)/2, barHeight+margin+boxHeading))
}

func (b *noteBox) draw(c canvas.Canvas, clock int) {
	var lines []string
	if b.page == nil {
		lines = ui.Paragraphs(string(b.text), b.width()-2*fieldPadding)
		most := max(fewestLines, (b.in.Window.Safe().Max.Y-b.field(0).Max.Y)/ui.Text.Leading)
		lines = lines[max(0, len(lines)-most):]
	}
	field := b.field(len(lines))
	panel := field.Inset(-boxBorder)
	panel.Min.Y = field.Min.Y - boxHeading
	c.Fill(b.in.Window.Layer(), canvas.Fade(canvas.Ink, 0xb0))
	ui.Panel(c, panel)
	left := ui.Text.Draw(c, lifecycle.NoteHeading, field.Min.X+1, panel.Min.Y+9, canvas.Brass)
	if remark := fmt.Sprint(max(0, lifecycle.MaxNote-len(b.text)), " left"); ui.Small.Width(remark) < field.Max.X-left {
		ui.Small.Right(c, remark, field.Max.X-1, panel.Min.Y+10, canvas.Haze)
	}
	ui.Rounded(c, field, canvas.Ink)

	caret := field.Min.Add(image.Pt(fieldPadding-1, fieldPadding))
	for i, line := range lines {
		caret.Y = field.Min.Y + fieldPadding + i*ui.Text.Leading
		caret.X = ui.Text.Draw(c, line, field.Min.X+fieldPadding, caret.Y, canvas.Paper)
	}
	if strings.HasSuffix(string(b.text), " ") {
		caret.X += 3
	}
	if b.page == nil && clock/20%2 == 0 {
		c.Fill(image.Rect(caret.X+1, caret.Y-1, caret.X+2, caret.Y+8), canvas.Brass)
	}
}
