package render

import (
	"image/color"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
)

// popTicks is how long a ghost's death plays.
const popTicks = 15

// Ghost is the hero of another attempt. Drawing one takes two canvas calls.
type Ghost struct {
	Figure world.Figure
	Tick   int         // drives its animation
	Colour color.NRGBA // the alpha is its opacity
	// Hollow draws only its lines, so that two kinds of ghost differ by more than colour.
	Hollow  bool
	DeadFor int // ticks since it died, or 0 if it is alive; a dead ghost pops and leaves a mark
}

func (g *Ghost) draw(vp viewport, levelHeight int) {
	if g.DeadFor <= 0 {
		frame := heroSpritesOf(g.Figure).frameFor(g.Figure.Pose, g.Tick)
		if g.Hollow {
			vp.stamp(frame.shade, feet(g.Figure), g.Colour)
			return
		}
		vp.stamp(frame.shade, feet(g.Figure), canvas.Fade(canvas.Ink, g.Colour.A/3*2))
		vp.stamp(frame.ghost, feet(g.Figure), g.Colour)
		return
	}
	a, at := particleArt(), Middle(abovePit(g.Figure, levelHeight))
	if g.DeadFor < popTicks {
		vp.stamp(once(a.pop, g.DeadFor, popTicks), at, g.Colour)
	} else {
		vp.stamp(a.markShade, at, canvas.Fade(canvas.Ink, g.Colour.A))
	}
	vp.stamp(a.mark, at, g.Colour)
}
