package game

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/shell/ui"
)

// This file is what the walk with no script does to each label and each prompt.

func (h hand) promptButtons() (buttons []input.Button) {
	for _, target := range h.prompts() {
		buttons = append(buttons, target.Button)
	}
	return buttons
}

// promptAt returns the button of the prompt that has the label, or none.
func (h hand) promptAt(l label) []input.Button {
	for _, target := range h.prompts() {
		if layout.Middle(l.area).In(target.Area) {
			return []input.Button{target.Button}
		}
	}
	return nil
}

func (h hand) wordsAt(l label) (words string) {
	for _, now := range h.labels() {
		if now.area.Overlaps(l.area) {
			words += now.words
		}
	}
	return words
}

// spot is what a click on a label's place would hit.
type spot struct {
	scene           scene.Scene // Holding it keeps its address from being used again.
	screen          string
	prompt, prompts []input.Button // the one that is there, and all
}

func (h hand) spotOf(l label) spot {
	top := h.scenes.Top()
	return spot{top, fmt.Sprintf("%s %p", h.scenes.Info().Name, top), h.promptAt(l), h.promptButtons()}
}

// clicked is what came of some clicks on a label.
type clicked struct {
	leftScene bool
	stayed    bool // the label is in its place still
	fault     string
}

// clickThrice clicks on a label, again at once, and again after any wipe. Only if it is to judge does it
// look for a fault: a later click must count while the label is there, and must do nothing once it has gone.
func (h hand) clickThrice(l label, judge bool) (c clicked) {
	if l.scroll {
		h.turnWheel(4)
		return c
	}
	at := layout.Middle(l.area)
	first := h.spotOf(l)
	hit, isButton := first, !h.tapsAreMoves(l)
	h.put(0, at)
	h.wait(1)
	if judge && h.scenes.Info().Name == "the editor" && h.wordsAt(l) == "" {
		isButton = false // It was a remark over the level, which is being painted.
	}
	h.lift(0)
	h.wait(1)
	for _, gap := range []int{2, scene.WipeUpdates} {
		h.wait(gap)
		now, words := h.spotOf(l), l.words
		gone := now.screen != hit.screen || !slices.Equal(now.prompt, hit.prompt)
		if judge && !gone && now.prompt == nil {
			words = h.wordsAt(l)
			gone = words == ""
		}
		c.stayed = !gone && slices.Equal(now.prompts, hit.prompts)
		switch taken := h.clickIsTaken(at); {
		case taken && gone && isButton:
			c.fault = "a second click falls through to " + h.scenes.Info().Name
		case !taken && c.stayed && words == l.words:
			c.fault = "a second click on the same thing does not count"
		case taken:
			hit = now
		}
	}
	h.wait(2) // Something may be loading.
	c.leftScene = h.spotOf(l).screen != first.screen
	return c
}

// tapsAreMoves reports whether taps on a label are play, or ask for it as a thumb does that never stopped playing.
func (h hand) tapsAreMoves(l label) bool {
	prompt, places := h.promptAt(l), h.controls.Layout()
	underAThumb := !h.mouse && slices.ContainsFunc(places.Thumbs().All(), places.ToLayer(layout.Middle(l.area)).In)
	if h.controls.Steering {
		return !l.area.Overlaps(places.FromLayer(places.Thumbs().Pause.Union(places.Thumbs().Retry)))
	}
	return h.scenes.Info().Name == "the death replay" && (prompt == nil || prompt[0] == world.Jump && underAThumb)
}

// clickIsTaken clicks, and reports whether a scene could tell.
func (h hand) clickIsTaken(at image.Point) (taken bool) {
	in := h.controls
	h.put(0, at)
	h.wait(1)
	taken = !in.Ignoring() || in.Pointer().Down || in.PressingTarget() || in.AnyPressed() || in.Steers()
	h.lift(0)
	h.wait(1)
	return taken || in.Pointer().Released
}

// glide moves the mouse straight up or down the middle of the view, by less than a row at a time.
func (h hand) glide(from, to int) {
	const steps = 18
	for i := range steps + 1 {
		h.hover(h.inView(layout.Centre, from+(to-from)*i/steps))
	}
}

// crossesRows reports whether the mouse moves a cursor, and leaves that on the first row.
func (h hand) crossesRows() bool {
	h.machine.played = nil
	h.glide(0, layout.Height-1)
	h.glide(layout.Height-1, 0)
	return slices.Contains(h.machine.played, sound.Move)
}

// usePrompt points at the first row, and then clicks a prompt. It returns all that is written on the screen that this leads to.
func (h hand) usePrompt(b input.Button, acrossTheRows bool) string {
	h.crossesRows()
	if acrossTheRows {
		h.glide(0, layout.Height-1)
	} else {
		h.glide(0, 0) // It takes as long.
	}
	i := slices.IndexFunc(h.prompts(), func(target ui.Target) bool { return target.Button == b })
	if i < 0 {
		return "nothing, since it has gone"
	}
	h.drag(layout.Middle(h.prompts()[i].Area))
	h.settle()
	h.Toasts.Clear() // A file's name has the time in it.
	h.crossesRows()  // The cursor itself may be anywhere.
	seen := []string{h.scenes.Info().Name}
	for _, l := range h.labels() {
		seen = append(seen, l.words)
	}
	return strings.Join(seen, " | ")
}
