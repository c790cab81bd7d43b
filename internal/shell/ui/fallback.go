//go:build !js

package ui

import (
	"image"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"example.com/oncemore/internal/shell/canvas"
)

// fallbackGlyph draws a character that the game's own fonts lack, as notes and level
// names may be in any script.
func (f *Font) fallbackGlyph(r rune) *canvas.Sprite {
	advance, _ := bitmapfont.Face.GlyphAdvance(r)
	metrics := bitmapfont.Face.Metrics()
	s := image.NewNRGBA(image.Rect(0, f.Height-metrics.Ascent.Ceil(), max(1, advance.Ceil()-1), f.Height+metrics.Descent.Ceil()))
	(&font.Drawer{Dst: s, Src: image.White, Face: bitmapfont.Face, Dot: fixed.P(0, f.Height)}).DrawString(string(r))
	return s
}
