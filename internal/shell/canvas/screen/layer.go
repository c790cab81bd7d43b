package screen

import (
	"image"

	"example.com/oncemore/internal/shell/canvas"
)

// Layer is a transparent screen over a whole window, of whatever size. The zero Layer is ready.
type Layer struct{ screen *Screen }

// Show calls draw on an empty layer of the given size, and puts that on the window, enlarged by scale.
func (l *Layer) Show(window Window, size image.Point, scale int, draw func(canvas.Canvas)) {
	if l.screen == nil || l.screen.Bounds().Size() != size {
		l.screen = New(size)
	}
	l.screen.view.Clear()
	draw(l.screen)
	l.screen.Show(window, image.Rectangle{Max: size.Mul(scale)})
}
