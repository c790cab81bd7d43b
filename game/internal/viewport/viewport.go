// Package viewport lets a world be seen and heard, as the player's settings ask.
package viewport

import (
	"image"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/settings"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/world"
)

var eventSounds = map[world.EventKind]sound.Effect{
	world.Jumped: sound.Jump, world.WallJumped: sound.WallJump, world.Dashed: sound.Dash, world.Landed: sound.Land,
	world.Died: sound.Death, world.Finished: sound.Goal,
	world.Sprung: sound.Spring, world.Refilled: sound.Refill, world.Collected: sound.Collect, world.Stomped: sound.Stomp,
	world.Cracked: sound.Crack, world.Crumbled: sound.Crumble,
	world.Charged: sound.Charge, world.Fired: sound.Shoot, world.Rumbled: sound.Rumble, world.Smashed: sound.Smash,
}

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
		effect, hasSound := eventSounds[e.Kind]
		byPlayer := e.Kind <= world.Finished
		if hasSound && (byPlayer || image.Pt(int(e.Box.X), int(e.Box.Y)).In(heard)) {
			v.speaker.Play(effect)
		}
	}
}
