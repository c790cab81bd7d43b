package controls

import (
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// The buttons of the scenes. They follow the simulation's, and are never recorded.
const (
	Retry input.Button = world.Dash + 1 + iota
	Restart
	Practise
	Export
	Note
	Pause
	View

	Up
	Down
	Left
	Right
	Confirm
	Back

	Reverse
	Overlay
	TakeOver
	PreviousMark
	NextMark
	First
	Last
	Share // copies a link, or opens a file
	Edit  // opens a level as a copy
	Ghost // races a run, or shows one
	FullScreen
	click // The scenes use the Pointer. This only keeps its button from other jobs.

	// While text is typed, only these count.
	Enter
	Erase
	Cancel

	buttonCount
)

var buttonNames = [buttonCount]string{
	world.Jump: "jump", world.Dash: "dash", Retry: "retry", Restart: "restart", Practise: "practise",
	Export: "export", Note: "note", Pause: "pause", View: "view",
	Up: "up", Down: "down", Left: "left", Right: "right", Confirm: "confirm", Back: "back",
	Reverse: "reverse", Overlay: "overlay", TakeOver: "take_over", PreviousMark: "previous_mark", NextMark: "next_mark",
	First: "first", Last: "last", Share: "share", Edit: "edit", Ghost: "ghost", FullScreen: "full_screen", click: "click",
	Enter: "enter", Erase: "erase", Cancel: "cancel",
}

// Actions returns the simulation's actions and the scenes' together, for a device to report.
func Actions() input.Actions {
	return input.Actions{Buttons: buttonNames[:], Axes: world.Actions().Axes}
}
