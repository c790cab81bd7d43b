package kit

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/canvas/screen"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/kit/internal/controls"
	"example.com/oncemore/replay/kit/internal/shell"
)

// engine is the ebiten.Game. The game keeps its own screen and coordinates throughout:
// the kit draws only on the final screen, which has the window's pixels.
type engine[S any, W replay.World[W]] struct {
	app   App[S, W]
	shell *shell.Shell[S, W]
	menus ebiten.Game // or nil
	// start runs at the first update, so that no file is touched without a window.
	start func()
	done  <-chan struct{}

	started bool
	crash   error
	window  controls.Window // as it was last drawn
	layer   *screen.Screen
}

func (e *engine[S, W]) Update() (err error) {
	select {
	case <-e.done:
		return ebiten.Termination
	default:
	}
	if e.crash != nil {
		return ebiten.Termination
	}
	e.guard(replay.InUpdate, func() {
		if !e.started {
			e.started = true
			e.start()
		}
		err = e.shell.Update(e.window, ebiten.IsFocused(), ebiten.DroppedFiles(), e.updateMenus)
	})
	if e.crash != nil {
		return ebiten.Termination
	}
	return err
}

func (e *engine[S, W]) updateMenus() error { return e.menus.Update() }

func (e *engine[S, W]) guard(phase replay.Phase, run func()) {
	if e.crash == nil {
		e.crash = e.shell.Guard(phase, run)
	}
}

func (e *engine[S, W]) Draw(picture *ebiten.Image) {
	e.guard(replay.InDraw, func() {
		if e.shell.MenusDraw() {
			e.menus.Draw(picture)
			return
		}
		picture.Fill(color.Black) // As the window is behind a game that draws no background.
		e.shell.DrawWorld(func(w W) { e.app.Draw(picture, w) })
	})
}

// DrawFinalScreen implements ebiten.FinalScreenDrawer.
func (e *engine[S, W]) DrawFinalScreen(window ebiten.FinalScreen, picture *ebiten.Image, fit ebiten.GeoM) {
	e.guard(replay.InDraw, func() {
		e.window = controls.Window{Size: window.Bounds().Size(), Scale: scale(), Screen: picture.Bounds().Size()}
		if place, moved := e.shell.PicturePlace(); moved {
			window.Fill(canvas.Ink)
			fit.Reset()
			fit.Scale(float64(place.Dx())/float64(e.window.Screen.X), float64(place.Dy())/float64(e.window.Screen.Y))
			fit.Translate(float64(place.Min.X), float64(place.Min.Y))
		}
		if own, ok := e.menus.(ebiten.FinalScreenDrawer); ok {
			own.DrawFinalScreen(window, picture, fit)
		} else {
			ebiten.DefaultDrawFinalScreen(window, picture, fit)
		}
		if e.shell.HasLayer() {
			e.drawLayer(window)
		}
	})
}

func scale() float64 {
	if monitor := ebiten.Monitor(); monitor != nil {
		return monitor.DeviceScaleFactor()
	}
	return 1
}

func (e *engine[S, W]) drawLayer(window ebiten.FinalScreen) {
	bounds := e.window.Layer()
	if e.layer == nil || e.layer.Bounds() != bounds {
		e.layer = screen.New(bounds.Size())
	}
	e.layer.Clear()
	e.shell.Draw(e.layer)
	e.layer.Show(window, image.Rectangle{Max: bounds.Max.Mul(e.window.Dot())})
}

// LayoutF implements ebiten.LayoutFer, which a game's menus may do too.
func (e *engine[S, W]) LayoutF(width, height float64) (float64, float64) {
	if own, ok := e.menus.(ebiten.LayoutFer); ok {
		return own.LayoutF(width, height)
	}
	w, h := e.Layout(max(1, int(width)), max(1, int(height)))
	return float64(w), float64(h)
}

func (e *engine[S, W]) Layout(width, height int) (int, int) {
	if e.menus != nil {
		return e.menus.Layout(width, height)
	}
	return e.app.Width, e.app.Height
}
