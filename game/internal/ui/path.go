package ui

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/ghost"
	"example.com/oncemore/player"
)

// PathGap is how many ticks of a path to leave undrawn next to its figure, so that the
// dots do not cover it.
const PathGap = 4

// Path draws a track between two ticks as a dotted line.
func Path(c canvas.Canvas, camera image.Point, t *ghost.Track, from, to int, colour color.NRGBA) {
	var last image.Point
	for tick := max(from, t.First); tick <= min(to, t.Last()); tick++ {
		f := t.At(tick)
		at := image.Pt(int(f.X)+player.Width/2, int(f.Y)+player.Height/2).Sub(camera)
		if tick%2 == 0 && at != last && at.In(canvas.Bounds()) {
			c.Fill(image.Rectangle{at, at.Add(image.Pt(1, 1))}, colour)
			last = at
		}
	}
}
