package story

import (
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/scene"
)

// NewCredits returns the scene that closes the story.
func NewCredits(_ profile.Totals, in *controls.Controls, done scene.Change) scene.Scene {
	return &cutscene{name: "the credits", in: in, done: done}
}
