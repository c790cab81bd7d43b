package kit

import (
	"context"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/canvas/screen"
	"example.com/oncemore/internal/shell/web"
	"example.com/oncemore/replay"
)

// engine is the ebiten.Game. The game keeps its own screen and coordinates throughout:
// the kit draws only on the final screen, which has the window's pixels.
type engine[S any, W replay.World[W]] struct {
	shell *shell[S, W]
	menus ebiten.Game     // or nil
	ctx   context.Context // the game ends with it

	window windowShape // as it was last drawn
	layer  screen.Layer
}

func (e *engine[S, W]) Update() (err error) {
	s := e.shell
	if e.ctx.Err() != nil {
		return ebiten.Termination
	}
	s.Guard(replay.InUpdate, func() {
		s.Start(func() {
			s.start(storage.FoldersOf(storage.GameName(s.Game.Name), s.options.replays), web.Open(s.Finder))
		})
		err = s.update(e.window, ebiten.IsFocused(), ebiten.DroppedFiles(), func() error { return e.menus.Update() })
	})
	if s.Crashed() {
		return ebiten.Termination
	}
	return err
}

func (e *engine[S, W]) Draw(picture *ebiten.Image) {
	e.shell.Guard(replay.InDraw, func() {
		if e.shell.menusDraw() {
			e.menus.Draw(picture)
			return
		}
		picture.Fill(color.Black) // As the window is behind a game that draws no background.
		e.shell.drawWorld(func(w W) { e.shell.app.Draw(picture, w) })
	})
}

// DrawFinalScreen implements ebiten.FinalScreenDrawer.
func (e *engine[S, W]) DrawFinalScreen(window ebiten.FinalScreen, picture *ebiten.Image, fit ebiten.GeoM) {
	e.shell.Guard(replay.InDraw, func() {
		e.window = windowShape{Size: window.Bounds().Size(), Scale: scale(), Screen: picture.Bounds().Size()}
		if place, moved := e.shell.picturePlace(); moved {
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
		if e.shell.hasLayer() {
			e.layer.Show(window, e.window.layer().Size(), e.window.dot(), e.shell.draw)
		}
	})
}

func scale() float64 {
	if monitor := ebiten.Monitor(); monitor != nil {
		return monitor.DeviceScaleFactor()
	}
	return 1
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
	return e.shell.app.Width, e.shell.app.Height
}
