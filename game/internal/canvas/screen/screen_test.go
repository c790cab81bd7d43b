package screen_test

import (
	"image"
	"testing"

	"example.com/oncemore/game/internal/canvas/screen"
)

func TestTheViewScalesByWholePixelsAndIsCentred(t *testing.T) {
	for window, want := range map[image.Point]image.Rectangle{
		{960, 540}:   image.Rect(0, 0, 960, 540),
		{1366, 768}:  image.Rect(43, 24, 1323, 744),
		{3000, 400}:  image.Rect(1180, 20, 1820, 380),
		{1920, 1079}: image.Rect(160, 89, 1760, 989),
		{100, 100}:   image.Rect(-110, -40, 210, 140),
	} {
		if got := screen.Place(window); got != want {
			t.Errorf("in %v the view is at %v, want %v", window, got, want)
		}
	}
}
