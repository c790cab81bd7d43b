package render

import (
	"image"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
)

const (
	lampSize, lampPitch = 2, 3 // pixels
	maxLamps            = 8    // with more plates than this, the lamps show the share that is down
)

// drawGatePanel draws the circuit's symbol in the middle of a gate and, if it needs several
// plates, a lamp for each. The lamps stand in pairs, along the gate's longer side.
func drawGatePanel(vp viewport, w *world.World, e *world.Entity, spec *level.Entity) {
	c := circuitOf(spec)
	down, plates := countPlates(w, spec.Circuit)
	lamps := min(plates, maxLamps)
	if plates == 1 {
		lamps = 0
	}
	along, across := image.Pt(0, 1), image.Pt(1, 0)
	if spec.Width > spec.Height {
		along, across = across, along
	}
	size := along.Mul(cell + (lamps+1)/2*lampPitch).Add(across.Mul(cell))
	corner := centre(e.Box).Sub(size.Div(2))

	back, symbol := canvas.Ink, c.light
	switch {
	case !e.Solid:
		back, symbol = canvas.Fade(canvas.Ink, faintAlpha), canvas.Fade(c.colour, 170)
	case spec.Bridge: // Ink would look like a gap in it.
		back = art.Mix(c.dark, canvas.Ink, 45)
	}
	vp.fill(image.Rectangle{corner, corner.Add(size)}, back)
	vp.stamp(c.symbol, corner.Add(image.Pt(cell/2, cell/2)), symbol)
	for i := range lamps {
		at, lamp := corner.Add(along.Mul(cell+i/2*lampPitch)).Add(across.Mul(1+i%2*cell/2)), c.dark
		if i < down*lamps/plates {
			lamp = canvas.Paper
		}
		vp.fill(art.Rect(at.X, at.Y, lampSize, lampSize), lamp)
	}
}

func countPlates(w *world.World, circuit int32) (down, all int) {
	for i := range w.Entities {
		if spec := w.Spec(i); spec.Kind == level.Plate && spec.Circuit == circuit {
			all++
			if w.Entities[i].Phase == world.Active {
				down++
			}
		}
	}
	return down, all
}
