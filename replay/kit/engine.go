package kit

import (
	"cmp"
	"context"
	"errors"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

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

	window    windowShape // as it was last drawn
	drewWorld bool        // in this frame, with the App's Draw
	layer     screen.Layer
	repainter repainter

	closesWindow bool // the kit answers the window's close button, and not the game or Ebitengine
	ended        bool
}

func (e *engine[S, W]) Update() (err error) {
	s, quits := e.shell, e.ctx.Err() != nil
	s.Guard(replay.InUpdate, func() {
		s.Start(func() {
			own, shared := s.app.folders(s.options.replays)
			s.start(own, shared, web.Open(s.Finder))
		})
		if ebiten.IsWindowBeingClosed() {
			quits = !s.letGameClose() || e.closesWindow
		}
		err = s.update(e.window, ebiten.IsFocused(), ebiten.DroppedFiles(), func() error { return e.menus.Update() })
	})
	if err != nil || quits || s.Crashed() {
		return cmp.Or(e.end(err), ebiten.Termination)
	}
	return nil
}

// handleClosing gets the kit a last update when the window is closed, since nobody will call end afterwards.
func (e *engine[S, W]) handleClosing() {
	e.closesWindow = !ebiten.IsWindowClosingHandled()
	ebiten.SetWindowClosingHandled(true)
}

// end saves the attempt in play, once, and returns the error that the game ends with.
func (e *engine[S, W]) end(err error) error {
	if e.ended {
		return err
	}
	e.ended = true
	err = e.shell.End(e.shell.close, err)
	if err != nil && !errors.Is(err, ebiten.Termination) {
		web.Fail(err.Error())
	}
	return err
}

func (e *engine[S, W]) Draw(picture *ebiten.Image) {
	s := e.shell
	s.Guard(replay.InDraw, func() {
		s.returnRate()
		defer s.borrowRate()
		if s.replay != nil && (s.replay.Err() != nil || ebiten.IsScreenClearedEveryFrame() && !isTransparent()) {
			picture.Fill(color.Black) // As the window is in play, behind a game that draws no background.
		}
		e.drewWorld = false
		if s.menusDraw() {
			e.menus.Draw(picture)
		} else {
			s.drawWorld(func(w W) {
				s.app.Draw(picture, w)
				e.drewWorld = true
			})
		}
		e.repainter.touch(picture, s.hasLayer() || s.updates == 0) // Play waits for a final screen, to learn its shape.
	})
}

// DrawFinalScreen implements ebiten.FinalScreenDrawer.
func (e *engine[S, W]) DrawFinalScreen(window ebiten.FinalScreen, picture *ebiten.Image, fit ebiten.GeoM) {
	s := e.shell
	s.Guard(replay.InDraw, func() {
		e.window = windowShape{Size: window.Bounds().Size(), Scale: scale(), Screen: picture.Bounds().Size()}
		if place, moved := s.picturePlace(); moved {
			if !isTransparent() {
				window.Fill(s.palette.of(canvas.Ink))
			}
			fit.Reset()
			fit.Scale(float64(place.Dx())/float64(e.window.Screen.X), float64(place.Dy())/float64(e.window.Screen.Y))
			fit.Translate(float64(place.Min.X), float64(place.Min.Y))
		}
		e.showPicture(window, picture, fit)
		if s.hasLayer() {
			e.layer.Show(window, e.window.layer().Size(), e.window.dot(), s.draw)
		}
	})
}

// showPicture puts the game's screen in the window, in the game's own way if it has one.
func (e *engine[S, W]) showPicture(window ebiten.FinalScreen, picture *ebiten.Image, fit ebiten.GeoM) {
	switch menus, ok := e.menus.(ebiten.FinalScreenDrawer); {
	case ok:
		menus.DrawFinalScreen(window, picture, fit)
	case e.drewWorld && e.shell.app.DrawFinalScreen != nil:
		e.shell.drawWorld(func(w W) { e.shell.app.DrawFinalScreen(window, picture, fit, w) })
	default:
		ebiten.DefaultDrawFinalScreen(window, picture, fit)
	}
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
