package render

import (
	"image"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/render/paint"
)

const (
	irisRadius = 236 // pixels: the roots of its teeth just clear the view's corners
	irisTeeth  = 10
	irisSpin   = paint.Turn / 4
)

// Wipe covers percent of the view with ink, round a hole in the shape of a cog.
// Through a closing and then an opening, the cog keeps turning one way.
func Wipe(c canvas.Canvas, percent int, closing bool) {
	if percent <= 0 {
		return
	}
	radius := irisRadius * max(0, 100-percent) / 100
	hole := paint.Gear{Radius: radius, Depth: max(1, radius/5), Teeth: irisTeeth}
	angle := irisSpin * (100 - percent) / 100
	if closing {
		angle = -angle
	}
	middle := canvas.Bounds().Max.Div(2)
	top, bottom := max(0, middle.Y-radius), min(canvas.Height, middle.Y+radius)
	c.Fill(image.Rect(0, 0, canvas.Width, top), canvas.Ink)
	c.Fill(image.Rect(0, bottom, canvas.Width, canvas.Height), canvas.Ink)
	for y := top; y < bottom; y++ {
		from := 0
		for x := 0; x <= canvas.Width; x++ {
			if x < canvas.Width && !hole.Covers(x-middle.X, y-middle.Y, angle) {
				continue
			}
			if from < x {
				c.Fill(image.Rect(from, y, x, y+1), canvas.Ink)
			}
			from = x + 1
		}
	}
}
