// Package layout says where the picture and the touch controls lie in a window of any shape.
//
// There are three grids. Window pixels are the device's own. View pixels are those
// of the picture. Dots are those of the layer over the whole window, which holds the
// touch controls: a dot is two CSS pixels or a little more, on any device.
package layout

import (
	"image"
	"math"

	"example.com/oncemore/internal/shell/web"
)

// Window is the shape of the game's window.
type Window struct {
	Size image.Point // in window pixels
	// Scale is the window pixels in a CSS pixel, the unit that keeps its size from one screen to another.
	Scale float64
	// Unsafe is what a notch or a home bar takes of each side, in CSS pixels.
	Unsafe web.Sides
}

// Sizes in CSS pixels.
const (
	// A window with a side below smallScreen cannot spare the borders of a whole scale.
	smallScreen = 500
	// The controls go below the picture if they have leastDeck there. They need no more than bestDeck.
	leastDeck, bestDeck = 300, 460
)

// Layout is the places of things in one window.
type Layout struct {
	Picture image.Rectangle // in window pixels
	Dot     int             // the window pixels in a dot
	// These are in dots. Deck is the room for controls below the picture, and may be empty.
	Layer, Safe, Deck image.Rectangle
	// LeftHanded puts the stick on the right, and the buttons on the left.
	LeftHanded bool

	scale float64
}

// Of returns the layout of a window, with room for the touch controls or without.
func Of(w Window, touch bool) Layout {
	pixels := func(css int) int { return int(math.Ceil(float64(css) * w.Scale)) }
	l := Layout{Dot: max(1, pixels(2)), scale: w.Scale}
	dots := func(windowPixels int) int { return (windowPixels + l.Dot - 1) / l.Dot }
	l.Layer.Max = image.Pt(dots(w.Size.X), dots(w.Size.Y))
	l.Safe.Min = image.Pt(dots(pixels(w.Unsafe.Left)), dots(pixels(w.Unsafe.Top)))
	l.Safe.Max = w.Size.Sub(image.Pt(pixels(w.Unsafe.Right), pixels(w.Unsafe.Bottom))).Div(l.Dot)

	size := wholeScale(w.Size)
	if touch || min(w.Size.X, w.Size.Y) < pixels(smallScreen) {
		size = fill(w.Size)
	}
	l.Picture = image.Rectangle{Max: size}.Add(w.Size.Sub(size).Div(2))

	room := l.Safe.Dy()*l.Dot - size.Y
	if touch && room >= pixels(leastDeck) {
		top := l.Safe.Min.Y*l.Dot + max(0, room-pixels(bestDeck))/2
		l.Picture = l.Picture.Add(image.Pt(0, top-l.Picture.Min.Y))
		l.Deck = image.Rect(l.Safe.Min.X, dots(l.Picture.Max.Y), l.Safe.Max.X, l.Safe.Max.Y)
	}
	return l
}

// wholeScale returns the largest picture in which every pixel is the same square.
func wholeScale(window image.Point) image.Point {
	return Bounds().Size().Mul(max(1, min(window.X/Width, window.Y/Height)))
}

// fill returns the picture that touches two sides of the window.
func fill(window image.Point) image.Point {
	if window.X*Height > window.Y*Width {
		return image.Pt(max(1, window.Y*Width/Height), window.Y)
	}
	return image.Pt(window.X, max(1, window.X*Height/Width))
}

// ToView turns a position in the window into one in the view, or outside it.
func (l Layout) ToView(p image.Point) image.Point {
	p = p.Sub(l.Picture.Min)
	along := func(at, view, picture int) int { return int(math.Floor(float64(at*view) / float64(picture))) }
	return image.Pt(along(p.X, Width, l.Picture.Dx()), along(p.Y, Height, l.Picture.Dy()))
}

// FromView turns a part of the view into one of the window.
func (l Layout) FromView(r image.Rectangle) image.Rectangle {
	w, h := l.Picture.Dx(), l.Picture.Dy()
	return image.Rect(r.Min.X*w/Width, r.Min.Y*h/Height, r.Max.X*w/Width, r.Max.Y*h/Height).Add(l.Picture.Min)
}

// ToLayer turns a position in the window into dots.
func (l Layout) ToLayer(p image.Point) image.Point { return p.Div(l.Dot) }

// FromLayer turns a part of the layer into one of the window.
func (l Layout) FromLayer(r image.Rectangle) image.Rectangle {
	return image.Rectangle{r.Min.Mul(l.Dot), r.Max.Mul(l.Dot)}
}

// LayerToView returns the part of the view, or outside it, that covers a part of the layer.
func (l Layout) LayerToView(r image.Rectangle) image.Rectangle {
	r = l.FromLayer(r)
	return image.Rectangle{l.ToView(r.Min), l.ToView(r.Max).Add(image.Pt(1, 1))}
}

// ToCSS turns a part of the window into CSS pixels.
func (l Layout) ToCSS(r image.Rectangle) image.Rectangle {
	css := func(n int) int { return int(math.Round(float64(n) / l.scale)) }
	return image.Rect(css(r.Min.X), css(r.Min.Y), css(r.Max.X), css(r.Max.Y))
}
