package game

import (
	"image"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/render"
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

// observe lets the step that w has just taken be seen and heard.
func (g *game) observe(v *render.View, w *world.World) {
	g.tune(v)
	v.Observe(w)
	heard := canvas.Bounds().Inset(-earshot).Add(v.Camera())
	for _, e := range w.Events() {
		if effect, ok := eventSounds[e.Kind]; ok && (e.Kind <= world.Finished || image.Pt(int(e.Box.X), int(e.Box.Y)).In(heard)) {
			g.sound.Play(effect)
		}
	}
}

// titleTune is the music of the menus. Each area's has the area's name.
const titleTune = "title"

func (g *game) music(name string, muffled bool) {
	g.sound.Music(name)
	g.sound.Muffle(muffled)
}
