package scene

import (
	"fmt"
	"image"
	"image/color"
	"io"
	"slices"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/internal/plain"
)

// toast is a message that shows for a while over any scene.
type toast struct {
	heading string
	colour  color.NRGBA
	lines   []string
	hint    ui.Phrase
	left    int // updates
}

const (
	maxToasts    = 2
	toastWidth   = 264 // of the text, at most
	toastLines   = 5
	toastPadding = 5

	// How long a toast stays, and how much longer for each line.
	toastUpdates = 180
	lineUpdates  = 60
)

// Toasts is the messages on show.
type Toasts struct {
	speaker sound.Speaker
	stderr  io.Writer
	shown   []toast
	said    map[string]bool // by Warn and Notify
}

// NewToasts returns toasts that also print each failure to stderr.
func NewToasts(speaker sound.Speaker, stderr io.Writer) *Toasts {
	return &Toasts{speaker: speaker, stderr: stderr, said: map[string]bool{}}
}

// Tell shows a message, and at most one hint. It takes the place of an older one with the same heading.
func (ts *Toasts) Tell(colour color.NRGBA, heading, detail string, hint ...ui.Phrase) {
	t := toast{heading: heading, colour: colour, lines: ui.Text.Wrap(plain.Text(detail), toastWidth, toastLines)}
	t.left = toastUpdates + lineUpdates*len(t.lines)
	if len(hint) > 0 {
		t.hint = hint[0]
	}
	ts.shown = append(slices.DeleteFunc(ts.shown, func(old toast) bool { return old.heading == heading }), t)
	ts.shown = ts.shown[max(0, len(ts.shown)-maxToasts):]
}

// Fail shows and prints why something that the player asked for did not work.
func (ts *Toasts) Fail(heading string, err error) {
	ts.Tell(canvas.Coral, heading, err.Error())
	ts.speaker.Play(sound.Refuse)
	ts.print(heading, err.Error())
}

func (ts *Toasts) print(heading, detail string) {
	fmt.Fprintf(ts.stderr, "%s: %s\n", heading, plain.Text(detail))
}

// Warn is Fail for what the game does by itself, and does nothing for a nil error.
// It speaks once for each heading, or a full disk would do so at every death.
func (ts *Toasts) Warn(heading string, err error) {
	if err != nil && !ts.said[heading] {
		ts.said[heading] = true
		ts.Fail(heading, err)
	}
}

// Notify shows and prints something that the game has put right by itself, unless it has said just that before.
func (ts *Toasts) Notify(heading, detail string) {
	if !ts.said[heading+detail] {
		ts.said[heading+detail] = true
		ts.Tell(canvas.Brass, heading, detail)
		ts.print(heading, detail)
	}
}

// Clear takes every message away.
func (ts *Toasts) Clear() { ts.shown = nil }

// Update lets the messages age: twice as fast during play, where they are in the way.
func (ts *Toasts) Update(playing bool) {
	age := 1
	if playing {
		age = 2
	}
	for i := range ts.shown {
		ts.shown[i].left -= age
	}
	ts.shown = slices.DeleteFunc(ts.shown, func(t toast) bool { return t.left <= 0 })
}

// Draw puts the messages down the right of the view.
func (ts *Toasts) Draw(c canvas.Canvas) {
	top := ui.ReplayBarHeight + 3
	for _, t := range ts.shown {
		top = t.draw(c, top) + 3
	}
}

func (t *toast) draw(c canvas.Canvas, top int) (bottom int) {
	hint := ui.Line{Phrases: []ui.Phrase{t.hint}, Font: ui.Small, Gap: 1}
	width := ui.Text.Width(t.heading)
	if t.hint.Words != "" {
		width += 12 + hint.Width()
	}
	for _, line := range t.lines {
		width = max(width, ui.Text.Width(line))
	}
	height := (1+len(t.lines))*ui.Text.Leading + 2*toastPadding - 2
	r := image.Rect(canvas.Width-3-width-2*toastPadding, top, canvas.Width-3, top+height)
	ui.Plate(c, r, t.colour)
	x, y := r.Min.X+toastPadding, r.Min.Y+toastPadding
	ui.Text.Draw(c, t.heading, x, y, t.colour)
	hint.Draw(c, r.Max.X-toastPadding-hint.Width(), y, canvas.Mist)
	for i, line := range t.lines {
		ui.Text.Draw(c, line, x, y+(i+1)*ui.Text.Leading, canvas.Paper)
	}
	return r.Max.Y
}
