package game

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/canvas/screen"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input/device"
	"example.com/oncemore/replay"
)

// Options says how the game starts. The zero value opens at the title.
type Options struct {
	// Level is played at once. LevelFile, if set, is read again on each retry.
	Level     *world.Setup
	LevelFile string
	// Watch is opened in the viewer.
	Watch *world.Replay
	// Seed is used for every level, in place of a random one.
	Seed *uint64
	// Replays is the folder for replays, in place of the default.
	Replays string
	Mute    bool
}

// ErrNoWindow is the cause of an error from Run when no window could be opened.
var ErrNoWindow = errors.New("no window could be opened")

// windowScale is the size of a new window, in views.
const windowScale = 3

// Run plays the game until the player quits or ctx ends, and then saves the
// attempt in play. It prints where replays go to stdout, and problems to stderr.
func Run(ctx context.Context, o Options, stdout, stderr io.Writer) error {
	controls, err := device.New(actions(), nil)
	if err != nil {
		return err
	}
	e := &engine{done: ctx.Done()}
	e.start = func() *game {
		h := host{controls: controls, window: e, sound: sound.Silent(), stdout: stdout, stderr: stderr}
		if !o.Mute {
			h.sound = sound.Open()
		}
		h.store, h.page = platform(o.Replays)
		return newGame(h, o)
	}
	ebiten.SetWindowTitle("Once More")
	ebiten.SetWindowSize(canvas.Width*windowScale, canvas.Height*windowScale)
	ebiten.SetWindowSizeLimits(canvas.Width, canvas.Height, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowIcon(icons())
	ebiten.SetTPS(world.TicksPerSecond)
	err = ebiten.RunGame(e)
	if e.game != nil {
		e.game.close()
	} else if err != nil {
		return fmt.Errorf("%w: %w", ErrNoWindow, err)
	}
	return cmp.Or(e.crash, err)
}

// engine is the ebiten.Game, and the game's window.
type engine struct {
	done       <-chan struct{}
	start      func() *game
	game       *game // made at the first update, so that nothing is touched without a window
	screen     *screen.Screen
	size       image.Point
	fullScreen bool
	crash      error
}

func (e *engine) Update() error {
	if e.game == nil {
		e.game, e.screen = e.start(), screen.New()
	}
	select {
	case <-e.done:
		e.game.quit = true
	default:
	}
	if e.crash != nil || e.game.quit {
		return ebiten.Termination
	}
	e.crash = e.game.guard(replay.InUpdate, e.game.update)
	return nil
}

func (e *engine) Draw(window *ebiten.Image) {
	if e.game != nil && e.crash == nil {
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
