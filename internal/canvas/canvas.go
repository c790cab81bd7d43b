// Package canvas is the three drawing calls that all the game's pictures use. [Image]
// implements them with image/draw and needs no display; package screen implements them
// with Ebitengine. Nothing is scaled or rotated, so the two agree.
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

// Canvas is a surface to draw on. Each call blends over what is already there, and is
// clipped at the edges.
type Canvas interface {
	// Fill covers r with c.
	Fill(r image.Rectangle, c color.NRGBA)
	// Draw puts s on the canvas, with its anchor at the given point.
	Draw(s *Sprite, at image.Point)
	// Stamp draws the silhouette of s in the colour c.
	Stamp(s *Sprite, at image.Point, c color.NRGBA)
}
