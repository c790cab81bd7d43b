package game

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/ghost"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/player"
	"example.com/oncemore/replay"
)

// overlays is how much the viewer draws over the world. Each level adds to the one before.
type overlays int

const (
	showPath overlays = iota + 1
	showBoxes
	showState
	overlayLevels // how many there are, counting none
)

// pathTicks is how much of the path is drawn, each way from the present.
const pathTicks = 10 * world.TicksPerSecond

func (o overlays) draw(c canvas.Canvas, camera image.Point, w *world.World, track *ghost.Track) {
	if tick := int(w.Tick); o >= showPath {
		ui.Path(c, camera, track, tick+ui.PathGap, tick+pathTicks, canvas.Fade(canvas.Paper, 0x70))
		ui.Path(c, camera, track, tick-pathTicks, tick-ui.PathGap, canvas.Paper)
	}
	if o >= showBoxes {
		drawBoxes(c, camera, w)
	}
	if o >= showState {
		drawState(c, w, int(w.Player.X)-camera.X < ui.Centre)
	}
}

// drawBoxes outlines what the simulation tests: what kills, what is solid, and what is only touched.
func drawBoxes(c canvas.Canvas, camera image.Point, w *world.World) {
	outline := func(b player.Box, colour color.NRGBA) {
		ui.Outline(c, image.Rect(int(b.X), int(b.Y), int(b.Right()), int(b.Bottom())).Sub(camera), colour)
	}
	const size = level.CellSize
	for y := int32(camera.Y / size); y <= int32((camera.Y+canvas.Height)/size); y++ {
		for x := int32(camera.X / size); x <= int32((camera.X+canvas.Width)/size); x++ {
			tile := w.Level().At(x, y)
			if b, isSpike := world.SpikeBox(tile, level.Cell{X: x, Y: y}); isSpike {
				outline(b, canvas.Coral)
			} else if tile == level.Goal {
				outline(b, canvas.Brass)
			}
		}
	}
	for i, e := range w.Entities {
		switch {
		case w.Deadly(i):
			outline(e.Box, canvas.Coral)
		case e.Solid:
			outline(e.Box, canvas.Sky)
		case e.Phase != world.Gone:
			outline(e.Box, canvas.Mint)
		}
	}
	outline(w.Player.Box(), canvas.Sky)
	outline(w.Player.HurtBox(), canvas.Paper)
}

// drawState lists the named state in two columns, on the side away from the player.
func drawState(c canvas.Canvas, w *world.World, onRight bool) {
	const column, leading, padding = 72, 6, 4
	fields := replay.Fields(w)
	rows := (len(fields) + 1) / 2
	r := image.Rect(0, 0, 2*column+padding, rows*leading+2*padding-1).Add(image.Pt(3, ui.ReplayBarHeight+3))
	if onRight {
		r = r.Add(image.Pt(canvas.Width-6-r.Dx(), 0))
	}
	ui.Plate(c, r, canvas.Dusk)
	for i, f := range fields {
		x, y := r.Min.X+padding+i/rows*column, r.Min.Y+padding+i%rows*leading
		value, colour := fmt.Sprintf("%.6s", f.Value), canvas.Paper
		if value == "0" {
			colour = canvas.Haze
		}
		ui.Small.Draw(c, strings.TrimPrefix(f.Name, "player."), x, y, canvas.Mist)
		ui.Small.Right(c, value, x+column-padding, y, colour)
	}
}
