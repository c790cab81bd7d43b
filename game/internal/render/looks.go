package render

import (
	"sync"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
)

const (
	returnTicks = 12  // how long a block or a refill takes to grow back
	goneAlpha   = 110 // the opacity of the outline shown while it is gone
)

// look is how a kind of entity is drawn. Each is in the file of its kind.
type look interface {
	draw(vp viewport, w *world.World, e *world.Entity, spec *level.Entity)
}

// reactor is a look that starts effects. It is told of every entity's events, and picks out its own.
// A warning needs no effect: it is drawn from the entity's state, and so shows after a seek too.
type reactor interface {
	react(v *View, event world.Event)
}

// fitter is a look that depends on an entity's surroundings.
type fitter interface {
	// fitTo returns the look of one entity. The result is kept, so it may take a while.
	fitTo(l *level.Level, spec *level.Entity) look
}

// lookOf returns the look of one of l's entities.
func lookOf(l *level.Level, spec *level.Entity) look {
	shared := looks[spec.Kind]()
	if f, ok := shared.(fitter); ok {
		return f.fitTo(l, spec)
	}
	return shared
}

// looks has each kind's look, whose sprites are made when they are first needed.
var looks = map[level.Kind]func() look{}

func addLook(kind level.Kind, build func(*art.Set) look) {
	looks[kind] = sync.OnceValue(func() look { return build(art.Shared()) })
}

// turned returns the frames of a sprite that is drawn facing right, for every direction.
func turned(set *art.Set, name string) art.Facings { return art.FromRight(set.Frames(name)) }

func dangerGlow() *canvas.Sprite { return art.Glow(10, canvas.Fade(canvas.Coral, 110)) }
