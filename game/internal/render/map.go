package render

import (
	"image"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/world"
)

// Map returns the whole of w's level at one pixel to a pixel, with its entities
// and no player, on a plain background.
func Map(w *world.World) *image.RGBA {
	s := newStage(w)
	m := canvas.Image{RGBA: image.NewRGBA(image.Rectangle{Max: s.size})}
	m.Fill(m.Rect, art.Of(w.Level().Area).Ramp("air")[2])
	s.draw(picture{m, m.Rect, 0}, w, 0)
	return m.RGBA
}
