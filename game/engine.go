package game

import (
	"image"
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/canvas/screen"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/replay"
)

// windowScale is the size of a new window, in views.
const windowScale = 3

// engine is the ebiten.Game, and the game's window.
type engine struct {
	game *game
	// start runs at the first update, so that no file or device is touched without a window.
	start func()
	done  <-chan struct{}

	started bool // start has returned
	crash   error

	screen     *screen.Screen
	size       image.Point
	fullScreen bool
}

func (e *engine) run() error {
	ebiten.SetWindowTitle("Once More")
	ebiten.SetWindowSize(canvas.Width*windowScale, canvas.Height*windowScale)
	ebiten.SetWindowSizeLimits(canvas.Width, canvas.Height, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowIcon(icons())
	ebiten.SetTPS(world.TicksPerSecond)
	return ebiten.RunGame(e)
}

func (e *engine) Update() error {
	select {
	case <-e.done:
		return ebiten.Termination
	default:
	}
	if e.crash != nil || e.game.scenes.Done() {
		return ebiten.Termination
	}
	e.crash = e.game.guard(replay.InUpdate, func() {
		if !e.started {
			e.game.watchdog.Rest() // A sound device or a disk may take its time.
			e.screen = screen.New()
			e.start()
			e.started = true
		}
		e.game.update()
	})
	return nil
}

func (e *engine) Draw(window *ebiten.Image) {
	if e.started && e.crash == nil {
		e.crash = e.game.guard(replay.InDraw, func() {
			e.game.draw(e.screen)
			e.screen.Show(window)
		})
	}
}

// Layout asks for the window's real pixels, so that the scale is whole on any monitor.
func (e *engine) Layout(width, height int) (int, int) {
	scale := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		scale = monitor.DeviceScaleFactor()
	}
	e.size = image.Pt(max(1, int(float64(width)*scale+0.5)), max(1, int(float64(height)*scale+0.5)))
	return e.size.X, e.size.Y
}

func (*engine) Focused() bool { return ebiten.IsFocused() }

func (*engine) Dropped() fs.FS { return ebiten.DroppedFiles() }

func (e *engine) SetFullScreen(on bool) {
	if on != e.fullScreen {
		e.fullScreen = on
		ebiten.SetFullscreen(on)
	}
}

func (e *engine) ToView(x, y int) image.Point {
	place := screen.Place(e.size)
	return image.Pt(x, y).Sub(place.Min).Div(place.Dx() / canvas.Width)
}
