package ui

import (
	"image"
	"image/color"
	"sync"

	"example.com/oncemore/internal/shell/canvas"
)

// The signs on the round buttons.
var (
	RetrySign = SpriteFromRows(1,
		"...####.#",
		"..#....##",
		".#....###",
		".#.......",
		".#.......",
		".#......#",
		"..#....#.",
		"...####..")
	PauseSign = SpriteFromRows(1, "##..##", "##..##", "##..##", "##..##", "##..##", "##..##", "##..##", "##..##")
)

// rings holds a sprite for each pair of an outer and an inner width.
var rings sync.Map

// ring returns a circle with a hole in it, anchored at its middle. The widths are even.
func ring(outer, inner int) *canvas.Sprite {
	key := [2]int{outer, inner}
	if s, made := rings.Load(key); made {
		return s.(*canvas.Sprite)
	}
	s := image.NewNRGBA(image.Rect(-outer/2, -outer/2, outer/2, outer/2))
	for y := s.Rect.Min.Y; y < s.Rect.Max.Y; y++ {
		for x := s.Rect.Min.X; x < s.Rect.Max.X; x++ {
			if d := (2*x+1)*(2*x+1) + (2*y+1)*(2*y+1); d <= outer*outer && d > inner*inner {
				s.SetNRGBA(x, y, canvas.Paper)
			}
		}
	}
	rings.Store(key, s)
	return s
}

// RoundButton draws a button of the touch controls. The picture shows through it until it is held.
func RoundButton(c canvas.Canvas, r image.Rectangle, sign *canvas.Sprite, label string, colour color.NRGBA, held bool) {
	middle, width := r.Min.Add(r.Max).Div(2), r.Dx()-2
	face, ink := canvas.Fade(canvas.Dusk, 0x90), colour
	if held {
		face, ink, middle = colour, canvas.Ink, middle.Add(image.Pt(0, 1))
	} else {
		c.Stamp(ring(width, width-4), middle.Add(image.Pt(0, 1)), canvas.Fade(canvas.Ink, 0xa0))
	}
	c.Stamp(ring(width, 0), middle, face)
	c.Stamp(ring(width, width-2), middle, canvas.Fade(colour, 0xd0))
	if label != "" {
		Small.Centre(c, label, middle.X, middle.Y+3, ink)
		middle.Y -= 4
	}
	c.Stamp(sign, middle.Sub(sign.Rect.Size().Div(2)), ink)
}

// Stick draws a stick of the given width, with a pip for each of its eight directions.
// knob is the thumb's offset from the middle, and way the direction that it gives.
func Stick(c canvas.Canvas, middle image.Point, width int, knob, way image.Point, colour color.NRGBA) {
	const knobWidth = 16
	c.Stamp(ring(width-2, 0), middle, canvas.Fade(canvas.Dusk, 0x60))
	c.Stamp(ring(width-2, width-4), middle, canvas.Fade(colour, 0x90))
	ink := canvas.Fade(canvas.Mist, 0x90)
	if way != (image.Point{}) {
		ink = colour
	}
	c.Stamp(ring(knobWidth, 0), middle.Add(knob).Add(image.Pt(0, 1)), canvas.Fade(canvas.Ink, 0x80))
	c.Stamp(ring(knobWidth, 0), middle.Add(knob), ink)
	for _, d := range [...]image.Point{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}} {
		reach := width/2 - 5
		if d.X != 0 && d.Y != 0 {
			reach = reach * 5 / 7 // Over the square root of two.
		}
		if at := middle.Add(d.Mul(reach)); d == way {
			c.Stamp(ring(6, 0), at, canvas.Paper)
		} else {
			c.Stamp(ring(2, 0), at, canvas.Fade(colour, 0xc0))
		}
	}
}
