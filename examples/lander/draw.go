package main

import (
	"fmt"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/ebitenutil"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"example.com/oncemore/replay"
)

const width, height, groundY = 320, 240, 216 // pixels

var (
	sky, ground = color.RGBA{0x14, 0x1b, 0x34, 0xff}, color.RGBA{0x3d, 0x44, 0x5c, 0xff}
	flame       = color.RGBA{0xff, 0xc1, 0x4d, 0xff}
	hull        = map[replay.Kind]color.Color{"": color.White, replay.Goal: color.RGBA{0x5f, 0xd0, 0x8a, 0xff}, replay.Death: color.RGBA{0xff, 0x6b, 0x5e, 0xff}}
)

func (*app) Layout(int, int) (int, int) { return width, height }

func (a *app) Draw(screen *ebiten.Image) {
	p := a.playback
	if p == nil {
		drawWorld(screen, a.recorder.World(), "Space burns. Land gently.")
		return
	}
	drawWorld(screen, p.World(), fmt.Sprintf("Replay, tick %d. Left rewinds, R retries.", p.Tick()))
	vector.FillRect(screen, 0, height-2, width*float32(p.Tick())/float32(max(1, p.Len())), 2, flame, false)
}

func drawWorld(screen *ebiten.Image, w *world, caption string) {
	const x, size = width / 2, 12
	y := groundY - float32(w.height)/unit
	screen.Fill(sky)
	if w.burning {
		vector.FillCircle(screen, x, y+2, size/3, flame, true)
	}
	vector.FillRect(screen, x-size/2, y-size, size, size, hull[w.Ending().Kind], false)
	vector.FillRect(screen, 0, groundY, width, height-groundY, ground, false)
	ebitenutil.DebugPrintAt(screen, fmt.Sprintf("Speed %d (limit %d)", w.speed, safeSpeed), 6, 4)
	ebitenutil.DebugPrintAt(screen, caption, 6, groundY+3)
}
