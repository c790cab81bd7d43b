package kit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"reflect"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/shell/buttons"
	"example.com/oncemore/internal/shell/web"
	"example.com/oncemore/replay"
)

// options are those of the command line.
type options[S any] struct {
	replays string
	seed    *uint64
	watch   *replay.Replay[S]
}

// validate finds a programmer's mistakes before a window hides them.
func (app App[S, W]) validate() error {
	g := app.Game
	if g == nil || g.Name == "" || g.Rules < 1 || g.Start == nil {
		return errors.New("a kit.App needs a Game with a Name, Rules of 1 or more, and a Start")
	}
	if app.Draw == nil || app.Width < 1 || app.Height < 1 {
		return errors.New("a kit.App needs a Draw, a Width and a Height")
	}
	if app.Aftermath < 0 || app.Animating != nil && !app.TurnBased {
		return errors.New("a kit.App's Aftermath cannot be negative, and its Animating needs TurnBased")
	}
	if set := ebiten.TPS(); g.TPS != 0 && set > 0 && set != ebiten.DefaultTPS && set != g.TPS {
		return fmt.Errorf("ebiten.SetTPS was given %d, but the game's TPS is %d: set TPS in its replay.Game or port.Options instead", set, g.TPS)
	}
	if size := image.Pt(app.Width, app.Height); len(g.Actions.Pointers) > 0 && g.Actions.Screen != size {
		return fmt.Errorf("pointers are kept within Actions.Screen, which is %v: make it %v, as Width and Height are", g.Actions.Screen, size)
	}
	_, err := app.source()
	return err
}

// source returns the source of the game's frames.
func (app App[S, W]) source() (*device.Source, error) {
	if app.Controls == nil {
		return device.New(app.Game.Actions, app.Bindings)
	}
	screen := image.Pt(app.Width, app.Height)
	if app.Bindings != nil || !reflect.DeepEqual(app.Game.Actions, app.Controls.Actions(screen)) {
		return nil, errors.New("a kit.App with Controls has no Bindings, and its Game's Actions are Controls.Actions of its Width and Height")
	}
	return app.Controls.Source(screen)
}

// NewGame returns the game, for a program that passes it to ebiten.RunGameWithOptions or mobile.SetGame itself.
// It reads no command line, and so offers no commands. It saves the attempt in play when the window is closed.
// A game that calls ebiten.SetWindowClosingHandled must do so first. A mistake in app is the error of the first Update.
func NewGame[S any, W replay.World[W]](app App[S, W]) ebiten.Game {
	if err := app.prepare(); err != nil {
		return failedGame{err}
	}
	e, err := app.newEngine(context.Background(), options[S]{}, os.Stdout, os.Stderr)
	if err != nil {
		return failedGame{err}
	}
	e.handleClosing()
	return e
}

// failedGame is one that could not start.
type failedGame struct{ err error }

func (g failedGame) Update() error            { return g.err }
func (failedGame) Draw(*ebiten.Image)         {}
func (failedGame) Layout(int, int) (int, int) { return 1, 1 }

// prepare is the first thing that each way of starting does.
func (app App[S, W]) prepare() error {
	if err := app.validate(); err != nil {
		return err
	}
	return web.Install(app.Game.Name, app.folderName())
}

// run plays until the player quits or ctx ends, and then saves the attempt in play.
func (app App[S, W]) run(ctx context.Context, o options[S], stdout, stderr io.Writer) error {
	e, err := app.newEngine(ctx, o, stdout, stderr)
	if err != nil {
		return err
	}
	return e.end(ebiten.RunGameWithOptions(e, app.RunOptions))
}

func (app App[S, W]) newEngine(ctx context.Context, o options[S], stdout, stderr io.Writer) (*engine[S, W], error) {
	source, errGame := app.source()
	own, errOwn := device.New(input.Actions{Buttons: buttons.Names(actions)}, nil)
	if err := cmp.Or(errGame, errOwn); err != nil {
		return nil, err
	}
	if app.Controls != nil {
		app.Bindings = app.Controls.Bindings() // The kit leaves those keys to the game.
	}
	s, err := newShell(app, o, source, own, stdout, stderr)
	if err != nil {
		return nil, err
	}
	e := &engine[S, W]{shell: s, ctx: ctx}
	fillInWindow(app.Game.Name, app.firstWindow)
	if app.Menus != nil {
		e.menus = app.Menus(&Attempts[S, W]{s})
	}
	return e, nil
}
