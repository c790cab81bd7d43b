package render

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
)

// sampleSize is the side of a sample, in pixels.
const sampleSize = 15

// TileSample returns a small picture of a tile in the real art, anchored at its middle.
func TileSample(area level.Area, t level.Tile) *canvas.Sprite {
	if t == level.Spawn {
		return sample(func(c canvas.Canvas) { Hero(c, world.Figure{X: 2 * cell, Y: 2 * cell, CanDash: true}, 0) })
	}
	return sampleOf(area, t)
}

// EntitySample is TileSample for a kind of entity.
func EntitySample(area level.Area, kind level.KindInfo) *canvas.Sprite {
	switch kind.Kind { // These are too big for a sample, so each has a small picture of its own.
	case level.Echo:
		return EchoSample()
	case level.Plate, level.Gate:
		return circuitArt()[0].dye(art.Shared().Sprite("sample." + string(kind.Kind)))
	default:
	}
	e := kind.New(level.Cell{X: 2, Y: 4})
	e.Width = min(e.Width, 1)
	return sampleOf(area, level.Empty, e)
}

// EchoSample is the sample of an echo, which is the same in every area.
func EchoSample() *canvas.Sprite { return art.Shared().Sprite("sample.echo") }

func sampleOf(area level.Area, t level.Tile, entities ...level.Entity) *canvas.Sprite {
	const empty = "........................................" // As wide as the view, or the level would be drawn with walls.
	l := level.Level{Area: area, Entities: entities}
	for range layout.Height / cell {
		l.Rows = append(l.Rows, empty)
	}
	l.Rows[4] = ".." + string(t) + empty[3:]
	w, err := world.Unplayed(l)
	if err != nil {
		panic(err) // A test draws every kind.
	}
	return sample(func(c canvas.Canvas) {
		painter, vp := newLevelPainter(w), newViewport(c, art.Rect(0, 0, 5*cell, 6*cell), 0)
		painter.terrain.Draw(c, vp.view)
		painter.drawThings(vp, w, 0)
	})
}

// sample returns the foot of what is drawn, leaving out glows.
func sample(draw func(canvas.Canvas)) *canvas.Sprite {
	c := canvas.Image{RGBA: image.NewRGBA(art.Rect(0, 0, 5*cell, 6*cell))}
	draw(c)
	var opaque image.Rectangle
	for i := 0; i < len(c.Pix); i += 4 {
		if c.Pix[i+3] == 0xff {
			opaque = opaque.Union(art.Rect(i%c.Stride/4, i/c.Stride, 1, 1))
		}
	}
	middle := image.Pt((opaque.Min.X+opaque.Max.X)/2, opaque.Max.Y-(min(opaque.Dy(), sampleSize)+1)/2)
	return art.Shade(art.Rect(-sampleSize/2, -sampleSize/2, sampleSize, sampleSize), func(x, y int) color.NRGBA {
		if p := middle.Add(image.Pt(x, y)); c.RGBAAt(p.X, p.Y).A == 0xff {
			return color.NRGBA(c.RGBAAt(p.X, p.Y))
		}
		return art.Clear
	})
}
