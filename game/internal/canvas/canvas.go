// Package canvas is the little that a picture needs from whatever draws it.
// [Image] draws with image/draw and needs no display; package screen draws with
// Ebitengine. Nothing is scaled or rotated, so the two agree.
package canvas

import (
	"image"
	"image/color"
)

// The size of the view, in pixels.
const (
	Width  = 320
	Height = 180
)

// Bounds returns the whole view.
func Bounds() image.Rectangle { return image.Rect(0, 0, Width, Height) }

// Sprite is a picture that never changes once drawn. Its bounds may start
// anywhere: the point 0,0 is its anchor.
type Sprite = image.NRGBA

// Canvas blends over what it holds, and clips at its edges.
type Canvas interface {
	// Fill covers r with c.
	Fill(r image.Rectangle, c color.NRGBA)
	// Draw puts s on the canvas, with its anchor at the given point.
	Draw(s *Sprite, at image.Point)
	// Stamp is Draw with the shape of s only, in the colour c.
	Stamp(s *Sprite, at image.Point, c color.NRGBA)
}
