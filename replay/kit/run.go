package kit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/shell/buttons"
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
	if size := image.Pt(app.Width, app.Height); len(g.Actions.Pointers) > 0 && g.Actions.Screen != size {
		return fmt.Errorf("pointers are kept within Actions.Screen, which is %v: make it %v, as Width and Height are", g.Actions.Screen, size)
	}
	_, err := device.New(app.Game.Actions, app.Bindings)
	return err
}

// run plays until the player quits or ctx ends, and then saves the attempt in play.
func (app App[S, W]) run(ctx context.Context, o options[S], stdout, stderr io.Writer) error {
	source, errGame := device.New(app.Game.Actions, app.Bindings)
	own, errOwn := device.New(input.Actions{Buttons: buttons.Names(actions)}, nil)
	if err := cmp.Or(errGame, errOwn); err != nil {
		return err
	}
	s, err := newShell(app, o, source, own, stdout, stderr)
	if err != nil {
		return err
	}
	e := &engine[S, W]{shell: s, ctx: ctx}

	size := firstWindow(image.Pt(app.Width, app.Height))
	ebiten.SetWindowTitle(app.Game.Name)
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	if app.Menus != nil {
		e.menus = app.Menus(&Attempts[S, W]{s})
	}
	return s.End(s.close, ebiten.RunGame(e))
}

// firstWindow is the largest whole multiple of the screen that leaves some of the monitor free.
func firstWindow(screen image.Point) image.Point {
	room := image.Pt(1280, 960)
	if monitor := ebiten.Monitor(); monitor != nil {
		width, height := monitor.Size()
		room = image.Pt(min(room.X, width*9/10), min(room.Y, height*9/10))
	}
	return screen.Mul(max(1, min(room.X/screen.X, room.Y/screen.Y)))
}
