package ui

import (
	"image"
	"strconv"
	"syscall/js"

	"example.com/oncemore/internal/shell/canvas"
)

// fallbackGlyph draws a character that the game's own fonts lack. The browser's fonts
// do it here, which keeps 2.6 MB of bitmaps out of the download.
func (f *Font) fallbackGlyph(r rune) *canvas.Sprite {
	const size, descent = 11, 3
	context := js.Global().Get("OffscreenCanvas").New(2*size, size+descent).Call("getContext", "2d")
	context.Set("font", strconv.Itoa(size)+"px sans-serif")
	context.Call("fillText", string(r), 0, size)
	width := max(1, min(2*size, context.Call("measureText", string(r)).Get("width").Int()))
	s := image.NewNRGBA(image.Rect(0, f.Height-size, width, f.Height+descent))
	js.CopyBytesToGo(s.Pix, context.Call("getImageData", 0, 0, width, size+descent).Get("data"))
	return s
}
