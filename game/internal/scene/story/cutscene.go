// Package story has the scenes that tell the story: the opening, the ending, the credits and the last scene.
package story

import (
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// cutscene plays to its end, unless it is skipped.
type cutscene struct {
	name    string
	in      *controls.Controls
	done    scene.Change
	updates int
}

// NewOpening returns the scene before the first level.
func NewOpening(in *controls.Controls, _ *profile.Settings, done scene.Change) scene.Scene {
	return &cutscene{name: "the opening", in: in, done: done}
}

// NewEnding returns the scene after the great bell.
func NewEnding(in *controls.Controls, _ *profile.Settings, done scene.Change) scene.Scene {
	return &cutscene{name: "the ending", in: in, done: done}
}

// NewLastScene returns the scene after the hard levels.
func NewLastScene(_ profile.Totals, in *controls.Controls, _ *profile.Settings, done scene.Change) scene.Scene {
	return &cutscene{name: "the last scene", in: in, done: done}
}

func (s *cutscene) Info() scene.Info { return scene.Info{Name: s.name} }

func (s *cutscene) Update(*background.Group) scene.Change {
	const length = 400
	s.updates++
	if s.updates >= length || s.in.Chose(controls.Back) {
		return s.done
	}
	return nil
}

func (*cutscene) Draw(c canvas.Canvas, clock int) { render.Backdrop(c, level.Garden, clock) }

func (s *cutscene) Prompts() []ui.Phrase { return []ui.Phrase{s.in.Prompt("Skip", controls.Back)} }
