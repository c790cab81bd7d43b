// Package kit gives any Ebitengine game death replays, in one call:
//
//	func main() {
//		kit.Main(kit.App[setup, *world]{
//			Game:     game, // a *replay.Game
//			Setup:    setup{Speed: 3},
//			Bindings: device.Bindings{"flap": {Keys: []ebiten.Key{ebiten.KeySpace}, Touch: true}},
//			Width:    320, Height: 240,
//			Draw:     func(screen *ebiten.Image, w *world) {},
//		})
//	}
//
// Every attempt is then recorded and saved, and its last seconds play back when it ends.
// The player can retry, scrub it in a viewer, and export it with a note. A panic, a hang or a
// kill leaves a replay to send. The program takes the commands watch, verify, inspect,
// record, shrink, triage, link and unpack. Built for a browser, it also makes and opens links.
package kit

import (
	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input/device"
	"example.com/oncemore/replay"
)

// App is a whole game. It needs all but Sound and Menus.
type App[S any, W replay.World[W]] struct {
	// Game is the simulation. Its name is that of the window, and of the game's folders.
	Game *replay.Game[S, W]
	// Setup is what each attempt starts from. With Menus it serves only the command record.
	Setup    S
	Bindings device.Bindings
	// Width and Height are the size of the screen that Draw draws on.
	Width, Height int
	// Draw draws a world, live or at any tick of a replay. It must not change it.
	Draw func(screen *ebiten.Image, w W)

	// Sound, if set, is called after each tick of live play. Step runs again for every
	// seek, so it notes in the world what is to be heard, and Sound plays that.
	Sound func(w W)
	// Menus, if set, returns a game of your own to run in the window, which begins
	// and steps attempts when it likes. It rests while a replay is on show.
	// Menus is called once, after the flags are parsed and before the window opens.
	Menus func(*Attempts[S, W]) ebiten.Game
}

// Attempts is how a game with menus of its own plays. Use it from the game's Update and Draw.
type Attempts[S any, W replay.World[W]] struct{ shell *shell[S, W] }

// Begin saves the attempt in play, if there is one, and starts another with a new seed.
// The error is that of the game's Start.
func (a *Attempts[S, W]) Begin(setup S) error { return a.shell.begin(setup) }

// Step plays one tick. Call it once in each update, and not at all to pause.
//
// After a death the kit has the window, for the death replay. The player may retry
// from there, and the game then finds a new attempt in place of the old.
func (a *Attempts[S, W]) Step() { a.shell.step() }

// Stop ends the attempt in play and saves it, as for a player who quits to the title.
func (a *Attempts[S, W]) Stop() { a.shell.stop() }

// View opens the viewer on the latest attempt, as for a pause menu's "Report a bug". There the player can export it.
func (a *Attempts[S, W]) View() { a.shell.view() }

// World returns the world of the latest attempt, or the zero W before the first. It must not be changed.
func (a *Attempts[S, W]) World() W { return a.shell.world() }

// Done reports that no attempt is in play: none has begun, or the latest is over and the player has left its replay.
func (a *Attempts[S, W]) Done() bool { return a.shell.done() }
