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
//
// [Run] is the same for a program that goes on after play, and [NewGame] for one that runs the game itself.
// The window's title, size and other settings, and the flags of package flag, stay the game's own.
package kit

import (
	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input/device"
	"example.com/oncemore/replay"
)

// App is a whole game. It needs a Game, a Width, a Height and a Draw.
type App[S any, W replay.World[W]] struct {
	// Game is the simulation. Its name is that of the game's folders, and of a window that has no title.
	// If it has no TPS, an attempt is played at the rate that ebiten.TPS gives once Start has returned.
	Game *replay.Game[S, W]
	// ID keeps what the game stores in a browser apart from other games of its name. If it is empty, the import
	// path of the main package stands in, so set it if that is as common as "game", or may change.
	ID string
	// Setup is what the first attempt starts from. With Menus it serves only the command record.
	Setup S
	// Next returns the setup of a retry, given the world that is left behind. If it is nil, a retry has the same setup.
	Next     func(last W) S
	Bindings device.Bindings
	// Controls takes the place of Bindings, in a game whose Actions are those of the Controls.
	Controls *device.Controls
	// Width and Height are the size of the screen that Draw draws on.
	Width, Height int
	// Draw draws a world, live or at any tick of a replay. It must not change it.
	Draw func(screen *ebiten.Image, w W)
	// DrawFinalScreen, if set, puts what Draw drew of w in the window, as an [ebiten.FinalScreenDrawer] does.
	// It must use fit, since the viewer moves the picture. Menus that have that method take its place.
	DrawFinalScreen func(window ebiten.FinalScreen, picture *ebiten.Image, fit ebiten.GeoM, w W)

	// Sound is called after each tick that is heard: in live play, and in a replay that plays forwards at up to
	// twice its speed. Step also runs for every seek, so it notes in the world what is to be heard, and Sound plays that.
	Sound func(w W)
	// Live is called after each tick of live play, and never in a replay. It is for what must happen only
	// once, such as saving a score. An error ends the game, as one from Update does. Once the player has taken
	// over a report it is not called again, so that someone else's progress cannot replace theirs.
	Live func(w W) error
	// Quits reports whether the player has chosen to leave the game. It is asked after each tick of live play.
	Quits func(w W) bool
	// OnReplay is told when a replay takes the window, and when it gives it back, so that the game can pause its music.
	OnReplay func(showing bool)
	// Menus returns a game of your own to run in the window, which begins
	// and steps attempts when it likes. It rests while a replay is on show.
	// Menus is called once, after the flags are parsed and before the window opens.
	Menus func(*Attempts[S, W]) ebiten.Game

	// Aftermath is how many ticks a world is stepped on after its ending, with nothing held, as for a
	// death's animation. Those ticks are shown, live and in replays, but are no part of the attempt.
	Aftermath int
	// TurnBased makes the death replay show the last few moves, without the waits between them.
	// A move lasts for half a second after a press or a release, and for as long as Animating, if set, reports true.
	TurnBased bool
	Animating func(w W) bool

	// NoHints keeps the names of the kit's keys off the screen during play.
	NoHints bool
	// NoDeathReplay leaves an ended world on the screen until the player retries or opens the viewer.
	// With Menus, what follows an ending is up to them.
	NoDeathReplay bool
	Colours       Colours
	// RunOptions are those of ebiten.RunGameWithOptions, for Run and Main.
	RunOptions *ebiten.RunGameOptions
}

// Attempts is how a game with menus of its own plays. Use it from the game's Update and Draw.
type Attempts[S any, W replay.World[W]] struct{ shell *shell[S, W] }

// Begin saves the attempt in play, if there is one, and starts another with a new seed.
// The error is that of the game's Start.
func (a *Attempts[S, W]) Begin(setup S) error { return a.shell.begin(setup) }

// Step plays one tick. Call it once in each update, and not at all to pause.
//
// After a death it plays the aftermath, and then the kit has the window for the death replay.
// The player may retry from there, and the game then finds a new attempt in place of the old.
func (a *Attempts[S, W]) Step() { a.shell.step() }

// Stop ends the attempt in play and saves it, as for a player who quits to the title.
func (a *Attempts[S, W]) Stop() { a.shell.stop() }

// View opens the viewer on the latest attempt, as for a pause menu's "Report a bug". There the player can export it.
func (a *Attempts[S, W]) View() { a.shell.view() }

// World returns the world of the latest attempt, or the zero W before the first. It must not be changed.
func (a *Attempts[S, W]) World() W { return a.shell.world() }

// Done reports that no attempt is in play: none has begun, or the latest is over and the player has left its replay.
func (a *Attempts[S, W]) Done() bool { return a.shell.done() }
