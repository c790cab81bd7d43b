package layout_test

import (
	"image"
	"testing"

	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/internal/shell/web"
)

func TestOnADesktopThePictureScalesByWholePixelsAndIsCentred(t *testing.T) {
	for window, want := range map[image.Point]image.Rectangle{
		{960, 540}:   image.Rect(0, 0, 960, 540),
		{1366, 768}:  image.Rect(43, 24, 1323, 744),
		{1920, 1079}: image.Rect(160, 89, 1760, 989),
		// These are too small to spare a border.
		{3000, 400}: image.Rect(1144, 0, 1855, 400),
		{100, 100}:  image.Rect(0, 22, 100, 78),
	} {
		if got := layout.Of(layout.Window{Size: window, Scale: 1}, false).Picture; got != want {
			t.Errorf("in %v the picture is at %v, want %v", window, got, want)
		}
	}
}

func TestOnAnyPhoneOrTabletThePictureFillsAndTheControlsAreLargeSafeAndApart(t *testing.T) {
	for _, device := range []struct {
		short, long int
		scale       float64
		notch, bar  int
	}{{390, 844, 3, 47, 34}, {390, 844, 1, 0, 0}, {360, 640, 2, 0, 0}, {375, 667, 2, 0, 0}, {412, 915, 2.625, 30, 0}, {820, 1180, 2, 0, 20}} {
		for _, w := range []layout.Window{
			{Size: image.Pt(device.short, device.long), Unsafe: web.Sides{Top: device.notch, Bottom: device.bar}},
			{Size: image.Pt(device.long, device.short), Unsafe: web.Sides{Left: device.notch, Right: device.notch, Bottom: device.bar}},
		} {
			css := w.Size
			w.Scale, w.Size = device.scale, image.Pt(int(float64(css.X)*device.scale), int(float64(css.Y)*device.scale))
			l := layout.Of(w, true)
			upright, wide := css.X < css.Y, css.X*9 >= css.Y*16
			if wide && l.Picture.Dy() != w.Size.Y || !wide && l.Picture.Dx() != w.Size.X || upright == l.Deck.Empty() {
				t.Errorf("%v: the picture is at %v, and the deck at %v", css, l.Picture, l.Deck)
			}
			safe := image.Rect(w.Unsafe.Left, w.Unsafe.Top, css.X-w.Unsafe.Right, css.Y-w.Unsafe.Bottom)
			checkThumbs(t, l, safe)
			l.LeftHanded = true
			checkThumbs(t, l, safe)
		}
	}
}

// checkThumbs takes the safe area in CSS pixels.
func checkThumbs(t *testing.T, l layout.Layout, safe image.Rectangle) {
	t.Helper()
	thumbs, keptClear := l.Thumbs(), l.FromView(image.Rect(0, 0, 60, 15)) // The clock is there.
	if !l.Deck.Empty() {
		keptClear = l.Picture
	}
	for i, control := range thumbs.All() {
		place := l.ToCSS(l.FromLayer(control))
		if min(place.Dx(), place.Dy()) < 44 || !place.In(safe) || l.FromLayer(control).Overlaps(keptClear) {
			t.Errorf("in %v control %d is at %v", safe, i, place)
		}
		for _, other := range thumbs.All()[:i] {
			if control.Inset(3).Overlaps(other.Inset(3)) { // They are round.
				t.Errorf("in %v control %d at %v meets one at %v", safe, i, control, other)
			}
		}
	}
	if !layout.Middle(thumbs.Stick).In(thumbs.StickZone) || !thumbs.Jump.In(thumbs.ButtonZone) || !layout.Middle(thumbs.Dash).In(thumbs.ButtonZone) {
		t.Errorf("in %v a control is outside its zone: %+v", safe, thumbs)
	}
}
