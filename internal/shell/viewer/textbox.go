package viewer

import (
	"fmt"
	"image"
	"strings"
	"unicode"

	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/buttons"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/web"
)

// Sizes of a text box, in the pixels of its canvas.
const (
	BoxHeading   = 22  // the panel's room above its field
	BoxBorder    = 9   // and on the other sides
	FieldWidth   = 286 // where there is room
	fieldPadding = 5
)

// pageLines is the height of a box that holds the page's own text field.
const pageLines = 6

// maxShown bounds the work on a note from a file, which may be of any length. It is in characters.
const maxShown = 50_000

// FieldHeight returns the height of a field with so many lines.
func FieldHeight(lines int) int { return lines*ui.Text.Leading + 2*fieldPadding - 1 }

// BoxLayout is where a game puts a text box.
type BoxLayout interface {
	// Field returns the place for so many lines of a box's text, or for as many as there is room for.
	Field(b *TextBox, lines int) image.Rectangle
	// ToCSS turns a place into CSS pixels.
	ToCSS(image.Rectangle) image.Rectangle
}

// Question is what the player is asked to type.
type Question struct {
	Heading, Remark string
	Verb            string // on the button that takes the answer
	Text            string // so far
	Most            int    // characters
	// Selected is whether the first key replaces the text.
	Selected bool
	// Check, if set, returns why a text will not do, or "". The box then stays open, and gives the reason in place of the heading.
	Check func(text string) (why string)
	// Answer is called unless the player cancels.
	Answer func(text string)
}

// Typist makes a game's text boxes.
type Typist struct {
	in     *buttons.Buttons
	page   web.Page // nil outside a browser
	toasts *ui.Toasts
	layout BoxLayout
}

// Ask returns the box for a question.
func (t Typist) Ask(q Question) *TextBox {
	t.toasts.Clear() // They would cover the box.
	t.in.Typing = true
	return &TextBox{Typist: t, question: q, text: []rune(q.Text), selected: q.Selected}
}

// TextBox is where the player types a note, a name, a sign or a number, or reads a whole note.
type TextBox struct {
	Typist
	question Question
	text     []rune
	selected bool
	refusal  string  // why the last answer was not taken
	reader   *reader // while the text is only being read
}

// Reading reports whether the text is only on show.
func (b *TextBox) Reading() bool { return b.reader != nil }

// OnPage reports whether the browser does the typing, for which it may show a keyboard.
func (b *TextBox) OnPage() bool { return b.page != nil && !b.Reading() }

// Update answers the controls, and reports whether the player has left the box. The caller then closes it.
func (b *TextBox) Update() (left bool) {
	if b.Reading() {
		return b.read()
	}
	b.in.Typing = true               // The box that led to this one has closed since.
	if q := b.question; b.OnPage() { // The browser has pasting, composing and a phone's keyboard.
		field := web.Field{Label: q.Heading, First: q.Text, Most: q.Most, Selected: q.Selected}
		b.text = []rune(b.page.ShowField(field, b.layout.ToCSS(b.layout.Field(b, pageLines))))
	} else {
		b.takeKeys()
	}
	if b.in.Chose(buttons.Enter) {
		return b.answer()
	}
	return b.in.Chose(buttons.Cancel)
}

// answer hands over the text, unless the question refuses it.
func (b *TextBox) answer() (taken bool) {
	text := strings.TrimSpace(string(b.text))
	if b.question.Check != nil {
		if why := b.question.Check(text); why != "" {
			b.refusal, b.selected = why, true
			return false
		}
	}
	b.question.Answer(text)
	return true
}

func (b *TextBox) takeKeys() {
	typed, erases := b.in.Typed(), b.in.Repeated(buttons.Erase)
	if b.selected && (typed != "" || erases) {
		b.text, b.selected = nil, false
	}
	b.selected = b.selected && !b.in.Pressed(buttons.Right) && !b.in.Pressed(buttons.Last)
	if erases {
		b.text = b.text[:max(0, len(b.text)-1)]
	}
	for _, r := range typed {
		if unicode.IsGraphic(r) && len(b.text) < b.question.Most {
			b.text = append(b.text, r)
		}
	}
}

