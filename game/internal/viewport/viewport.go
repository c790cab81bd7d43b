// Package viewport lets a world be seen and heard, as the player's settings ask.
package viewport

import (
	"image"

	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/settings"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/canvas"
)

// earshot is how far outside the view something can be heard, in pixels.
const earshot = 24

// Viewport is a render.View that also plays the sounds of what it shows.
type Viewport struct {
	*render.View
	Muted bool

	settings *settings.Settings
	speaker  sound.Speaker
}

// Factory makes a viewport on a world's level.
type Factory func(*world.World) *Viewport

// NewFactory returns a factory whose viewports follow s as it changes.
func NewFactory(s *settings.Settings, speaker sound.Speaker) Factory {
	return func(w *world.World) *Viewport {
		v := &Viewport{View: render.NewView(w), settings: s, speaker: speaker}
		v.followSettings()
		return v
	}
}

func (v *Viewport) followSettings() { v.Shake, v.Flashes = v.settings.Shake, v.settings.Flashes }

// Observe lets the step that w has just made be seen and heard.
func (v *Viewport) Observe(w *world.World) {
	v.followSettings()
	v.View.Observe(w)
	if v.Muted {
		return
	}
	heard := canvas.Bounds().Inset(-earshot).Add(v.Camera())
	for _, e := range w.Events() {
		if e.Kind.ByPlayer() || image.Pt(int(e.Box.X), int(e.Box.Bottom())).In(heard) {
			v.speaker.Play(sound.Effect(e.Kind))
		}
	}
}
