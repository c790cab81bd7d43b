package ui

import (
	"fmt"
	"image"
	"image/color"
	"io"
	"slices"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/canvas"
)

// toast is a message that shows for a while over any scene.
type toast struct {
	heading string
	colour  color.NRGBA
	lines   []string
	hint    Phrase
	act     func() // what the hint does, if it is no prompt of the scene's
	left    int    // updates
	stays   bool   // until it is dismissed, except in play
}

const (
	maxToasts    = 2
	toastMargin  = 24 // what the text leaves of the width
	toastLines   = 5
	toastPadding = 5

	// How long a toast stays, and how much longer for each line.
	toastUpdates = 180
	lineUpdates  = 60
	// An offer stays longer still, to be read and then reached.
	offerUpdates = 480
)

// Toasts is the messages on show.
type Toasts struct {
	// Width is the width of the canvas, and Top the y at which the first toast goes.
	Width, Top int

	// OnFail, if set, is called for each failure.
	OnFail func()
	// Lit, if set, reports whether the player points at one of the Targets.
	Lit func(Target) bool
	// Accept is the button that a click on an offer presses.
	Accept input.Button
	Clock  Clock

	stderr io.Writer
	shown  []toast
	said   map[string]bool // what Warn and Notify have said already
}

// NewToasts returns toasts that also print each failure to stderr.
func NewToasts(stderr io.Writer) *Toasts {
	const usualWidth = 320
	return &Toasts{Width: usualWidth, stderr: stderr, said: map[string]bool{}}
}

// Tell shows a message, and at most one hint. It takes the place of an older one with the same heading.
func (ts *Toasts) Tell(colour color.NRGBA, heading, detail string, hint ...Phrase) {
	ts.show(toast{heading: heading, colour: colour, lines: ts.wrap(detail)}, hint)
}

// TellOfFile is Tell with a path, which gets one line.
func (ts *Toasts) TellOfFile(colour color.NRGBA, heading, path string, hint ...Phrase) {
	ts.show(toast{heading: heading, colour: colour, lines: []string{Text.FitMiddle(plain.Text(storage.Abbreviate(path)), ts.Width-toastMargin)}}, hint)
}

// Offer shows a message with a label that calls act, once, when it is clicked or tapped. It outlasts
// a change of scene, and takes the place of any other offer.
func (ts *Toasts) Offer(heading, detail, label string, act func()) {
	ts.shown = slices.DeleteFunc(ts.shown, toast.isOffer)
	offer := toast{heading: heading, colour: canvas.Brass, lines: ts.wrap(detail), act: act, left: offerUpdates}
	ts.show(offer, []Phrase{{Words: label, Buttons: []input.Button{ts.Accept}}})
}

func (t toast) isOffer() bool { return t.act != nil }

// AcceptOffer takes the offer away and acts on it, if there is one. Call it when Accept is pressed.
func (ts *Toasts) AcceptOffer() {
	if i := slices.IndexFunc(ts.shown, toast.isOffer); i >= 0 {
		act := ts.shown[i].act
		ts.shown = slices.Delete(ts.shown, i, i+1)
		act()
	}
}

func (ts *Toasts) wrap(detail string) []string {
	return Text.Wrap(plain.Text(detail), ts.Width-toastMargin, toastLines)
}

func (ts *Toasts) show(t toast, hint []Phrase) {
	t.left += toastUpdates + lineUpdates*len(t.lines)
	if len(hint) > 0 {
		t.hint = hint[0]
	}
	ts.Withdraw(t.heading)
	ts.shown = append(ts.shown, t)
	ts.shown = ts.shown[max(0, len(ts.shown)-maxToasts):]
}

