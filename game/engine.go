package game

import (
	"context"
	"hash/maphash"
	"image"
	"io/fs"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/canvas/screen"
	"example.com/oncemore/replay"
)

// windowScale is the size of a new window, in views.
const windowScale = 3

// engine is the ebiten.Game, and the game's window.
type engine struct {
	game  *game
	start func()          // runs at the first update
	ctx   context.Context // the game ends with it

	view  *screen.Screen
	layer screen.Layer
	shape layout.Window
	// drawn is what the window shows, and stale whether there has been an update or a new size since.
	drawn  uint64
	digest canvas.Digest
	stale  bool

	fullScreen, wasFullScreen bool // as wanted, and as Ebitengine last said
	minimized, staysOpen      bool
}

func (e *engine) run() error {
	ebiten.SetWindowTitle("Once More")
	ebiten.SetWindowSize(layout.Width*windowScale, layout.Height*windowScale)
	ebiten.SetWindowSizeLimits(layout.Width, layout.Height, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowIcon(icons())
	ebiten.SetTPS(world.TicksPerSecond)
	ebiten.SetScreenClearedEveryFrame(false) // Ebitengine then rests when Draw does nothing.
	return ebiten.RunGame(e)
}

func (e *engine) Update() error {
	if e.ctx.Err() != nil || e.game.Crashed() || e.game.scenes.Done() {
		return ebiten.Termination
	}
	e.game.Guard(replay.InUpdate, func() {
		e.game.Start(e.start)
		e.game.update()
		e.stale = true
		if minimized := ebiten.IsWindowMinimized(); minimized != e.minimized {
			e.minimized = minimized
			e.game.sound.Suspend(minimized)
		}
	})
	return nil
}

func (e *engine) Draw(window *ebiten.Image) {
	if e.game.Started() && e.stale && !e.minimized {
		e.stale = false
		e.game.Guard(replay.InDraw, func() {
			e.game.controls.FitWindow()
			if e.hasChanged(window) {
				e.draw(window)
			}
		})
	}
}

// hasChanged reports whether the picture differs from the last, so that a pause costs little.
func (e *engine) hasChanged(window *ebiten.Image) bool {
	before := e.drawn
	e.drawn = 0
	if e.game.scenes.Info().Playing {
		return true
	}
	e.digest.Reset()
	maphash.WriteComparable(&e.digest.Hash, window) // A new size brings a new, empty one.
	maphash.WriteComparable(&e.digest.Hash, e.game.controls.Layout())
	e.game.draw(&e.digest)
	e.game.controls.DrawLayer(&e.digest)
	e.drawn = e.digest.Sum64()
	return e.drawn != before
}

func (e *engine) draw(window *ebiten.Image) {
	in := e.game.controls
	l := in.Layout()
	window.Fill(canvas.Ink)
	e.game.draw(e.view)
	e.view.Show(window, l.Picture)
	if in.HasLayer() {
		e.layer.Show(window, l.Layer.Size(), l.Dot, in.DrawLayer)
	}
}

// LayoutF asks for the window's real pixels, so that the scale is whole on any monitor.
// Layout is given a size that has lost its fraction, which would cost a pixel and with it a step of scale.
func (e *engine) LayoutF(width, height float64) (float64, float64) {
	scale := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		scale = monitor.DeviceScaleFactor()
	}
	if shape := shapeOf(width, height, scale); shape != e.shape {
		e.shape, e.stale = shape, true
	}
	return float64(e.shape.Size.X), float64(e.shape.Size.Y)
}

func shapeOf(width, height, scale float64) layout.Window {
	pixels := func(length float64) int { return max(1, int(math.Round(length*scale))) }
	return layout.Window{Size: image.Pt(pixels(width), pixels(height)), Scale: scale}
}

// Layout is never called, since there is LayoutF.
func (*engine) Layout(width, height int) (int, int) { return width, height }

func (e *engine) Shape() layout.Window { return e.shape }

func (*engine) Focused() bool { return ebiten.IsFocused() }

func (*engine) Dropped() fs.FS { return ebiten.DroppedFiles() }

func (e *engine) AskedToClose(stayOpen bool) bool {
	if stayOpen != e.staysOpen {
		e.staysOpen = stayOpen
		ebiten.SetWindowClosingHandled(stayOpen)
	}
	return ebiten.IsWindowBeingClosed()
}

// FullScreen follows only a change, since the system may take a while over a request.
func (e *engine) FullScreen() bool {
	if now := ebiten.IsFullscreen(); now != e.wasFullScreen {
		e.fullScreen, e.wasFullScreen = now, now
	}
	return e.fullScreen
}

func (e *engine) SetFullScreen(on bool) {
	if on != e.fullScreen {
		e.fullScreen = on
		ebiten.SetFullscreen(on)
	}
}
