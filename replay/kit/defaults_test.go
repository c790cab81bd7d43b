//go:build !js

package kit

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// This also fails if a new Ebitengine keeps its window's settings under other names.
func TestOnlyWhatTheGameHasLeftUnsetOfItsWindowIsFilledIn(t *testing.T) {
	square := func() image.Point { return image.Pt(100, 100) }
	ebiten.SetWindowTitle("")
	ebiten.SetWindowSize(640, 480)
	defaultSize = sizeAddress() // As at the start of a program.
	if !hasNoTitle() || !hasNoSize() {
		t.Fatalf("with nothing set, there is no title: %v, and no size: %v", hasNoTitle(), hasNoSize())
	}
	ebiten.SetWindowSize(640, 480)
	fillInWindow("kite", square)
	if size := image.Pt(ebiten.WindowSize()); size != image.Pt(640, 480) || ebiten.WindowResizingMode() != ebiten.WindowResizingModeDisabled || hasNoTitle() {
		t.Errorf("a game that chose 640×480 has %v, the resizing mode %v, and no title: %v", size, ebiten.WindowResizingMode(), hasNoTitle())
	}

	ebiten.SetWindowTitle("Its own")
	defaultSize = sizeAddress()
	fillInWindow("kite", square)
	defer ebiten.SetWindowResizingMode(ebiten.WindowResizingModeDisabled)
	if width, height := ebiten.WindowSize(); width != height || ebiten.WindowResizingMode() != ebiten.WindowResizingModeEnabled || windowSetting("title").Elem().String() != "Its own" {
		t.Errorf("a game that chose a title has %d×%d, and the title %v", width, height, windowSetting("title"))
	}
}
