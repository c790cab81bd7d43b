// Snake is a second game on the replay library. One call gives it death replays, a
// viewer, reports and commands: try go run ./examples/snake --help.
package main

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"example.com/oncemore/input/device"
	"example.com/oncemore/replay/kit"
)

const side = 400 // pixels

var (
	grass, lawn = color.RGBA{0x1d, 0x2b, 0x3a, 0xff}, color.RGBA{0x21, 0x31, 0x42, 0xff}
	green, red  = color.RGBA{0x5f, 0xd0, 0x8a, 0xff}, color.RGBA{0xff, 0x6b, 0x5e, 0xff}
)

var app = kit.App[setup, *world]{
	Game:  game,
	Setup: setup{Size: 20, Pace: 7},
	Bindings: device.Bindings{
		"north": {Keys: []ebiten.Key{ebiten.KeyUp}, Pad: []device.Control{device.DpadUp, device.LeftStickUp}},
		"east":  {Keys: []ebiten.Key{ebiten.KeyRight}, Pad: []device.Control{device.DpadRight, device.LeftStickRight}},
		"south": {Keys: []ebiten.Key{ebiten.KeyDown}, Pad: []device.Control{device.DpadDown, device.LeftStickDown}},
		"west":  {Keys: []ebiten.Key{ebiten.KeyLeft}, Pad: []device.Control{device.DpadLeft, device.LeftStickLeft}},
	},
	Width: side, Height: side,
	Draw:    draw,
	Colours: kit.Colours{Background: grass, Text: color.White, Accent: green, Alert: red},
}

func main() { kit.Main(app) }

func draw(screen *ebiten.Image, w *world) {
	cell := side / float32(w.Size)
	dot := func(p image.Point, radius float32, c color.Color) {
		vector.FillCircle(screen, (float32(p.X)+0.5)*cell, (float32(p.Y)+0.5)*cell, radius*cell, c, true)
	}
	screen.Fill(grass)
	for column := 0; column < w.Size; column += 2 {
		vector.FillRect(screen, float32(column)*cell, 0, cell, side, lawn, false)
	}
	dot(w.apple, 0.35, red)
	for i, p := range w.body {
		dot(p, 0.55-0.2*float32(i)/float32(len(w.body)), green)
	}
	dot(w.body[0], 0.2, grass)
}
