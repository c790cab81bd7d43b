package render

import (
	"image/color"
	"sync"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

// circuitSprites is what the plates and gates of one circuit share: a colour and a symbol.
type circuitSprites struct {
	dark, colour, light color.NRGBA
	symbol, glow        *canvas.Sprite
	plate, bridge       []*canvas.Sprite
}

var circuitArt = sync.OnceValue(func() (all [level.Circuits]*circuitSprites) {
	set := art.Shared()
	for i := range all {
		colour := set.Ramp("circuit")[i]
		c := &circuitSprites{
			dark: art.Mix(colour, canvas.Night, 45), colour: colour, light: art.Mix(colour, canvas.Paper, 60),
			symbol: set.Frames("circuit")[i], glow: art.Glow(12, canvas.Fade(colour, 90)),
		}
		c.plate, c.bridge = art.Each(set.Frames("plate"), c.dye), art.Each(set.Frames("bridge"), c.dye)
		all[i] = c
	}
	return all
})

func circuitOf(spec *level.Entity) *circuitSprites { return circuitArt()[spec.Circuit-1] }

// dye returns s with the circuit's colours in place of lilac.
func (c *circuitSprites) dye(s *canvas.Sprite) *canvas.Sprite {
	lilac := art.Shared().Ramp("lilac")
	return art.Recolour(s, map[color.NRGBA]color.NRGBA{lilac[0]: c.dark, lilac[1]: c.colour, lilac[2]: c.light})
}
