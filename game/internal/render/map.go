package render

import (
	"image"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
)

// Map draws the whole of w's level at full size, with its entities and some figures of the hero, on a
// plain background.
func Map(w *world.World, heroes ...world.Figure) *image.RGBA {
	painter := newLevelPainter(w)
	m := canvas.Image{RGBA: image.NewRGBA(image.Rectangle{Max: painter.size})}
	m.Fill(m.Rect, art.SetOf(w.Level().Area).Ramp("air")[2])
	vp := newViewport(m, m.Rect, 0)
	painter.draw(vp, w, 0)
	for _, f := range heroes {
		drawStill(vp, f)
	}
	return m.RGBA
}
