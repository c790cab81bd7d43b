package render

import (
	"image"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/internal/shell/canvas"
)

const (
	irisRadius = 236 // pixels: at full size, the cog-shaped hole just uncovers the view's corners
	irisTeeth  = 10
	irisSpin   = art.Turn / 4
)

// Wipe is the transition between scenes. It covers the view with ink from the edges
// inwards, leaving a cog-shaped hole that is gone at 100 percent. closing sets the
// spin, so that the cog turns the same way as it closes and then opens.
func Wipe(c canvas.Canvas, percent int, closing bool) {
	if percent <= 0 {
		return
	}
	radius := irisRadius * max(0, 100-percent) / 100
	hole := art.Gear{Radius: radius, Depth: max(1, radius/5), Teeth: irisTeeth}
	angle := irisSpin * (100 - percent) / 100
	if closing {
		angle = -angle
	}
	middle := layout.Bounds().Max.Div(2)
	top, bottom := max(0, middle.Y-radius), min(layout.Height, middle.Y+radius)
	c.Fill(image.Rect(0, 0, layout.Width, top), canvas.Ink)
	c.Fill(image.Rect(0, bottom, layout.Width, layout.Height), canvas.Ink)
	for y := top; y < bottom; y++ {
		from := 0
		for x := 0; x <= layout.Width; x++ {
			if x < layout.Width && !hole.Covers(x-middle.X, y-middle.Y, angle) {
				continue
			}
			if from < x {
				c.Fill(image.Rect(from, y, x, y+1), canvas.Ink)
			}
			from = x + 1
		}
	}
}