// Close gives the keyboard back, and takes away what the box has put on a browser's page.
func (b *TextBox) Close() {
	b.in.Typing = false
	if b.OnPage() {
		b.page.HideField()
	}
}

// Prompts says what the buttons do.
func (b *TextBox) Prompts() []ui.Phrase {
	if b.Reading() {
		return b.readerPrompts()
	}
	return []ui.Phrase{b.in.Prompt(b.question.Verb, buttons.Enter), b.in.Prompt("Cancel", buttons.Cancel)}
}

// wrap returns the text as lines that are safe to show.
func (b *TextBox) wrap(width int) (lines []string) {
	for paragraph := range strings.Lines(string(b.text[:min(len(b.text), maxShown)])) {
		lines = append(lines, ui.Text.Wrap(plain.Text(strings.TrimSpace(paragraph)), width-2*fieldPadding, maxShown)...)
	}
	return lines
}

// Draw draws the box over the dimmed picture. clock counts updates.
func (b *TextBox) Draw(c canvas.Canvas, clock int) {
	if b.Reading() {
		b.drawReader(c)
		return
	}
	remark := b.question.Remark
	if left := b.question.Most - len(b.text); left < b.question.Most/5 {
		remark = fmt.Sprint(max(0, left), " left")
	}
	field := b.layout.Field(b, pageLines)
	if b.OnPage() {
		b.drawPanel(c, field, b.question.Heading, remark)
		return
	}
	lines := b.wrap(field.Dx())
	field = b.layout.Field(b, len(lines))
	lines = lines[max(0, len(lines)-field.Dy()/ui.Text.Leading):]
	b.drawPanel(c, field, b.question.Heading, remark)
	for i := 0; b.selected && i < len(lines); i++ {
		corner := field.Min.Add(image.Pt(fieldPadding-1, fieldPadding-1+i*ui.Text.Leading))
		c.Fill(image.Rect(0, 0, ui.Text.Width(lines[i])+2, ui.Text.Leading).Add(corner), canvas.Dusk)
	}
	caret := drawLines(c, field, lines)
	if strings.HasSuffix(string(b.text), " ") {
		caret.X += 3
	}
	if clock/20%2 == 0 {
		c.Fill(image.Rect(caret.X+1, caret.Y-1, caret.X+2, caret.Y+8), canvas.Brass)
	}
}

// drawPanel draws the panel around an empty field. It leaves out a remark that does not fit.
func (b *TextBox) drawPanel(c canvas.Canvas, field image.Rectangle, heading, remark string) {
	ui.Dim(c, ui.BackdropDim)
	panel := field.Inset(-BoxBorder)
	panel.Min.Y = field.Min.Y - BoxHeading
	ui.Panel(c, panel)
	ink := canvas.Brass
	if b.refusal != "" {
		heading, ink = ui.Text.Fit(b.refusal, field.Dx()), canvas.Coral
	}
	if end := ui.Text.Draw(c, heading, field.Min.X+1, panel.Min.Y+9, ink); ui.Small.Width(remark) < field.Max.X-end {
		ui.Small.Right(c, remark, field.Max.X-1, panel.Min.Y+10, canvas.Haze)
	}
	ui.Rounded(c, field, canvas.Ink)
}

// drawLines writes in the field, and returns where the last line ends.
func drawLines(c canvas.Canvas, field image.Rectangle, lines []string) (end image.Point) {
	end = field.Min.Add(image.Pt(fieldPadding-1, fieldPadding))
	for i, line := range lines {
		end.Y = field.Min.Y + fieldPadding + i*ui.Text.Leading
		end.X = ui.Text.Draw(c, line, field.Min.X+fieldPadding, end.Y, canvas.Paper)
	}
	return end
}
