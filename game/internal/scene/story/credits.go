package story

import (
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/internal/shell/canvas"
)

// NewCredits returns the scene that closes the story.
func NewCredits(_ profile.Totals, in *controls.Controls, done scene.Change) scene.Scene {
	sky := func(c canvas.Canvas, t int) { render.Backdrop(c, level.Garden, t) }
	return &projector{name: "the credits", shots: []shot{{length: 400, draw: sky}}, in: in, done: done}
}
