package scene

import (
	"image"

	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/world"
)

// earshot is how far outside the view something can be heard, in pixels.
const earshot = 24

// Viewport is a render.View that also plays the sounds of what it shows.
type Viewport struct {
	*render.View
	Muted bool

	settings *profile.Settings
	speaker  sound.Speaker
}

// ViewportFactory makes a viewport on a world's level.
type ViewportFactory func(*world.World) *Viewport

// NewViewportFactory returns a factory whose viewports follow s as it changes.
func NewViewportFactory(s *profile.Settings, speaker sound.Speaker) ViewportFactory {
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
	if v.Tolls(w) { // In place of the usual bell.
		v.speaker.Play(sound.GreatBell)
		return
	}
	heard := layout.Bounds().Inset(-earshot).Add(v.Camera())
	for _, e := range w.Events() {
		if e.Kind.ByPlayer() || image.Pt(int(e.Box.X), int(e.Box.Bottom())).In(heard) {
			v.speaker.Play(sound.Effect(e.Kind))
		}
	}
}

// Idle lets a tick be seen and heard while w stands still.
func (v *Viewport) Idle(w *world.World) {
	v.View.Idle(w)
	if !v.Muted && v.Tolls(w) {
		v.speaker.Play(sound.GreatBell)
	}
}
