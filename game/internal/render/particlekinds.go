package render

import (
	"image/color"
	"sync"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

// particleKinds holds a template for each kind of particle, and the sprites of other effects.
type particleKinds struct {
	puff, dust, grit, spark, confetti, note particle
	screw, coil, wheel, head, crumb, shard  particle
	ring, wave                              particle

	pop                     []*canvas.Sprite
	mark, markShade, impact *canvas.Sprite
	darkMint                color.NRGBA
}

var particleArt = sync.OnceValue(func() *particleKinds {
	set := art.Shared()
	smoke := canvas.Fade(art.Mix(canvas.Paper, canvas.Mist, 40), 220)
	debris := func(name string, life int) particle {
		return particle{frames: set.Frames(name), life: life, tumble: 5, gravity: 30, drag: 1, bounces: true}
	}
	return &particleKinds{
		puff:     particle{frames: set.Frames("puff"), colour: smoke, depth: behindHero, life: 22, gravity: -3, drag: 10},
		dust:     particle{frames: set.Frames("dust"), colour: smoke, depth: behindHero, life: 18, gravity: -2, drag: 8},
		grit:     particle{frames: set.Frames("grit"), colour: canvas.Mist, life: 26, gravity: 14},
		spark:    particle{frames: set.Frames("spark"), colour: canvas.Paper, life: 26, drag: 9},
		confetti: particle{frames: set.Frames("confetti"), life: 100, tumble: 5, gravity: 7, drag: 5},
		note:     particle{frames: set.Frames("note"), life: 40, gravity: -2, drag: 3},

		screw: debris("screw", 70), coil: debris("coil", 70), wheel: debris("wheel", 70), head: debris("head", 80),
		crumb: debris("crumb", 36), shard: debris("shard", 30),

		ring: particle{frames: ripples(3, 5, 7, 9, 10, 11), life: 12},
		wave: particle{frames: ripples(8, 14, 19, 23, 27, 30, 32, 34, 35), life: 20, fades: true},

		pop:  ripples(4, 6, 8, 9),
		mark: set.Sprite("ghost.mark"), markShade: art.Outline(set.Sprite("ghost.mark")),
		impact:   set.Sprite("impact"),
		darkMint: set.Colour("mint"),
	}
})

// coloured returns p in another colour.
func (p particle) coloured(c color.NRGBA) particle {
	p.colour = c
	return p
}

// ripples returns rings that thin as they grow.
func ripples(radii ...int) []*canvas.Sprite {
	frames := make([]*canvas.Sprite, len(radii))
	for i, radius := range radii {
		frames[i] = art.Ring(radius, 2-min(1, i/2), canvas.Paper)
	}
	return frames
}
