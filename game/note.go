package game

import (
	"image"
	"strings"
	"unicode"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/ui"
)

const (
	maxNote   = 500 // characters
	noteWidth = 260
	noteLines = 4 // shown at once
)

// noteBox takes a typed note for the last export. The scene under it waits.
type noteBox struct {
	*game
	under scene
	text  []rune
}

func newNote(g *game, under scene) *noteBox {
	g.toasts = nil
	return &noteBox{game: g, under: under}
}

func (n *noteBox) Update() {
	for _, r := range n.controls.Typed() {
		if unicode.IsGraphic(r) && len(n.text) < maxNote {
			n.text = append(n.text, r)
		}
	}
	switch {
	case n.repeated(erase):
		n.text = n.text[:max(0, len(n.text)-1)]
	case n.chose(enter):
		if text := strings.TrimSpace(string(n.text)); text != "" {
			n.addNote(text)
		}
		n.scene = n.under
	case n.chose(cancel):
		n.scene = n.under
	}
}

func (n *noteBox) Draw(c canvas.Canvas) {
	n.under.Draw(c)
	ui.Dim(c, 0xa0)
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
	if n.tick/20%2 == 0 {
		c.Fill(image.Rect(caret.X+1, caret.Y-1, caret.X+2, caret.Y+8), canvas.Brass)
	}
	ui.PromptBar(c, n.prompt("Add the note", enter), n.prompt("Cancel", cancel))
}
