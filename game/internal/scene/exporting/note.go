package exporting

import (
	"image"
	"strings"
	"unicode"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/internal/background"
)

const (
	maxNote   = 500 // characters
	noteWidth = 260
	noteLines = 4 // shown at once
)

// noteBox takes a typed note for the last export.
type noteBox struct {
	in       *controls.Controls
	backdrop scene.Backdrop
	add      func(text string)
	text     []rune
}

// NewNote returns the box in which a note is typed, to stand over another scene.
func (e *Exporter) NewNote(under scene.Scene) scene.Scene {
	e.toasts.Clear() // They would cover the box.
	return &noteBox{in: e.in, backdrop: under.Draw, add: e.addNote}
}

func (*noteBox) Info() scene.Info { return scene.Info{Name: "the note box", Overlay: true} }

func (n *noteBox) Update(*background.Group) scene.Change {
	for _, r := range n.in.Typed() {
		if unicode.IsGraphic(r) && len(n.text) < maxNote {
			n.text = append(n.text, r)
		}
	}
	switch {
	case n.in.Repeated(controls.Erase):
		n.text = n.text[:max(0, len(n.text)-1)]
	case n.in.Chose(controls.Enter):
		if text := strings.TrimSpace(string(n.text)); text != "" {
			n.add(text)
		}
		return scene.Pop()
	case n.in.Chose(controls.Cancel):
		return scene.Pop()
	}
	return nil
}

func (n *noteBox) Draw(c canvas.Canvas, clock int) {
	n.backdrop(c, clock)
	ui.Dim(c, scene.BackdropDim)
	panel := ui.Centred(40, noteWidth+28, noteLines*ui.Text.Leading+40)
	ui.Panel(c, panel)
	ui.Text.Draw(c, "What went wrong?", panel.Min.X+10, panel.Min.Y+9, canvas.Brass)
	ui.Small.Right(c, "goes into the last export", panel.Max.X-10, panel.Min.Y+10, canvas.Haze)
	field := image.Rect(panel.Min.X+9, panel.Min.Y+22, panel.Max.X-9, panel.Max.Y-9)
	ui.Rounded(c, field, canvas.Ink)

	lines := ui.Text.Wrap(string(n.text), noteWidth, maxNote)
	caret := field.Min.Add(image.Pt(4, 5))
	for i, line := range lines[max(0, len(lines)-noteLines):] {
		caret.Y = field.Min.Y + 5 + i*ui.Text.Leading
		caret.X = ui.Text.Draw(c, line, field.Min.X+5, caret.Y, canvas.Paper)
	}
	if strings.HasSuffix(string(n.text), " ") {
		caret.X += 3
	}
	if clock/20%2 == 0 {
		c.Fill(image.Rect(caret.X+1, caret.Y-1, caret.X+2, caret.Y+8), canvas.Brass)
	}
	ui.PromptBar(c, n.in.Prompt("Add the note", controls.Enter), n.in.Prompt("Cancel", controls.Cancel))
}
