package exporting

import (
	"fmt"
	"image"
	"strings"
	"unicode"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/internal/background"
	"example.com/oncemore/internal/plain"
)

const (
	maxNote   = 500 // characters
	noteWidth = 276
	// The box grows with the note, and then scrolls.
	fewestLines, mostLines = 4, 11
)

// noteBox is where an attempt's note is typed.
type noteBox struct {
	in       *controls.Controls
	backdrop scene.Backdrop
	set      func(note string)
	before   string
	text     []rune
}

// NewNote returns the box in which the note of s is typed, to stand over another scene.
func (e *Exporter) NewNote(under scene.Scene, s *Subject) scene.Scene {
	e.toasts.Clear() // They would cover the box.
	note := s.Replay().Note
	return &noteBox{in: e.in, backdrop: under.Draw, set: func(note string) { e.setNote(s, note) }, before: note, text: []rune(note)}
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
		if note := strings.TrimSpace(string(n.text)); note != n.before {
			n.set(note)
		}
		return scene.Pop()
	case n.in.Chose(controls.Cancel):
		return scene.Pop()
	}
	return nil
}

func (n *noteBox) Draw(c canvas.Canvas, clock int) {
	n.backdrop(c, clock)
	lines := wrapNote(string(n.text))
	remark := "goes into the file and the link"
	if left := maxNote - len(n.text); left < maxNote/5 {
		remark = fmt.Sprint(max(0, left), " left")
	}
	caret := drawNote(c, "What went wrong?", remark, lines[max(0, len(lines)-mostLines):])
	if strings.HasSuffix(string(n.text), " ") {
		caret.X += 3
	}
	if clock/20%2 == 0 {
		c.Fill(image.Rect(caret.X+1, caret.Y-1, caret.X+2, caret.Y+8), canvas.Brass)
	}
	ui.PromptBar(c, n.in.Prompt("Save the note", controls.Enter), n.in.Prompt("Cancel", controls.Cancel))
}

// maxShown bounds the work on a note from a file, which may be of any length.
const maxShown = 100 * maxNote

// wrapNote returns a note as lines that are safe to show.
func wrapNote(note string) (lines []string) {
	for paragraph := range strings.Lines(fmt.Sprintf("%.*s", maxShown, note)) {
		lines = append(lines, ui.Text.Wrap(plain.Text(strings.TrimSpace(paragraph)), noteWidth, maxShown)...)
	}
	return lines
}

// drawNote draws some lines in a panel over the dimmed picture, and returns where the last one ends.
func drawNote(c canvas.Canvas, heading, remark string, lines []string) (end image.Point) {
	ui.Dim(c, scene.BackdropDim)
	height := max(fewestLines, len(lines))*ui.Text.Leading + 40
	panel := ui.Centred((canvas.Height-ui.PromptHeight-height)/2, noteWidth+28, height)
	ui.Panel(c, panel)
	ui.Text.Draw(c, heading, panel.Min.X+10, panel.Min.Y+9, canvas.Brass)
	ui.Small.Right(c, remark, panel.Max.X-10, panel.Min.Y+10, canvas.Haze)
	field := image.Rect(panel.Min.X+9, panel.Min.Y+22, panel.Max.X-9, panel.Max.Y-9)
	ui.Rounded(c, field, canvas.Ink)

	end = field.Min.Add(image.Pt(4, 5))
	for i, line := range lines {
		end.Y = field.Min.Y + 5 + i*ui.Text.Leading
		end.X = ui.Text.Draw(c, line, field.Min.X+5, end.Y, canvas.Paper)
	}
	return end
}
