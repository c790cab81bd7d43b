package kit

import (
	"image"
	"reflect"

	"github.com/hajimehoshi/ebiten/v2"
)

// fillInWindow sets what the game has left unset of its window. A game that has chosen a size has chosen whether that can change.
func fillInWindow(title string, chooseSize func() image.Point) {
	if hasNoTitle() {
		ebiten.SetWindowTitle(title)
	}
	if hasNoSize() {
		size := chooseSize()
		ebiten.SetWindowSize(size.X, size.Y)
		if ebiten.WindowResizingMode() == ebiten.WindowResizingModeDisabled {
			ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
		}
	}
}

// firstWindow is the largest whole multiple of the screen that leaves some of the monitor free.
func (app App[S, W]) firstWindow() image.Point {
	screen, room := image.Pt(app.Width, app.Height), image.Pt(1280, 960)
	if monitor := ebiten.Monitor(); monitor != nil {
		width, height := monitor.Size()
		room = image.Pt(min(room.X, width*9/10), min(room.Y, height*9/10))
	}
	return screen.Mul(max(1, min(room.X/screen.X, room.Y/screen.Y)))
}

// Ebitengine has no function that returns the title, and none that tells its default of 640×480 from a game's
// choice of that size. So the two are read by reflection. Where they are not found, they count as set.

func hasNoTitle() bool {
	title := windowSetting("title")
	return title.Kind() == reflect.Interface && title.Elem().String() == ""
}

// defaultSize is where Ebitengine keeps the size until a game sets one.
var defaultSize = sizeAddress()

func hasNoSize() bool {
	return defaultSize != nil && sizeAddress() == defaultSize && image.Pt(ebiten.WindowSize()) == image.Pt(640, 480)
}

func sizeAddress() any {
	if size := windowSetting("initWindowSizeInDIP"); size.Kind() == reflect.UnsafePointer {
		return size.UnsafePointer()
	}
	return nil
}

// windowSetting returns what an atomic field of Ebitengine's window holds, or the zero Value.
func windowSetting(name string) reflect.Value {
	anyImage := ebiten.NewImage(1, 1) // Each image points to the engine.
	defer anyImage.Deallocate()
	v := reflect.ValueOf(anyImage)
	for _, field := range []string{"image", "ui", "desktopWindow", name, "v"} {
		v = reflect.Indirect(v)
		if v.Kind() != reflect.Struct {
			return reflect.Value{}
		}
		v = v.FieldByName(field)
	}
	return v
}
