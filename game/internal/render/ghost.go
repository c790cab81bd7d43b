package render

import (
	"image/color"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/world"
)

// popTicks is how long a ghost's death plays.
const popTicks = 15

// Ghost is the hero of another attempt. It costs two canvas calls.
type Ghost struct {
	Figure  world.Figure
	Tick    int         // drives its animation
	Colour  color.NRGBA // the alpha is its opacity
	DeadFor int         // ticks since it died, or 0: it pops, and leaves a mark
}

func (g *Ghost) draw(p picture, levelHeight int) {
	if g.DeadFor <= 0 {
		frame := costumeOf(g.Figure).cel(g.Figure.Pose, g.Tick)
		p.stamp(frame.shade, feet(g.Figure), canvas.Fade(canvas.Ink, g.Colour.A/3*2))
		p.stamp(frame.ghost, feet(g.Figure), g.Colour)
		return
	}
	a, at := particleArt(), middle(abovePit(g.Figure, levelHeight))
	if g.DeadFor < popTicks {
		p.stamp(once(a.pop, g.DeadFor, popTicks), at, g.Colour)
	} else {
		p.stamp(a.markShade, at, canvas.Fade(canvas.Ink, g.Colour.A))
	}
	p.stamp(a.mark, at, g.Colour)
}
