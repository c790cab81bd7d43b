package layout

import "image"

// The size of the view, in pixels.
const (
	Width  = 320
	Height = 180
)

// Centre is the x of the middle of the view.
const Centre = Width / 2

// Bounds returns the whole view.
func Bounds() image.Rectangle { return image.Rect(0, 0, Width, Height) }

// Centred returns a rectangle of the given size, in the middle of the view from side to side.
func Centred(top, width, height int) image.Rectangle {
	return image.Rect(Centre-width/2, top, Centre-width/2+width, top+height)
}
