package scene

import (
	"fmt"
	"image"
	"strings"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/web"
)

// fieldLines is the height of the box in a browser, where it holds the page's own text field.
const fieldLines = 6

// Question is what the player is asked to type.
type Question struct {
	Heading, Remark string
	Verb            string // on the button that takes the answer
	Text            string // so far
	Most            int    // characters
	// Selected is whether the first key replaces the text.
	Selected bool
	// Answer is called unless the player cancels.
	Answer func(text string)
}

// Typist makes boxes.
type Typist struct {
	In     *controls.Controls
	Page   web.Page // nil outside a browser
	Toasts *ui.Toasts
}

// Ask returns the box for a question, to stand over another scene.
func (t Typist) Ask(q Question, backdrop Backdrop) Scene {
	t.Toasts.Clear() // They would cover the box.
	return &box{in: t.In, page: t.Page, backdrop: backdrop, question: q, text: []rune(q.Text), selected: q.Selected}
}

type box struct {
	in       *controls.Controls
	page     web.Page
	backdrop Backdrop
	question Question
	text     []rune
	selected bool
}

func (*box) Info() Info { return Info{Name: "the text box", Overlay: true} }

func (b *box) Update(*background.Group) Change {
	if b.page != nil {
		b.readField()
	} else {
		b.readKeys()
	}
	switch {
	case b.in.Chose(controls.Enter):
		b.question.Answer(strings.TrimSpace(string(b.text)))
		return Pop()
	case b.in.Chose(controls.Cancel):
		return Pop()
	}
	return nil
}

func (b *box) readKeys() {
	typed, erases := b.in.Typed(), b.in.Repeated(controls.Erase)
	if b.selected && (typed != "" || erases) {
		b.text, b.selected = nil, false
	}
	b.selected = b.selected && !b.in.Pressed(controls.Right) && !b.in.Pressed(controls.Last)
	b.text = ui.Type(b.text, typed, erases, b.question.Most)
}

// readField leaves the typing to the browser, which has pasting, composing and a phone's keyboard.
func (b *box) readField() {
	l, q := b.in.Layout(), b.question
	b.text = []rune(b.page.ShowField(web.Field{Label: q.Heading, First: q.Text, Most: q.Most, Selected: q.Selected}, l.ToCSS(l.FromView(b.field()))))
}

// Leave implements scene.Leaver.
func (b *box) Leave() {
	if b.page != nil {
		b.page.HideField()
	}
}

func (b *box) field() image.Rectangle {
	room := b.in.Above(b.Prompts())
	if b.page == nil {
		return FieldOf(room, len(wrapText(string(b.text))))
	}
	if b.in.UsingTouch() && !b.in.HasDeck() {
		room.Max.Y = 0 // A phone's keyboard takes the foot of the screen.
	}
	return FieldOf(room, fieldLines)
}

func (b *box) Prompts() []ui.Phrase {
	return []ui.Phrase{b.in.Prompt(b.question.Verb, controls.Enter), b.in.Prompt("Cancel", controls.Cancel)}
}

func (b *box) Draw(c canvas.Canvas, clock int) {
	b.backdrop(c, clock)
	field, remark := b.field(), b.question.Remark
	if left := b.question.Most - len(b.text); left < b.question.Most/5 {
		remark = fmt.Sprint(max(0, left), " left")
	}
	DrawPanel(c, field, b.question.Heading, remark)
	if b.page != nil {
		return
	}
	lines := wrapText(string(b.text))
	lines = lines[max(0, len(lines)-MostLines):]
	for i := 0; b.selected && i < len(lines); i++ {
		corner := field.Min.Add(image.Pt(fieldPadding-1, fieldPadding-1+i*ui.Text.Leading))
		c.Fill(image.Rect(0, 0, ui.Text.Width(lines[i])+2, ui.Text.Leading).Add(corner), canvas.Dusk)
	}
	caret := DrawLines(c, field, lines)
	if strings.HasSuffix(string(b.text), " ") {
		caret.X += 3
	}
	if clock/20%2 == 0 {
		c.Fill(image.Rect(caret.X+1, caret.Y-1, caret.X+2, caret.Y+8), canvas.Brass)
	}
}
