// Package cutscene has the close-ups of the story's scenes: a large hero who can act, the clock, its gears, and the
// places where they stand. Nothing here has a state or a timing of its own. Package story moves it all.
package cutscene

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

// Moved returns a canvas that draws on c, with its own 0,0 at origin.
func Moved(c canvas.Canvas, origin image.Point) canvas.Canvas { return moved{c, origin} }

type moved struct {
	on     canvas.Canvas
	origin image.Point
}

func (m moved) Bounds() image.Rectangle               { return m.on.Bounds().Sub(m.origin) }
func (m moved) Fill(r image.Rectangle, c color.NRGBA) { m.on.Fill(r.Add(m.origin), c) }
func (m moved) Draw(s *canvas.Sprite, at image.Point) { m.on.Draw(s, at.Add(m.origin)) }

func (m moved) Stamp(s *canvas.Sprite, at image.Point, c color.NRGBA) {
	m.on.Stamp(s, at.Add(m.origin), c)
}

// Tinted returns a canvas that draws on c in colours that are percent of the way to tint.
func Tinted(c canvas.Canvas, tint color.NRGBA, percent int) canvas.Canvas {
	if percent <= 0 {
		return c
	}
	return tinted{c, tint, min(percent, 100)}
}

type tinted struct {
	canvas.Canvas
	tint    color.NRGBA
	percent int
}

func (t tinted) mix(c color.NRGBA) color.NRGBA {
	return art.Mix(c, canvas.Fade(t.tint, c.A), t.percent)
}

func (t tinted) Fill(r image.Rectangle, c color.NRGBA) { t.Canvas.Fill(r, t.mix(c)) }

func (t tinted) Draw(s *canvas.Sprite, at image.Point) {
	t.Canvas.Draw(s, at)
	t.Canvas.Stamp(s, at, faint(t.tint, t.percent))
}

func (t tinted) Stamp(s *canvas.Sprite, at image.Point, c color.NRGBA) {
	t.Canvas.Stamp(s, at, t.mix(c))
}

// Veil lays a colour over the whole canvas, with an opacity in percent.
func Veil(c canvas.Canvas, colour color.NRGBA, percent int) {
	if percent > 0 {
		c.Fill(c.Bounds(), faint(colour, percent))
	}
}

// faint returns c with an opacity in percent.
func faint(c color.NRGBA, percent int) color.NRGBA {
	return canvas.Fade(c, uint8(art.Clamp(percent, 0, 100)*0xff/100))
}
