package render

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// PathGap is how many ticks of a path to leave undrawn next to its figure, so that the
// dots do not cover it.
const PathGap = 4

// PathStyle is the shape of a path. Two paths that show together differ in style, and not only in colour.
type PathStyle struct {
	mark  *canvas.Sprite
	every int // ticks
}

// The styles of path.
var (
	Dots    = PathStyle{ui.SpriteFromRows(1, "#"), 2}
	Crosses = PathStyle{ui.SpriteFromRows(1, "#.#", ".#.", "#.#"), 4}
	Ribbon  = PathStyle{ui.SpriteFromRows(1, "##", "##"), 1}
)

// DrawPath draws a track between two ticks.
func DrawPath(c canvas.Canvas, camera image.Point, t *trace.Track, from, to int, style PathStyle, colour color.NRGBA) {
	var last image.Point
	for tick := max(from, t.First); tick <= min(to, t.Last()); tick++ {
		at := Middle(t.At(tick)).Sub(camera)
		if tick%style.every == 0 && at != last && at.In(layout.Bounds()) {
			c.Stamp(style.mark, at.Sub(style.mark.Rect.Size().Div(2)), colour)
			last = at
		}
	}
}
