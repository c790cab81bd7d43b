// Package render draws a world. It only reads the world, and draws only through a canvas.
package render

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
)

// View is the picture of one level.
type View struct {
	Shake, Flashes bool
	size, at       image.Point
}

// NewView returns a view of w's level.
func NewView(w *world.World) *View {
	columns, rows := w.Level().Size()
	v := &View{Shake: true, Flashes: true, size: image.Pt(int(columns), int(rows)).Mul(8)}
	v.Reset(w)
	return v
}

// Reset drops the particles and snaps the camera.
func (v *View) Reset(w *world.World) { v.Follow(w.Figure()) }

// Observe takes in one step.
func (v *View) Observe(w *world.World) { v.Follow(w.Figure()) }

// Idle plays one tick of effects with no step.
func (v *View) Idle(*world.World) {}

// Inset keeps the hero clear of bands at the top and bottom.
func (v *View) Inset(_, _ int) {}

// Follow moves the camera one tick towards f.
func (v *View) Follow(f world.Figure) {
	v.at = image.Pt(max(0, min(int(f.X)-160, v.size.X-320)), max(0, min(int(f.Y)-90, v.size.Y-180)))
}

// Camera returns the world pixel at the view's top left.
func (v *View) Camera() image.Point { return v.at }

// Ghost is another attempt's hero.
type Ghost struct {
	Figure  world.Figure
	Tick    int
	Colour  color.NRGBA
	DeadFor int
}

// Draw draws the whole picture.
func (v *View) Draw(c canvas.Canvas, w *world.World, ghosts ...Ghost) {
	Backdrop(c, w.Level().Area, 0)
	for y := v.at.Y / 8; y < v.at.Y/8+24; y++ {
		for x := v.at.X / 8; x < v.at.X/8+41; x++ {
			if w.Level().At(int32(x), int32(y)) != level.Empty {
				c.Fill(image.Rect(x*8, y*8, x*8+8, y*8+8).Sub(v.at), canvas.Haze)
			}
		}
	}
	for _, g := range append(ghosts[:len(ghosts):len(ghosts)], Ghost{Figure: w.Figure(), Colour: canvas.Paper}) {
		c.Fill(image.Rect(0, 0, 8, 11).Add(image.Pt(int(g.Figure.X), int(g.Figure.Y))).Sub(v.at), g.Colour)
	}
}

// Map returns the whole level.
func Map(w *world.World) *image.RGBA {
	columns, rows := w.Level().Size()
	return image.NewRGBA(image.Rect(0, 0, int(columns)*8, int(rows)*8))
}

// Backdrop draws an area's sky.
func Backdrop(c canvas.Canvas, _ level.Area, _ int) { c.Fill(canvas.Bounds(), canvas.Dusk) }

// Wipe covers percent of the view.
func Wipe(c canvas.Canvas, percent int, _ bool) {
	c.Fill(image.Rect(0, 0, canvas.Width*percent/100, canvas.Height), canvas.Ink)
}

var logo, icon = block(image.Rect(-85, -25, 85, 25)), block(image.Rect(0, 0, 9, 9))

func block(r image.Rectangle) *canvas.Sprite {
	s := image.NewNRGBA(r)
	for i := range s.Pix {
		s.Pix[i] = 0xc0
	}
	return s
}

// Logo returns the title.
func Logo() *canvas.Sprite { return logo }

// Hero draws the hero at view coordinates.
func Hero(c canvas.Canvas, f world.Figure, _ int) {
	c.Fill(image.Rect(0, 0, 8, 11).Add(image.Pt(int(f.X), int(f.Y))), canvas.Paper)
}

// Icon is a small picture for menus.
type Icon uint8

// The icons.
const (
	IconCog Icon = iota
	IconCogEmpty
	IconSkull
	IconClock
	IconBell
	IconLock
)

// Sprite returns the icon's picture.
func (Icon) Sprite() *canvas.Sprite { return icon }
