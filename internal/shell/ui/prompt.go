package ui

import (
	"cmp"
	"image"
	"image/color"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/shell/canvas"
)

// Cap is the picture of a keycap or of a pad's control.
type Cap struct {
	Label string
	// Face is the place of one of a pad's four face buttons, such as 0,1 for the
	// bottom one. They are drawn by place, as their letters differ between makers.
	Face image.Point
}

const faceWidth = 11

var faceButton = SpriteFromRows(1, ".#.", "###", ".#.")

func (k Cap) width() int {
	if k.Face != (image.Point{}) {
		return faceWidth
	}
	return max(9, Small.Width(k.Label)+4)
}

// draw draws the cap at x, lined up with a line of Text at y.
func (k Cap) draw(c canvas.Canvas, x, y int) {
	r := image.Rect(x, y-1, x+k.width(), y+8)
	if k.Face == (image.Point{}) {
		Rounded(c, r, canvas.Haze)
		Rounded(c, image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Max.Y-1), canvas.Mist)
		Small.Draw(c, k.Label, x+(r.Dx()-Small.Width(k.Label))/2, y+1, canvas.Ink)
		return
	}
	for _, place := range [...]image.Point{{0, -1}, {-1, 0}, {1, 0}, {0, 1}} {
		at := image.Pt(x+4, y+2).Add(place.Mul(3))
		if place == k.Face {
			c.Fill(image.Rectangle{at, at.Add(image.Pt(3, 3))}, canvas.Brass)
		} else {
			c.Stamp(faceButton, at, canvas.Haze)
		}
	}
}

// Phrase is some caps and the words after them, as in "[R] Retry".
type Phrase struct {
	Caps  []Cap
	Words string
	// Longest is set for a prompt whose words change. Lines break as if it had these, so that no prompt jumps to another line.
	Longest string
	// Buttons is what a click on the phrase presses: none for a remark, and two
	// for opposites such as left and right, each of which has an arrow.
	Buttons []input.Button
	Arrows  [2]string
	// Indirect marks a prompt that moves or confirms a cursor. A finger has no
	// need of it where it can reach the thing itself.
	Indirect bool
	// OfRow marks a prompt that acts on the row under a cursor. The mouse would take the cursor along on its
	// way to such a prompt, so it is shown the remark ByMouse in its place, or nothing if that is empty.
	OfRow   bool
	ByMouse string
}

// atLongest returns the phrase with its longest words.
func (p Phrase) atLongest() Phrase {
	p.Words = cmp.Or(p.Longest, p.Words)
	return p
}

// Line is phrases side by side.
type Line struct {
	Phrases []Phrase
	Font    *Font
	Gap     int // between two phrases
}

// Width returns the width of the line in pixels.
func (l Line) Width() int { return l.layOut(nil, 0, 0, color.NRGBA{}) }

// Draw draws the line at x, lined up with a line of Text at y.
func (l Line) Draw(c canvas.Canvas, x, y int, colour color.NRGBA) { l.layOut(c, x, y, colour) }

// layOut lays the line out, draws it unless c is nil, and returns where it ends.
func (l Line) layOut(c canvas.Canvas, x, y int, colour color.NRGBA) int {
	for i, p := range l.Phrases {
		if i > 0 {
			x += l.Gap
		}
		for _, k := range p.Caps {
			if c != nil {
				k.draw(c, x, y)
			}
			x += k.width() + 1
		}
		if len(p.Caps) > 0 && p.Words != "" && l.Gap > 0 {
			x += 2
		}
		if c != nil {
			l.Font.Draw(c, p.Words, x, y+(Text.Height-l.Font.Height)/2, colour)
		}
		x += l.Font.Width(p.Words)
	}
	return x
}
