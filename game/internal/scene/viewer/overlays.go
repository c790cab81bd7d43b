package viewer

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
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

func (o overlays) draw(c canvas.Canvas, camera image.Point, w *world.World, track *trace.Track, barTop int) {
	if tick := int(w.Tick); o >= showPath {
		render.DrawPath(c, camera, track, tick+render.PathGap, tick+pathTicks, render.Dots, canvas.Fade(canvas.Paper, 0x70))
		render.DrawPath(c, camera, track, tick-pathTicks, tick-render.PathGap, render.Dots, canvas.Paper)
	}
	if o >= showBoxes {
		drawBoxes(c, camera, w)
	}
	if o >= showState {
		drawState(c, w, barTop)
	}
}

// drawBoxes outlines what the simulation tests: what kills, what is solid, and what is only touched.
func drawBoxes(c canvas.Canvas, camera image.Point, w *world.World) {
	outline := func(b player.Box, colour color.NRGBA) {
		ui.Outline(c, image.Rect(int(b.X), int(b.Y), int(b.Right()), int(b.Bottom())).Sub(camera), colour)
	}
	const size = level.CellSize
	for y := int32(camera.Y / size); y <= int32((camera.Y+layout.Height)/size); y++ {
		for x := int32(camera.X / size); x <= int32((camera.X+layout.Width)/size); x++ {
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
	for _, s := range w.Selves() {
		if s.Phase != world.SelfAbsent {
			outline(s.Box, canvas.Mint)
		}
	}
	outline(w.Player.Box(), canvas.Sky)
	outline(w.Player.HurtBox(), canvas.Paper)
}

// The named state is a table above the viewer's bar.
const (
	stateColumns = 4
	stateLeading = 6
)

func stateRows(w *world.World) int { return (len(replay.Fields(w)) + stateColumns - 1) / stateColumns }

// height returns how much of the world above the bar the overlays cover.
func (o overlays) height(w *world.World) int {
	if o < showState {
		return 0
	}
	return stateRows(w)*stateLeading + 4
}

func drawState(c canvas.Canvas, w *world.World, barTop int) {
	const column = layout.Width / stateColumns
	top, rows := ui.Band(c, barTop, showState.height(w)), stateRows(w)
	for i, f := range replay.Fields(w) {
		x, y := i/rows*column, top+3+i%rows*stateLeading
		value, colour := fmt.Sprintf("%.6s", f.Value), canvas.Brass
		if value == "0" {
			colour = canvas.Haze
		}
		ui.Small.Draw(c, strings.TrimPrefix(f.Name, "player."), x+5, y, canvas.Mist)
		ui.Small.Right(c, value, x+column-5, y, colour)
	}
}
