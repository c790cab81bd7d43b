package render

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/internal/shell/canvas"
)

// Lens is a camera that can zoom.
type Lens struct {
	// Zoom is the side of a cell in the view, in pixels. It is a power of two.
	Zoom int
	// Origin is where the level's top left corner is in the view.
	Origin image.Point
}

// ToView returns where a pixel of the level is in the view.
func (l Lens) ToView(p image.Point) image.Point {
	return image.Pt(art.Div(p.X*l.Zoom, cell), art.Div(p.Y*l.Zoom, cell)).Add(l.Origin)
}

// ToLevel returns the pixel of the level at a point of the view.
func (l Lens) ToLevel(p image.Point) image.Point {
	p = p.Sub(l.Origin).Mul(cell)
	return image.Pt(art.Div(p.X, l.Zoom), art.Div(p.Y, l.Zoom))
}

// CellAt returns the cell at a point of the view.
func (l Lens) CellAt(p image.Point) image.Point {
	p = p.Sub(l.Origin)
	return image.Pt(art.Div(p.X, l.Zoom), art.Div(p.Y, l.Zoom))
}

// Cells returns where some cells are in the view.
func (l Lens) Cells(r image.Rectangle) image.Rectangle {
	return image.Rectangle{r.Min.Mul(l.Zoom), r.Max.Mul(l.Zoom)}.Add(l.Origin)
}

// seen returns the cells in view.
func (l Lens) seen() image.Rectangle {
	return image.Rectangle{l.CellAt(image.Point{}), l.CellAt(layout.Bounds().Max).Add(image.Pt(1, 1))}
}

// maxScaled is how many scaled sprites a zoomed canvas caches. Each edit leaves some behind that are never drawn
// again.
const maxScaled = 256

// zoomed is a canvas in the level's pixels. It draws scaled copies of the sprites, since no canvas scales.
type zoomed struct {
	view   canvas.Canvas
	lens   Lens
	corner image.Point // the pixel of the level that is its own 0,0
	scaled map[scaledSprite]*canvas.Sprite
}

type scaledSprite struct {
	sprite *canvas.Sprite
	zoom   int
}

func (z *zoomed) place(p image.Point) image.Point { return z.lens.ToView(p.Add(z.corner)) }

func (z *zoomed) Bounds() image.Rectangle {
	return image.Rectangle{z.lens.ToLevel(image.Point{}), z.lens.ToLevel(z.view.Bounds().Max)}.Sub(z.corner)
}

func (z *zoomed) Fill(r image.Rectangle, c color.NRGBA) {
	z.view.Fill(image.Rectangle{z.place(r.Min), z.place(r.Max)}, c)
}

func (z *zoomed) Draw(s *canvas.Sprite, at image.Point) { z.view.Draw(z.scale(s), z.place(at)) }

func (z *zoomed) Stamp(s *canvas.Sprite, at image.Point, c color.NRGBA) {
	z.view.Stamp(z.scale(s), z.place(at), c)
}

func (z *zoomed) scale(s *canvas.Sprite) *canvas.Sprite {
	if z.lens.Zoom == cell {
		return s
	}
	key := scaledSprite{s, z.lens.Zoom}
	if z.scaled[key] == nil {
		if z.scaled == nil || len(z.scaled) == maxScaled {
			z.scaled = map[scaledSprite]*canvas.Sprite{}
		}
		z.scaled[key] = art.Scale(s, z.lens.Zoom, cell)
	}
	return z.scaled[key]
}
