// Package port gives replays to an Ebitengine game that was written without them.
//
// The game keeps its Update and its Draw. Its constructor is handed an [Env], which it asks in place of
// Ebitengine, the clock and package rand. replayvet lists those calls, and replayvet -fix rewrites them.
//
//	app := port.New(port.Options{Name: "pong", Width: 320, Height: 240, Controls: controls}, newGame)
//	err := kit.Run(app)
package port

import (
	"cmp"
	"errors"
	"image"
	"reflect"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/kit"
)

// Game is an [ebiten.Game], or the part of one that is to be replayed. These methods are used if it has them:
//
//	Draw(screen *ebiten.Image) // Without it, set the App's Draw.
//	Ending() replay.Ending     // Without it, an attempt lasts until the window closes, or for replay.MaxTicks.
//	DrawFinalScreen(ebiten.FinalScreen, *ebiten.Image, ebiten.GeoM)
type Game interface {
	Update() error
}

type drawer interface{ Draw(screen *ebiten.Image) }

// Options describe a game.
type Options struct {
	// Name is that of the game in its replay files, and of its folders.
	Name string
	// Width and Height are the size of the game's screen, as its Layout returns it.
	Width, Height int
	// TPS takes the place of ebiten.SetTPS, since the Env's clock must know the rate in a test too. Zero means 60.
	TPS      int
	Controls device.Controls
}

// New returns an App whose attempts each play a game from newGame. The App's other fields may be set afterwards.
// S is what an attempt starts from, such as a level: use struct{} for nothing.
//
// Several games exist at once, some on other goroutines, so newGame must return one that shares nothing which Update changes.
func New[S any, G Game](o Options, newGame func(*Env, S) (G, error)) kit.App[S, *World[G]] {
	tps := cmp.Or(o.TPS, ebiten.DefaultTPS)
	game := &replay.Game[S, *World[G]]{
		Name: o.Name, Rules: 1, TPS: tps, Actions: o.Controls.Actions(image.Pt(o.Width, o.Height)),
		Start: func(setup S, seed uint64, rules int) (w *World[G], err error) {
			w = &World[G]{env: newEnv(o.Controls, seed, rules, tps)}
			w.Game, err = newGame(w.env, setup)
			return w, err
		},
	}
	app := kit.App[S, *World[G]]{
		Game: game, Controls: &o.Controls, Width: o.Width, Height: o.Height,
		Sound: func(w *World[G]) { call(w.env.sounds) },
		Live:  func(w *World[G]) error { call(w.env.live); return nil },
		Quits: func(w *World[G]) bool { return w.quit },
	}
	if reflect.TypeFor[G]().Implements(reflect.TypeFor[drawer]()) {
		app.Draw = func(screen *ebiten.Image, w *World[G]) { any(w.Game).(drawer).Draw(screen) }
	}
	if reflect.TypeFor[G]().Implements(reflect.TypeFor[ebiten.FinalScreenDrawer]()) {
		app.DrawFinalScreen = func(window ebiten.FinalScreen, picture *ebiten.Image, fit ebiten.GeoM, w *World[G]) {
			any(w.Game).(ebiten.FinalScreenDrawer).DrawFinalScreen(window, picture, fit)
		}
	}
	return app
}

// World is a game as a [replay.World].
type World[G Game] struct {
	Game G

	env  *Env
	quit bool
}

// Step updates the game. An error is reported as a crash, with its replay, unless it is [ebiten.Termination].
func (w *World[G]) Step(f input.Frame) {
	w.env.step(f)
	if w.quit {
		return
	}
	err := w.Game.Update()
	w.quit = errors.Is(err, ebiten.Termination)
	if err != nil && !w.quit {
		panic(err)
	}
}

// Ending returns the game's, if it has that method.
func (w *World[G]) Ending() replay.Ending {
	if game, ok := any(w.Game).(interface{ Ending() replay.Ending }); ok {
		return game.Ending()
	}
	return replay.Ending{}
}

// Clone copies the game by reflection.
func (w *World[G]) Clone() *World[G] { return replay.Copy(w) }

// State reports the game's fields by their own names, and the generator.
func (w *World[G]) State(s *replay.State) {
	s.Reflect("", w.Game)
	s.Reflect("Rand", w.env.Rand)
}
