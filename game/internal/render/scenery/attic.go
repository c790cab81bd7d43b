package scenery

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/render/layout"
)

// attic is the loft of the tower, in the dusty light of morning.
func attic(c colours, _ []color.NRGBA) sky {
	return sky{
		base:  gradient(c.air, layout.Height),
		motes: motes{count: 34, colour: c.light, wind: image.Pt(-2, 3), sway: 12, pulse: 90},
	}
}
