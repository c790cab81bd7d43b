package render

import (
	"image"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/render/scenery"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
)

// Postcard returns a view of the busiest part of w's level, at half scale. size is at most half of the view's.
func Postcard(w *world.World, size image.Point) *canvas.Sprite {
	const shrink = 2
	painter := newLevelPainter(w)
	part := busiestPart(w, size.Mul(shrink), painter.size)
	// The whole view is laid out round the part, so that the sky is as it is in play.
	margin := layout.Bounds().Size().Sub(part.Size()).Div(2)
	c := canvas.NewImage(image.Rectangle{margin, margin.Add(part.Size())})
	vp := newViewport(c, layout.Bounds().Add(part.Min.Sub(margin)), 0)
	scenery.DrawSky(c, w.Level().Area, image.Pt(vp.view.Min.X, painter.size.Y-vp.view.Max.Y), 0)
	painter.draw(vp, w, 0)
	drawStill(vp, w.Figure())
	// Every pixel is opaque, so its bytes are those of a sprite.
	return art.Scale(&canvas.Sprite{Pix: c.Pix, Stride: c.Stride, Rect: image.Rectangle{Max: part.Size()}}, 1, shrink)
}

// busiestPart returns the part of a level, round the player or an entity, that holds the most entities.
func busiestPart(w *world.World, size, levelSize image.Point) (best image.Rectangle) {
	places := []image.Point{feet(w.Figure())}
	for i := range w.Entities {
		places = append(places, startCentre(w.Spec(i)))
	}
	most := -1
	for _, p := range places {
		corner := p.Sub(size.Div(2))
		part := art.Rect(art.Clamp(corner.X, 0, levelSize.X-size.X), art.Clamp(corner.Y, 0, levelSize.Y-size.Y), size.X, size.Y)
		count := 0
		for _, other := range places {
			if other.In(part.Inset(cell)) {
				count++
			}
		}
		if count > most {
			best, most = part, count
		}
	}
	return best
}
