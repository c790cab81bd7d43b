package render

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/render/scenery"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
)

// planZoom is the zoom up to which tiles are flat colours. Their art would be a blur, and slow to paint.
const planZoom = 2

// Sketch draws a level that is being edited, through a lens. The zero Sketch is ready.
type Sketch struct {
	painter *levelPainter
	of      *level.Level
	zoomed  zoomed
}

// Draw covers c with w's level and its entities, and some figures of the hero.
func (s *Sketch) Draw(c canvas.Canvas, w *world.World, lens Lens, heroes ...world.Figure) {
	s.follow(w)
	seen := lens.seen()
	view := image.Rectangle{seen.Min.Mul(cell), seen.Max.Mul(cell)}
	s.zoomed.view, s.zoomed.lens, s.zoomed.corner = c, lens, view.Min
	vp := newViewport(&s.zoomed, view, int(w.Tick))

	scenery.DrawSky(c, w.Level().Area, image.Pt(-lens.Origin.X, lens.ToView(s.painter.size).Y-layout.Height), vp.tick)
	if lens.Zoom <= planZoom {
		c.Fill(layout.Bounds(), canvas.Fade(canvas.Ink, 0x90))
		drawPlan(c, w.Level(), lens)
	} else {
		s.painter.drawTerrain(vp)
	}
	s.painter.drawThings(vp, w, 0)
	for _, f := range heroes {
		drawStill(vp, abovePit(f, s.painter.size.Y))
	}
}

// follow keeps as much of the terrain as an edit has left alone.
func (s *Sketch) follow(w *world.World) {
	if s.of == w.Level() {
		return
	}
	painter := newLevelPainter(w)
	if s.painter != nil {
		painter.terrain.Inherit(s.painter.terrain)
	}
	s.painter, s.of = painter, w.Level()
}

// drawPlan draws each run of like tiles as one block of colour.
func drawPlan(c canvas.Canvas, l *level.Level, lens Lens) {
	seen := lens.seen().Intersect(image.Rect(0, 0, len(l.Rows[0]), len(l.Rows)))
	set := art.SetOf(l.Area)
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		row := l.Rows[y]
		for x, end := seen.Min.X, 0; x < seen.Max.X; x = end {
			for end = x + 1; end < seen.Max.X && row[end] == row[x]; {
				end++
			}
			if t := level.Tile(row[x]); t != level.Empty {
				c.Fill(lens.Cells(image.Rect(x, y, end, y+1)), planColour(set, t))
			}
		}
	}
}

func planColour(set *art.Set, t level.Tile) color.NRGBA {
	switch t {
	case level.Empty:
		return set.Ramp("air")[1]
	case level.Solid:
		return set.Ramp("stone")[4]
	case level.OneWay:
		return set.Ramp("wood")[2]
	case level.Spawn:
		return canvas.Mint
	case level.Goal:
		return canvas.Brass
	default:
		return canvas.Coral
	}
}

// Thumbnail returns a plan of the level around its spawn, a pixel to a cell, or to two if that shows much more.
func Thumbnail(l *level.Level, size image.Point) *canvas.Sprite {
	set, cells, step := art.SetOf(l.Area), image.Pt(len(l.Rows[0]), len(l.Rows)), 1
	if cells.X > 2*size.X {
		step = 2
	}
	var corner image.Point
	if spawns := l.Find(level.Spawn); len(spawns) > 0 {
		corner = image.Pt(int(spawns[0].X)-size.X*step/4, int(spawns[0].Y)-size.Y*step*2/3)
	}
	spare := cells.Sub(size.Mul(step))
	corner = image.Pt(max(min(0, spare.X/2), min(corner.X, spare.X)), max(min(0, spare.Y), min(corner.Y, spare.Y)))
	return art.Shade(image.Rectangle{Max: size}, func(x, y int) color.NRGBA {
		at := corner.Add(image.Pt(x, y).Mul(step))
		if !at.In(image.Rectangle{Max: cells}) {
			return planColour(set, level.Empty)
		}
		return planColour(set, level.Tile(l.Rows[at.Y][at.X]))
	})
}
