// Package scene is what every screen of the game builds on: the Scene, the Stack
// that alone changes it, menus, and the parts that several scenes share.
//
// A scene knows only those of its own package. For all others it is handed
// exits, as values of Change, and returns one from Update when it is time to go.
package scene

import (
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/viewer"
)

// Scene is one screen of the game.
type Scene interface {
	// Update runs while the scene is on top, and returns where to go next. Jobs
	// started in work are cancelled when the scene leaves the stack.
	Update(work *background.Group) Change
	// Draw covers the whole canvas. clock counts updates, for what blinks or drifts.
	Draw(c canvas.Canvas, clock int)
	// Prompts says what the buttons do now. The game draws them, and each is a button for the mouse and fingers.
	Prompts() []ui.Phrase
	// Info describes the scene as it is now.
	Info() Info
}

// Leaver is a scene with something to finish when it leaves the stack, by whatever way.
type Leaver interface {
	// Leave may be called a second time after a crash.
	Leave()
}

// Backdrop draws what lies behind a menu.
type Backdrop func(c canvas.Canvas, clock int)

// MenuTune is the music of the menus. Each area's tune has the area's name.
const MenuTune = "title"

// Info is what the rest of the game needs to know of a scene. The game asks at
// every update, so no scene has to put anything back when it is uncovered.
type Info struct {
	Name string // for a crash report, such as "the title"
	// Place is set for a scene that the player can come back to.
	Place Place
	// Playing is whether the player has control of an attempt.
	Playing bool
	// Steering is whether the touch controls for play are there.
	Steering bool
	// TakesBack is whether those have a button that takes back an earlier self.
	TakesBack bool
	// Floats is whether the prompts lie over the picture with no band behind them.
	Floats bool
	// Making is whether the player is at their own levels, where a level file opens in the editor.
	Making bool
	// Toolbar is the height of the buttons along the top of the scene, which messages keep clear of.
	Toolbar int
	// Overlay is whether the scene stands over another, whose tune and replay it keeps.
	Overlay bool

	Tune    string
	Muffled bool

	// Replay is the replay on show, if any. It stands at its end, unless there is a Playback.
	Replay   *world.Replay
	Playback *viewer.Transport[*world.World]
	// ShowsNotices is whether the scene itself says when the playback has gone wrong.
	ShowsNotices bool
	// Advice is the coach's work on that replay, if any.
	Advice *Advice
}

// Tick returns the tick of the replay that is on show.
func (i Info) Tick() int {
	if i.Playback != nil {
		return i.Playback.Tick()
	}
	return i.Replay.Outcome.Tick
}
