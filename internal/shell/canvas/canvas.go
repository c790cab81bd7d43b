// Package canvas is the three drawing calls that every picture uses. [Image]
// implements them with image/draw and needs no display; package screen implements them
// with Ebitengine. Nothing is scaled or rotated, so the two agree.
package canvas

import (
	"image"
	"image/color"
)

// Sprite is a picture that never changes once drawn. Its bounds may start
// anywhere: the point 0,0 is its anchor.
type Sprite = image.NRGBA

// Canvas is a surface to draw on. Each call blends over what is already there, and is
// clipped at the edges.
type Canvas interface {
	// Bounds returns the whole surface.
	Bounds() image.Rectangle
	// Fill covers r with c.
	Fill(r image.Rectangle, c color.NRGBA)
	// Draw puts s on the canvas, with its anchor at the given point.
	Draw(s *Sprite, at image.Point)
	// Stamp draws the silhouette of s in the colour c.
	Stamp(s *Sprite, at image.Point, c color.NRGBA)
}
