package canvas

import (
	"image"
	"image/color"
	"image/draw"
)

// Image is a canvas in memory.
type Image struct{ *image.RGBA }

// NewImage returns a transparent canvas.
func NewImage(bounds image.Rectangle) Image { return Image{image.NewRGBA(bounds)} }

// Fill implements Canvas.
func (m Image) Fill(r image.Rectangle, c color.NRGBA) {
	draw.Draw(m.RGBA, r, image.NewUniform(c), image.Point{}, draw.Over)
}

// Draw implements Canvas.
func (m Image) Draw(s *Sprite, at image.Point) {
	draw.Draw(m.RGBA, s.Rect.Add(at), s, s.Rect.Min, draw.Over)
}

// Stamp implements Canvas.
func (m Image) Stamp(s *Sprite, at image.Point, c color.NRGBA) {
	draw.DrawMask(m.RGBA, s.Rect.Add(at), image.NewUniform(c), image.Point{}, s, s.Rect.Min, draw.Over)
}
