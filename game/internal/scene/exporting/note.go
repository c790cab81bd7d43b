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
	"example.com/oncemore/game/internal/web"
	"example.com/oncemore/internal/background"
)

const (
	maxNote   = 500 // characters
	noteWidth = 276
	// The box grows with the note, and then scrolls.
	fewestLines, mostLines = 4, 11
	// fieldLines is the height of the box in a browser, where it holds the page's own text field.
	fieldLines = 6
)

// noteBox is where an attempt's note is typed.
type noteBox struct {
	in       *controls.Controls
	backdrop scene.Backdrop
	page     web.Page // nil outside a browser
	set      func(note string)
	before   string
	text     []rune
}

// NewNote returns the box in which the note of s is typed, to stand over another scene.
func (e *Exporter) NewNote(under scene.Scene, s *Subject) scene.Scene {
	e.toasts.Clear() // They would cover the box.
	note := s.Replay().Note
	return &noteBox{in: e.in, backdrop: under.Draw, page: e.page, set: func(note string) { e.setNote(s, note) }, before: note, text: []rune(note)}
}

func (*noteBox) Info() scene.Info { return scene.Info{Name: "the note box", Overlay: true} }

func (n *noteBox) Update(*background.Group) scene.Change {
	if n.page != nil {
		n.readField()
	} else {
		n.readKeys()
	}
	switch {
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

func (n *noteBox) readKeys() {
	for _, r := range n.in.Typed() {
		if unicode.IsGraphic(r) && len(n.text) < maxNote {
			n.text = append(n.text, r)
		}
	}
	if n.in.Repeated(controls.Erase) {
		n.text = n.text[:max(0, len(n.text)-1)]
	}
}

// readField leaves the typing to the browser, which has pasting, composing and a phone's keyboard.
func (n *noteBox) readField() {
	l := n.in.Layout()
	n.text = []rune(n.page.ShowField(n.before, maxNote, l.ToCSS(l.FromView(n.field()))))
}

// Leave implements scene.Leaver.
func (n *noteBox) Leave() {
	if n.page != nil {
		n.page.HideField()
	}
}

func (n *noteBox) field() image.Rectangle {
	room := n.in.Above(n.Prompts())
	if n.page == nil {
		return fieldOf(room, len(wrapNote(string(n.text))))
	}
	if n.in.UsingTouch() && !n.in.HasDeck() {
		room.Max.Y = 0 // A phone's keyboard takes the foot of the screen.
	}
	return fieldOf(room, fieldLines)
}

func (n *noteBox) Prompts() []ui.Phrase {
	return []ui.Phrase{n.in.Prompt("Save the note", controls.Enter), n.in.Prompt("Cancel", controls.Cancel)}
}

func (n *noteBox) Draw(c canvas.Canvas, clock int) {
	n.backdrop(c, clock)
	remark := "goes into the file and the link"
	if left := maxNote - len(n.text); left < maxNote/5 {
		remark = fmt.Sprint(max(0, left), " left")
	}
	drawNoteBox(c, n.field(), "What went wrong?", remark)
	if n.page != nil {
		return
	}
	lines := wrapNote(string(n.text))
	caret := drawLines(c, n.field(), lines[max(0, len(lines)-mostLines):])
	if strings.HasSuffix(string(n.text), " ") {
		caret.X += 3
	}
	if clock/20%2 == 0 {
		c.Fill(image.Rect(caret.X+1, caret.Y-1, caret.X+2, caret.Y+8), canvas.Brass)
	}
}
