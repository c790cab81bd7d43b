package viewer

import (
	"fmt"

	"example.com/oncemore/internal/shell/buttons"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/pointer"
	"example.com/oncemore/internal/shell/ui"
)

// reader is a text box's state while its text is only being read.
type reader struct {
	editable bool
	lines    []string
	rows     pointer.Rows // of the lines, as they were last laid out
	scroll   pointer.Scroll
}

// layOut wraps the text again only if the field's width has changed, since the text may be long.
func (b *TextBox) layOut() {
	r := b.reader
	if width := b.layout.Field(b, 0).Dx(); width != r.rows.Area.Dx() {
		r.lines = b.wrap(width)
		if len(b.text) > maxShown {
			r.lines = append(r.lines, "… The rest is in the file.")
		}
	}
	r.rows = pointer.Rows{Area: b.layout.Field(b, len(r.lines)), Height: ui.Text.Leading, Count: len(r.lines)}
	r.scroll.Top = max(0, min(r.scroll.Top, r.rows.Hidden()))
}

func (b *TextBox) read() (left bool) {
	in, r := b.in, b.reader
	if in.Chose(buttons.Back) || in.Chose(buttons.Note) {
		return true
	}
	if r.editable && in.Chose(buttons.Enter) {
		b.reader, in.Typing = nil, true
		return false
	}
	b.layOut()
	r.scroll.Top += in.Direction(buttons.Up, buttons.Down) + r.rows.Shown()*in.Direction(buttons.Previous, buttons.Next)
	r.scroll.Update(in.Pointer(), r.rows)
	return false
}

func (b *TextBox) readerPrompts() (list []ui.Phrase) {
	if b.reader.rows.Count > 0 && b.reader.rows.Hidden() > 0 {
		list = append(list, b.in.Pair("Scroll", buttons.Up, buttons.Down))
	}
	if b.reader.editable {
		list = append(list, b.in.Prompt("Edit", buttons.Enter))
	}
	return append(list, b.in.Prompt("Back", buttons.Back))
}

func (b *TextBox) drawReader(c canvas.Canvas) {
	b.layOut()
	r := b.reader
	top, bottom := r.scroll.Top, r.scroll.Top+r.rows.Shown()
	var remark string
	if r.rows.Hidden() > 0 {
		remark = fmt.Sprintf("lines %d to %d of %d", top+1, bottom, len(r.lines))
	}
	b.drawPanel(c, r.rows.Area, "Note", remark)
	drawLines(c, r.rows.Area, r.lines[top:bottom])
	r.scroll.DrawBar(c, r.rows)
}
