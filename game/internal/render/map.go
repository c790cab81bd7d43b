package render

import (
	"image"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
)

// Map draws the whole of w's level at full size, with its entities and some figures of the hero, on a
// plain background.
func Map(w *world.World, heroes ...world.Figure) *image.RGBA {
	columns, rows := w.Level().Size()
	return MapPart(w, image.Rect(0, 0, int(columns)*cell, int(rows)*cell), heroes...)
}

// Extent returns the pixels that l covers, with any great bell that rises above its top.
func Extent(l *level.Level) image.Rectangle {
	columns, rows := l.Size()
	return image.Rect(0, ceiling(landmarksOf(findGoals(l))), int(columns)*cell, int(rows)*cell)
}

// MapPart is [Map] for an area of the level, in pixels.
func MapPart(w *world.World, area image.Rectangle, heroes ...world.Figure) *image.RGBA {
	m := canvas.Image{RGBA: image.NewRGBA(image.Rectangle{Max: area.Size()})}
	m.Fill(m.Rect, art.SetOf(w.Level().Area).Ramp("air")[2])
	vp := newViewport(m, area, 0)
	newLevelPainter(w).draw(vp, w, 0)
	for _, f := range heroes {
		drawStill(vp, f)
	}
	return m.RGBA
}
