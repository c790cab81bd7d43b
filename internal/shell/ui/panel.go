package ui

import (
	"image"
	"image/color"

	"example.com/oncemore/internal/shell/canvas"
)

// Margin is the gap between text and the edge of the canvas.
const Margin = 6

// Rounded fills r, except for its four corner pixels.
func Rounded(c canvas.Canvas, r image.Rectangle, colour color.NRGBA) {
	c.Fill(image.Rect(r.Min.X+1, r.Min.Y, r.Max.X-1, r.Min.Y+1), colour)
	c.Fill(image.Rect(r.Min.X, r.Min.Y+1, r.Max.X, r.Max.Y-1), colour)
	c.Fill(image.Rect(r.Min.X+1, r.Max.Y-1, r.Max.X-1, r.Max.Y), colour)
}

// Outline draws the edge of r, one pixel wide and inside it.
func Outline(c canvas.Canvas, r image.Rectangle, colour color.NRGBA) {
	c.Fill(image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+1), colour)
	c.Fill(image.Rect(r.Min.X, r.Max.Y-1, r.Max.X, r.Max.Y), colour)
	c.Fill(image.Rect(r.Min.X, r.Min.Y+1, r.Min.X+1, r.Max.Y-1), colour)
	c.Fill(image.Rect(r.Max.X-1, r.Min.Y+1, r.Max.X, r.Max.Y-1), colour)
}

// Plate draws a dark plate with an edge of the given colour.
func Plate(c canvas.Canvas, r image.Rectangle, edge color.NRGBA) {
	Rounded(c, r.Inset(-1).Add(image.Pt(0, 1)), canvas.Fade(canvas.Ink, 0x90))
	Rounded(c, r, edge)
	Rounded(c, r.Inset(1), canvas.Ink)
}

// Panel draws the plate of a menu, riveted at its corners.
func Panel(c canvas.Canvas, r image.Rectangle) {
	Plate(c, r, canvas.Dusk)
	Rounded(c, r.Inset(2), canvas.Night)
	in := r.Inset(4)
	for _, p := range [...]image.Point{in.Min, {in.Max.X - 1, in.Min.Y}, {in.Min.X, in.Max.Y - 1}, in.Max.Sub(image.Pt(1, 1))} {
		c.Fill(image.Rectangle{p, p.Add(image.Pt(1, 1))}, canvas.Haze)
	}
}

// Deck draws the case of a handheld, for the touch controls.
func Deck(c canvas.Canvas, layer image.Rectangle, top int) {
	Panel(c, image.Rect(layer.Min.X+2, top+3, layer.Max.X-2, layer.Max.Y-3))
}

// Caption shades the world behind a line of Text that starts at x, y.
func Caption(c canvas.Canvas, x, y, width int) { Shade(c, image.Rect(x, y, x+width, y+Text.Leading)) }

// Shade is Caption for the lines that fill r.
func Shade(c canvas.Canvas, r image.Rectangle) {
	Rounded(c, image.Rect(r.Min.X-4, r.Min.Y-3, r.Max.X+4, r.Max.Y+1), canvas.Fade(canvas.Ink, 0xa0))
}

// subtitleShade is dark enough for coloured or small words to read over a bright sky.
const subtitleShade = 0xd0

// Strip is a close, dark shade behind one line of Text that starts at x, y. Those of two lines meet.
func Strip(c canvas.Canvas, x, y, width int) {
	Rounded(c, image.Rect(x-2, y-2, x+width+3, y-2+StripHeight), canvas.Fade(canvas.Ink, subtitleShade))
}

// StripHeight is the height of a Strip.
const StripHeight = 12

// Subtitle writes a shaded line of Text in the middle of the canvas.
func Subtitle(c canvas.Canvas, text string, y int) {
	width, middle := Text.Width(text), c.Bounds().Dx()/2
	Caption(c, middle-width/2, y, width)
	Text.Centre(c, text, middle, y, canvas.Paper)
}

// Band shades the world behind some lines that end at bottom, and returns its top.
func Band(c canvas.Canvas, bottom, height int) int {
	c.Fill(image.Rect(0, bottom-height, c.Bounds().Dx(), bottom), canvas.Fade(canvas.Ink, 0xc8))
	return bottom - height
}

// BackdropDim is how far a menu or a box darkens what lies behind it.
const BackdropDim = 0xa0

// Dim darkens all that has been drawn.
func Dim(c canvas.Canvas, alpha uint8) { c.Fill(c.Bounds(), canvas.Fade(canvas.Ink, alpha)) }

// TopBar draws a band across the top of the canvas.
func TopBar(c canvas.Canvas, height int) {
	c.Fill(image.Rect(0, 0, c.Bounds().Dx(), height), canvas.Ink)
	c.Fill(image.Rect(0, height-1, c.Bounds().Dx(), height), canvas.Dusk)
}

// BottomBar draws a band across the bottom of the canvas, and returns its top.
func BottomBar(c canvas.Canvas, height int) int {
	top := c.Bounds().Dy() - height
	c.Fill(image.Rect(0, top, c.Bounds().Dx(), c.Bounds().Dy()), canvas.Ink)
	c.Fill(image.Rect(0, top, c.Bounds().Dx(), top+1), canvas.Dusk)
	return top
}

// Tag draws a word on a coloured label that starts at x and lines up with a line of
// Text at y. It returns the x at which the label ends.
func Tag(c canvas.Canvas, text string, x, y int, colour color.NRGBA) int {
	r := image.Rect(x, y-1, x+TagWidth(text), y+8)
	Rounded(c, r, colour)
	Small.Draw(c, text, x+3, y+1, canvas.Ink)
	return r.Max.X
}

// TagWidth returns the width of a Tag.
func TagWidth(text string) int { return Small.Width(text) + 6 }
