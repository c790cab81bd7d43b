package game

import (
	"fmt"
	"image"
	"image/color"
	"slices"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/plain"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/ui"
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
	maxToasts  = 2
	toastWidth = 264 // of the text, at most
	toastLines = 5
	toastTicks = 180 // and 60 more for each line
)

// tell shows a message. A newer one with the same heading takes its place.
func (g *game) tell(colour color.NRGBA, heading, detail string, hint ...ui.Phrase) {
	t := toast{heading: heading, colour: colour, lines: ui.Text.Wrap(plain.Text(detail), toastWidth, toastLines)}
	t.left = toastTicks + 60*len(t.lines)
	if len(hint) > 0 {
		t.hint = hint[0]
	}
	g.toasts = append(slices.DeleteFunc(g.toasts, func(old toast) bool { return old.heading == heading }), t)
	g.toasts = g.toasts[max(0, len(g.toasts)-maxToasts):]
}

// fail shows and prints why something that the player asked for did not work.
func (g *game) fail(heading string, err error) {
	g.tell(canvas.Coral, heading, err.Error())
	g.sound.Play(sound.Refuse)
	fmt.Fprintf(g.stderr, "%s: %s\n", heading, plain.Text(err.Error()))
}

// warn is fail for what the game does by itself. It speaks once for each
// heading, or a full disk would do so at every death.
func (g *game) warn(heading string, err error) {
	if err != nil && !g.warned[heading] {
		g.warned[heading] = true
		g.fail(heading, err)
	}
}

func (g *game) updateToasts() {
	for i := range g.toasts {
		if g.toasts[i].left--; g.isPlaying() {
			g.toasts[i].left-- // It is in the way there.
		}
	}
	g.toasts = slices.DeleteFunc(g.toasts, func(t toast) bool { return t.left <= 0 })
}

func (g *game) drawToasts(c canvas.Canvas) {
	const padding = 5
	top := ui.ReplayBarHeight + 3
	for _, t := range g.toasts {
		hint := ui.Line{Phrases: []ui.Phrase{t.hint}, Font: ui.Small, Gap: 1}
		width := ui.Text.Width(t.heading)
		if t.hint.Words != "" {
			width += 12 + hint.Width()
		}
		for _, line := range t.lines {
			width = max(width, ui.Text.Width(line))
		}
		r := image.Rect(canvas.Width-3-width-2*padding, top, canvas.Width-3, top+(1+len(t.lines))*ui.Text.Leading+2*padding-2)
		ui.Plate(c, r, t.colour)
		x, y := r.Min.X+padding, r.Min.Y+padding
		ui.Text.Draw(c, t.heading, x, y, t.colour)
		hint.Draw(c, r.Max.X-padding-hint.Width(), y, canvas.Mist)
		for i, line := range t.lines {
			ui.Text.Draw(c, line, x, y+(i+1)*ui.Text.Leading, canvas.Paper)
		}
		top = r.Max.Y + 3
	}
}
