package play

import (
	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/trace"
)

// CarryOn is [TakeOver] or [Practise].
type CarryOn func(*Visit, *trace.LoadedReplay, int, *controls.Controls, *profile.Settings, *scene.Exporter, Exits) (scene.Change, error)

// Exits is where the scenes of a visit lead, besides to each other.
type Exits struct {
	// Retry starts the visit's next attempt at its last checkpoint, and Restart at the spawn.
	Retry, Restart scene.Change
	// TakeOver starts one that carries on from a replay after a count-in, and Practise at the first press.
	TakeOver, Practise func(from *trace.LoadedReplay, tick int) scene.Change

	// Levels leads to the list that the player came from, which LevelsLabel names.
	Title, Levels scene.Change
	LevelsLabel   string
	// Editor is set while a level is being tried. It takes the place of the pause menu, and of Levels.
	Editor scene.Change
	// EditCopy is set for a level that has come from outside.
	EditCopy scene.Change
	// Next leads on from a win in a shipped level or a day's run.
	Next scene.Change
	// ShareDay is set in a day's run. It hands over the line about that day's best.
	ShareDay func()
	// Climax, if set, returns the scene of the story that a win has earned, or nil.
	Climax func() scene.Change
	// Race and Lesson are set where the level has medals. One races the run for a medal, and the other shows a stretch of the demo.
	Race     func(catalog.Medal) scene.Change
	Lesson   func() scene.Change
	Settings func(scene.Backdrop) scene.Change
	// Viewer takes the advice that the death replay has so far, or nil.
	Viewer func(*trace.LoadedReplay, *scene.Subject, *scene.Advice) scene.Change
}
