package exporting

import (
	"fmt"
	"unicode/utf8"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/internal/background"
)

// noteReader shows the whole of a note.
type noteReader struct {
	in       *controls.Controls
	backdrop scene.Backdrop
	edit     func() scene.Scene // nil for a note that is too long for the box
	lines    []string
	top      int
}

// NewReader returns the scene that shows the note of s, to stand over another.
func (e *Exporter) NewReader(under scene.Scene, s *Subject) scene.Scene {
	e.toasts.Clear()
	note := s.Replay().Note
	r := &noteReader{in: e.in, backdrop: under.Draw, lines: wrapNote(note)}
	length := utf8.RuneCountInString(note)
	if length <= maxNote {
		r.edit = func() scene.Scene { return e.NewNote(under, s) }
	}
	if length > maxShown {
		r.lines = append(r.lines, "… The rest is in the file.")
	}
	return r
}

func (*noteReader) Info() scene.Info { return scene.Info{Name: "the note", Overlay: true} }

func (r *noteReader) Update(*background.Group) scene.Change {
	switch {
	case r.in.Chose(controls.Back) || r.in.Chose(controls.Note):
		return scene.Pop()
	case r.edit != nil && r.in.Chose(controls.Enter):
		return scene.Swap(r.edit())
	}
	move := r.in.Direction(controls.Up, controls.Down) + mostLines*r.in.Direction(controls.PreviousMark, controls.NextMark)
	r.top = max(0, min(len(r.lines)-mostLines, r.top+move))
	return nil
}

func (r *noteReader) Draw(c canvas.Canvas, clock int) {
	r.backdrop(c, clock)
	bottom := min(len(r.lines), r.top+mostLines)
	var remark string
	var prompts []ui.Phrase
	if len(r.lines) > mostLines {
		remark = fmt.Sprintf("lines %d to %d of %d", r.top+1, bottom, len(r.lines))
		prompts = append(prompts, r.in.Prompt("Scroll", controls.Up, controls.Down))
	}
	if r.edit != nil {
		prompts = append(prompts, r.in.Prompt("Edit", controls.Enter))
	}
	drawNote(c, "Note", remark, r.lines[r.top:bottom])
	ui.PromptBar(c, append(prompts, r.in.Prompt("Back", controls.Back))...)
}