// Fail shows and prints why something that the player asked for did not work. It stays until it is dismissed.
func (ts *Toasts) Fail(heading string, err error) {
	ts.show(toast{heading: heading, colour: canvas.Coral, lines: ts.wrap(err.Error()), stays: true}, []Phrase{{Words: "×"}})
	if ts.OnFail != nil {
		ts.OnFail()
	}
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

// Withdraw takes away the messages with these headings, which are no longer true.
func (ts *Toasts) Withdraw(headings ...string) {
	ts.shown = slices.DeleteFunc(ts.shown, func(t toast) bool { return slices.Contains(headings, t.heading) })
}

// WithdrawPrompts takes the prompts out of the messages. Call it when the scene changes, since their buttons then mean something else.
func (ts *Toasts) WithdrawPrompts() {
	for i, t := range ts.shown {
		if len(t.hint.Buttons) > 0 && !t.isOffer() {
			ts.shown[i].hint = Phrase{}
		}
	}
}

// Any reports whether there is a message on show.
func (ts *Toasts) Any() bool { return len(ts.shown) > 0 }

// Clear takes every message away.
func (ts *Toasts) Clear() { ts.shown = nil }

// Update lets the messages age: twice as fast during play, where they are in the way.
// A press on one dismisses it, and so does any choice for one that stays. It reports whether one took the press.
func (ts *Toasts) Update(press *image.Point, chose, playing bool) (tookPress bool) {
	passed := ts.Clock.Update()
	for i, place := range ts.places() {
		switch t := &ts.shown[i]; {
		case playing:
			t.left -= 2 * passed
		case press != nil && press.In(place):
			t.left, tookPress = 0, true
		case !t.stays:
			t.left -= passed
		case chose:
			t.left = 0
		}
	}
	ts.shown = slices.DeleteFunc(ts.shown, func(t toast) bool { return t.left <= 0 })
	return tookPress
}

// places puts the messages down the right of the view.
func (ts *Toasts) places() (places []image.Rectangle) {
	top := ts.Top + 2
	for _, t := range ts.shown {
		width := Text.Width(ts.headingOf(t)) + t.hintRoom()
		for _, line := range t.lines {
			width = max(width, Text.Width(line))
		}
		bottom := top + (1+len(t.lines))*Text.Leading + 2*toastPadding - 2
		places, top = append(places, image.Rect(ts.Width-3-width-2*toastPadding, top, ts.Width-3, bottom)), bottom+3
	}
	return places
}

// Targets returns the places where a click or a tap presses the button of a message's prompt.
func (ts *Toasts) Targets() (targets []Target) {
	for i, place := range ts.places() {
		if target, ok := ts.shown[i].target(place); ok {
			targets = append(targets, target)
		}
	}
	return targets
}

// target returns the corner that has the prompt, if there is one. It is as high as a finger needs.
func (t toast) target(place image.Rectangle) (_ Target, ok bool) {
	if len(t.hint.Buttons) == 0 {
		return Target{}, false
	}
	height := TouchRowHeight
	if t.isOffer() { // A near miss would decline it.
		height = place.Dy()
	}
	place.Min.X, place.Max.Y = place.Max.X-t.hintLine().Width()-2*toastPadding, place.Min.Y+height
	return Target{Area: place, Button: t.hint.Buttons[0]}, true
}

func (ts *Toasts) headingOf(t toast) string {
	return Text.Fit(t.heading, ts.Width-toastMargin-t.hintRoom())
}

// hintRoom returns the width that the hint takes from the heading's line.
func (t toast) hintRoom() int {
	const gap = 12
	if t.hint.Words == "" {
		return 0
	}
	return gap + t.hintLine().Width()
}

func (t toast) hintLine() Line {
	return Line{Phrases: []Phrase{t.hint}, Font: Small, Gap: 1}
}

// Draw draws the messages.
func (ts *Toasts) Draw(c canvas.Canvas) {
	for i, r := range ts.places() {
		t := ts.shown[i]
		Plate(c, r, t.colour)
		x, y := r.Min.X+toastPadding, r.Min.Y+toastPadding
		Text.Draw(c, ts.headingOf(t), x, y, t.colour)
		ts.drawHint(c, t, r)
		for n, line := range t.lines {
			Text.Draw(c, line, x, y+(n+1)*Text.Leading, canvas.Paper)
		}
	}
}

// drawHint puts a prompt that has no key cap on a plate, so that it looks like something to press.
func (ts *Toasts) drawHint(c canvas.Canvas, t toast, place image.Rectangle) {
	line := t.hintLine()
	x, y := place.Max.X-toastPadding-line.Width(), place.Min.Y+toastPadding
	plate, ink := image.Rect(x-3, y-2, x+line.Width()+3, y+Text.Height+1), canvas.Mist
	switch target, isPrompt := t.target(place); {
	case isPrompt && ts.Lit != nil && ts.Lit(target):
		Rounded(c, plate, canvas.Haze)
		ink = canvas.Paper
	case isPrompt && len(t.hint.Caps) == 0:
		Rounded(c, plate, canvas.Dusk)
		ink = canvas.Paper
	}
	line.Draw(c, x, y, ink)
}
