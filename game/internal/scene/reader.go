package scene

import (
	"fmt"
	"image"
	"unicode/utf8"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/lifecycle"
	"example.com/oncemore/internal/shell/ui"
)

// noteReader shows the whole of a note.
type noteReader struct {
	in       *controls.Controls
	backdrop Backdrop
	edit     func() Scene // nil for a note that is too long for the box
	lines    []string
	scroll   Scroll
}

// NewReader returns the scene that shows the note of s, to stand over another.
func (e *Exporter) NewReader(under Scene, s *Subject) Scene {
	e.Toasts.Clear()
	note := s.Replay().Note
	r := &noteReader{in: e.in, backdrop: under.Draw, lines: wrapText(note)}
	length := utf8.RuneCountInString(note)
	if length <= lifecycle.MaxNote {
		r.edit = func() Scene { return e.NewNote(under, s) }
	}
	if length > ui.MaxShown {
		r.lines = append(r.lines, "… The rest is in the file.")
	}
	return r
}

func (*noteReader) Info() Info { return Info{Name: "the note", Overlay: true} }

func (r *noteReader) Update(*background.Group) Change {
	switch {
	case r.in.Chose(controls.Back) || r.in.Chose(controls.Note):
		return Pop()
	case r.edit != nil && r.in.Chose(controls.Enter):
		return Swap(r.edit())
	}
	move := r.in.Direction(controls.Up, controls.Down) + MostLines*r.in.Direction(controls.PreviousMark, controls.NextMark)
	r.scroll.Top += move
	r.scroll.Update(r.in.Pointer(), r.rows())
	return nil
}

func (r *noteReader) field() image.Rectangle {
	return FieldOf(r.in.Above(r.Prompts()), len(r.lines))
}

func (r *noteReader) rows() Rows {
	return Rows{Area: r.field(), Height: ui.Text.Leading, Count: len(r.lines)}
}

func (r *noteReader) Prompts() (list []ui.Phrase) {
	if len(r.lines) > MostLines {
		list = append(list, r.in.Pair("Scroll", controls.Up, controls.Down))
	}
	if r.edit != nil {
		list = append(list, r.in.Prompt("Edit", controls.Enter))
	}
	return append(list, r.in.Prompt("Back", controls.Back))
}

func (r *noteReader) Draw(c canvas.Canvas, clock int) {
	r.backdrop(c, clock)
	top, bottom := r.scroll.Top, r.scroll.Top+r.rows().Shown()
	var remark string
	if len(r.lines) > MostLines {
		remark = fmt.Sprintf("lines %d to %d of %d", top+1, bottom, len(r.lines))
	}
	DrawPanel(c, r.field(), "Note", remark)
	DrawLines(c, r.field(), r.lines[top:bottom])
	r.scroll.DrawBar(c, r.rows())
}
