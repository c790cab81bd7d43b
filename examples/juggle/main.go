// Juggle is a game for the mouse or a finger: click the balls to keep them in the air.
package main

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"example.com/oncemore/replay/kit"
)

var (
	tent, stripe = color.RGBA{0x2b, 0x1f, 0x4a, 0xff}, color.RGBA{0x33, 0x26, 0x57, 0xff}
	ring, shadow = color.RGBA{0x8a, 0x3b, 0x52, 0xff}, color.RGBA{0x00, 0x00, 0x00, 0x50}
	shine        = color.RGBA{0x70, 0x70, 0x70, 0x70}
	colours      = [mostBalls]color.RGBA{{0xff, 0xc1, 0x4d, 0xff}, {0x5f, 0xd8, 0xc0, 0xff}, {0xff, 0x6b, 0x7a, 0xff}, {0x7f, 0xb2, 0xff, 0xff}, {0xc9, 0x8b, 0xff, 0xff}}
)

var app = kit.App[struct{}, *world]{
	Game: game, Width: width, Height: height, Draw: draw,
	Aftermath: 45, // When one ball has fallen, the others come down too.
}

func main() { kit.Main(app) }

func draw(screen *ebiten.Image, w *world) {
	screen.Fill(tent)
	for x := float32(20); x < width; x += 80 {
		vector.FillRect(screen, x, 0, 40, height, stripe, false)
	}
	vector.FillRect(screen, 0, height-12, width, 12, ring, false)
	for i := range w.kicks { // The score is a string of lights, in the colour of the newest ball.
		vector.FillCircle(screen, float32(15+i%23*15), float32(15+i/23*15), 4, colours[i/kicksPerBall%mostBalls], true)
	}
	for i, b := range w.balls {
		x, y, r := float32(b.at.X)/unit, float32(b.at.Y)/unit, float32(radius)/unit
		near := max(0.2, y/height)
		vector.FillRect(screen, x-r*near, height-9, 2*r*near, 5, shadow, true)
		vector.FillCircle(screen, x, y, r, colours[i], true)
		vector.FillCircle(screen, x-r/3, y-r/3, r/3, shine, true)
		if w.kicks == 0 {
			vector.StrokeCircle(screen, x, y, reach/unit, 2, shine, true)
		} else if b.glow > 0 {
			vector.StrokeCircle(screen, x, y, r+18-float32(b.glow), float32(b.glow)/4, colours[i], true)
		}
	}
}
