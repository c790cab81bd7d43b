package game

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"sync"
	"unicode"

	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// label is something on the screen that a player might click: some words, or an icon on a bar.
type label struct {
	words  string
	area   image.Rectangle
	scroll bool // it is the knob of a scroll bar
}

// kind is the same for labels that differ only in a number, or in the end of a sentence or of a file's name.
func (l label) kind() string {
	if strings.Contains(l.words, " at (") {
		return l.words
	}
	return fmt.Sprintf("%.12s", strings.Join(strings.FieldsFunc(l.words, unicode.IsDigit), ""))
}

// labels returns those in the picture and on the layer, with their places in the window.
func (h hand) labels() []label {
	l := h.controls.Layout()
	view, layer := &labelCanvas{bounds: layout.Bounds()}, &labelCanvas{bounds: l.Layer}
	h.draw(view)
	h.controls.DrawLayer(layer)
	if h.controls.Steering && h.controls.HasLayer() {
		layer.labels = []label{{words: "the pause button", area: l.Thumbs().Pause}, {words: "the retry button", area: l.Thumbs().Retry}}
	}
	return append(view.placed(l.FromView), layer.placed(l.FromLayer)...)
}

// labelCanvas draws nothing, and keeps the labels that would be in view.
type labelCanvas struct {
	bounds image.Rectangle
	labels []label
	bars   []image.Rectangle
	face   image.Rectangle // the last that was filled in a button's colour
	shade  image.Rectangle // behind a caption, which is no button
	ink    color.NRGBA     // of the last letter
}

func (c *labelCanvas) placed(toWindow func(image.Rectangle) image.Rectangle) (labels []label) {
	for _, l := range c.labels {
		if l.area.In(c.bounds) {
			l.area = toWindow(l.area)
			labels = append(labels, l)
		}
	}
	return labels
}

func (c *labelCanvas) Bounds() image.Rectangle { return c.bounds }

func (c *labelCanvas) Fill(r image.Rectangle, colour color.NRGBA) {
	switch {
	case r == c.bounds: // What lies behind a dialog is dimmed.
		*c = labelCanvas{bounds: c.bounds}
	case colour == canvas.Haze && r.Dx() == 2 && r.Dy() > 5:
		c.labels = append(c.labels, label{fmt.Sprint("the scroll bar at ", r.Min), r, true})
	case colour == canvas.Fade(canvas.Ink, colour.A) && colour.A < 0xff && r.Dy() > 1:
		c.shade = r
	case colour.A == 0xff:
		c.shade = image.Rectangle{}
		c.labels = slices.DeleteFunc(c.labels, func(l label) bool { return l.area.In(r) })
		if colour == canvas.Night {
			c.bars = append(c.bars, r)
		} else if colour != canvas.Mist && colour != canvas.Haze && r.Dy() > 1 && r.Dy() <= ui.TouchRowHeight {
			c.face = r
		}
	}
}

func (c *labelCanvas) Draw(s *canvas.Sprite, at image.Point) {
	if area := s.Rect.Add(at); slices.ContainsFunc(c.bars, area.In) {
		c.labels = append(c.labels, label{words: fmt.Sprint("the icon at ", at), area: area})
	}
}

func (c *labelCanvas) Stamp(s *canvas.Sprite, at image.Point, ink color.NRGBA) {
	const widestSpace = 4
	letter, isLetter := letters()[s]
	area := s.Rect.Add(at)
	if !isLetter && ink == canvas.Dusk { // That is an icon which is greyed out.
		c.Draw(s, at)
	}
	if isOutlineOrKey := ink == canvas.Ink && !area.In(c.face); !isLetter || isOutlineOrKey || area.In(c.shade) {
		return
	}
	if last := len(c.labels) - 1; last >= 0 && ink == c.ink {
		l := &c.labels[last]
		if gap := at.X - l.area.Max.X; at.Y == l.area.Min.Y && gap > 0 && gap <= widestSpace {
			l.words, l.area = l.words+map[bool]string{true: " "}[gap > 1]+letter, l.area.Union(area)
			return
		}
	}
	c.labels, c.ink = append(c.labels, label{words: letter, area: area}), ink
}

// letters has the character of each picture in the fonts.
var letters = sync.OnceValue(func() map[*canvas.Sprite]string {
	c := glyphCanvas{letters: map[*canvas.Sprite]string{}}
	characters := []rune("…×◀▶▲▼‖·")
	for r := '~'; r > ' '; r-- { // The small font has only capitals, which thus come last.
		characters = append(characters, r)
	}
	for _, r := range characters {
		c.letter = string(r)
		ui.Text.Draw(c, c.letter, 0, 0, canvas.Paper)
		ui.Small.Draw(c, c.letter, 0, 0, canvas.Paper)
	}
	return c.letters
})

// glyphCanvas notes that what is stamped on it is a certain letter.
type glyphCanvas struct {
	nowhere
	letter  string
	letters map[*canvas.Sprite]string
}

func (c glyphCanvas) Stamp(s *canvas.Sprite, _ image.Point, _ color.NRGBA) { c.letters[s] = c.letter }
