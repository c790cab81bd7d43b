// Package screen is the canvas that Ebitengine draws.
package screen

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/internal/shell/canvas"
)

// keepFrames is how many drawn frames an unused texture is kept for.
const keepFrames = 600

// Screen is a small canvas, which Show enlarges.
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
func New(size image.Point) *Screen {
	s := &Screen{
		view:     ebiten.NewImage(size.X, size.Y),
		pixel:    ebiten.NewImage(1, 1),
		textures: map[textureKey]*texture{},
	}
	s.pixel.WritePixels([]byte{0xff, 0xff, 0xff, 0xff})
	return s
}

// Bounds returns the whole screen.
func (s *Screen) Bounds() image.Rectangle { return s.view.Bounds() }

// Fill implements canvas.Canvas.
func (s *Screen) Fill(r image.Rectangle, c color.NRGBA) {
	r = r.Intersect(s.Bounds())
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

// Window is an ebiten.Image or an ebiten.FinalScreen.
type Window interface {
	DrawImage(*ebiten.Image, *ebiten.DrawImageOptions)
}

// Show draws the screen over a part of window, and ends the frame.
func (s *Screen) Show(window Window, place image.Rectangle) {
	size := s.Bounds().Size()
	var options ebiten.DrawImageOptions
	if place.Dx()%size.X != 0 || place.Dy()%size.Y != 0 {
		options.Filter = ebiten.FilterPixelated // It blends only the edges of pixels, so that they look even.
	}
	options.GeoM.Scale(float64(place.Dx())/float64(size.X), float64(place.Dy())/float64(size.Y))
	options.GeoM.Translate(float64(place.Min.X), float64(place.Min.Y))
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

func (s *Screen) putSprite(key textureKey, at image.Point, tint color.NRGBA) {
	r := key.sprite.Rect.Add(at)
	if !r.Overlaps(s.Bounds()) {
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
