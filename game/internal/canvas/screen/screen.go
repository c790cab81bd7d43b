// Package screen is the canvas that Ebitengine draws.
package screen

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/canvas"
)

// keepFrames is how many drawn frames an unused texture is kept for.
const keepFrames = 600

// Screen is a canvas the size of the view. Show enlarges it by a whole number to fit
// the window.
type Screen struct {
	view     *ebiten.Image
	pixel    *ebiten.Image
	textures map[textureKey]*texture
	frame    int
	options  ebiten.DrawImageOptions
}

type textureKey struct {
	sprite *canvas.Sprite
	white  bool // the shape alone, for stamping
}

type texture struct {
	image *ebiten.Image
	used  int // the frame of its last use
}

// New returns an empty screen.
func New() *Screen {
	s := &Screen{
		view:     ebiten.NewImage(canvas.Width, canvas.Height),
		pixel:    ebiten.NewImage(1, 1),
		textures: map[textureKey]*texture{},
	}
	s.pixel.WritePixels([]byte{0xff, 0xff, 0xff, 0xff})
	return s
}

// Fill implements canvas.Canvas.
func (s *Screen) Fill(r image.Rectangle, c color.NRGBA) {
	r = r.Intersect(canvas.Bounds())
	if !r.Empty() {
		s.put(s.pixel, r.Min, r.Size(), c)
	}
}

// Draw implements canvas.Canvas.
func (s *Screen) Draw(sprite *canvas.Sprite, at image.Point) {
	s.putSprite(textureKey{sprite, false}, at, color.NRGBA{0xff, 0xff, 0xff, 0xff})
}

// Stamp implements canvas.Canvas.
func (s *Screen) Stamp(sprite *canvas.Sprite, at image.Point, c color.NRGBA) {
	s.putSprite(textureKey{sprite, true}, at, c)
}

// Show draws the view in the middle of window, and ends the frame.
func (s *Screen) Show(window *ebiten.Image) {
	place := Place(window.Bounds().Size())
	scale := float64(place.Dx() / canvas.Width)
	var options ebiten.DrawImageOptions
	options.GeoM.Scale(scale, scale)
	options.GeoM.Translate(float64(place.Min.X), float64(place.Min.Y))
	window.Fill(canvas.Ink)
	window.DrawImage(s.view, &options)

	s.frame++
	if s.frame%keepFrames == 0 {
		for key, t := range s.textures {
			if s.frame-t.used > keepFrames {
				t.image.Deallocate()
				delete(s.textures, key)
			}
		}
	}
}

// Place returns where the view lies in a window of the given size: as large as
// a whole scale allows, so that every pixel stays square and crisp.
func Place(window image.Point) image.Rectangle {
	size := canvas.Bounds().Size().Mul(max(1, min(window.X/canvas.Width, window.Y/canvas.Height)))
	return image.Rectangle{Max: size}.Add(window.Sub(size).Div(2))
}

func (s *Screen) putSprite(key textureKey, at image.Point, tint color.NRGBA) {
	r := key.sprite.Rect.Add(at)
	if !r.Overlaps(canvas.Bounds()) {
		return
	}
	t := s.textures[key]
	if t == nil {
		t = &texture{image: ebiten.NewImageFromImage(key.pixels())}
		s.textures[key] = t
	}
	t.used = s.frame
	s.put(t.image, r.Min, image.Pt(1, 1), tint)
}

func (s *Screen) put(from *ebiten.Image, at, scale image.Point, tint color.NRGBA) {
	o := &s.options
	o.GeoM.Reset()
	o.GeoM.Scale(float64(scale.X), float64(scale.Y))
	o.GeoM.Translate(float64(at.X), float64(at.Y))
	o.ColorScale.Reset()
	o.ColorScale.Scale(float32(tint.R)/0xff, float32(tint.G)/0xff, float32(tint.B)/0xff, 1)
	o.ColorScale.ScaleAlpha(float32(tint.A) / 0xff)
	s.view.DrawImage(from, o)
}

func (k textureKey) pixels() image.Image {
	if !k.white {
		return k.sprite
	}
	shape := canvas.Image{RGBA: image.NewRGBA(k.sprite.Rect)}
	shape.Stamp(k.sprite, image.Point{}, color.NRGBA{0xff, 0xff, 0xff, 0xff})
	return shape.RGBA
}
