package kit

import (
	"image"
	"math"

	"example.com/oncemore/internal/shell/web"
)

// windowShape is the shape of the game's window. The kit draws on a layer over the whole
// of it, in dots: a dot is about two CSS pixels, whatever the size of the game's screen.
type windowShape struct {
	Size   image.Point // in window pixels
	Scale  float64     // window pixels in a CSS pixel
	Screen image.Point // the game's, which Ebitengine fits in the middle
	Unsafe web.Sides   // what a notch or a home bar takes, in CSS pixels
}

// dot returns the window pixels in a dot.
func (w windowShape) dot() int {
	css := 2.0
	switch shorter := float64(min(w.Size.X, w.Size.Y)) / w.Scale; {
	case shorter < 300:
		css = 1
	case shorter >= 700:
		css = math.Floor(shorter / 350)
	}
	return max(1, int(math.Ceil(css*w.Scale)))
}

// layer returns the whole window, in dots.
func (w windowShape) layer() image.Rectangle {
	dot := w.dot()
	return image.Rect(0, 0, max(1, (w.Size.X+dot-1)/dot), max(1, (w.Size.Y+dot-1)/dot))
}

// safe returns the part of the layer that nothing covers.
func (w windowShape) safe() image.Rectangle {
	dots := func(css int) int { return int(math.Ceil(float64(css) * w.Scale / float64(w.dot()))) }
	whole := w.Size.Div(w.dot())
	return image.Rect(dots(w.Unsafe.Left), dots(w.Unsafe.Top), whole.X-dots(w.Unsafe.Right), whole.Y-dots(w.Unsafe.Bottom))
}

// fit returns the largest place for the game's screen in a part of the layer, in window pixels.
func (w windowShape) fit(dots image.Rectangle) image.Rectangle {
	return w.fitPixels(image.Rectangle{dots.Min.Mul(w.dot()), dots.Max.Mul(w.dot())})
}

func (w windowShape) fitPixels(room image.Rectangle) image.Rectangle {
	screen := image.Pt(max(1, w.Screen.X), max(1, w.Screen.Y))
	size := image.Pt(room.Dx(), room.Dx()*screen.Y/screen.X)
	if size.Y > room.Dy() {
		size = image.Pt(room.Dy()*screen.X/screen.Y, room.Dy())
	}
	return image.Rectangle{Max: image.Pt(max(1, size.X), max(1, size.Y))}.Add(room.Min).Add(room.Size().Sub(size).Div(2))
}

// toLayer returns the dot of a position on the game's screen, when that is drawn at place.
func (w windowShape) toLayer(p image.Point, place image.Rectangle) image.Point {
	along := func(at, screen, picture int) int { return (2*at + 1) * picture / max(1, 2*screen) }
	return place.Min.Add(image.Pt(along(p.X, w.Screen.X, place.Dx()), along(p.Y, w.Screen.Y, place.Dy()))).Div(w.dot())
}

// toCSS turns a part of the layer into CSS pixels.
func (w windowShape) toCSS(r image.Rectangle) image.Rectangle {
	css := func(dots int) int { return int(math.Round(float64(dots*w.dot()) / w.Scale)) }
	return image.Rect(css(r.Min.X), css(r.Min.Y), css(r.Max.X), css(r.Max.Y))
}
