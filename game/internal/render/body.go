package render

import (
	"image"
	"image/color"
	"sync"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/player"
)

// In ticks:
const (
	runDownTicks      = 100 // how long a body's key goes on turning
	shineEvery        = 150 // between the glints that run along a body's top
	outlinePulseTicks = 70
)

const (
	runDownFrames = 12 // how many frames of the key pass as it runs down: a whole number of turns
	keyInset      = 3  // pixels from a body's foot end to its key
)

// bodyShape is all that tells one body's picture from another's.
type bodyShape struct {
	width       int32
	left, awake bool
}

type bodySprites struct {
	byShape map[bodyShape]*canvas.Sprite // anchored at the top left of the box
	key     []*canvas.Sprite
}

var bodyArt = sync.OnceValue(func() *bodySprites {
	set := art.Shared()
	a := &bodySprites{map[bodyShape]*canvas.Sprite{}, set.Frames("self.key")}
	for frame, whole := range set.Frames("self.body") {
		end := whole.Rect.Max.X
		for width := player.Width; width <= end; width++ {
			r := image.Rect(0, 0, width, world.BodyHeight)
			a.byShape[bodyShape{int32(width), false, frame == 1}] = art.Outline(art.Shade(r, func(x, y int) color.NRGBA { return whole.NRGBAAt(end-width+x, y) }))
			a.byShape[bodyShape{int32(width), true, frame == 1}] = art.Outline(art.Shade(r, func(x, y int) color.NRGBA { return whole.NRGBAAt(end-1-x, y) }))
		}
	}
	return a
})

// drawBody draws a self that lies. While it carries someone, its eyes open and its key is pressed in.
// Its top never moves, since that is where the feet are.
func drawBody(vp viewport, s *world.Self, carrying bool) {
	a, r, age := bodyArt(), bounds(s.Box), int(s.Age)
	if !carrying {
		key := image.Pt(r.Min.X+keyInset, r.Min.Y)
		if s.Figure.Left {
			key.X = r.Max.X - 1 - keyInset
		}
		remaining := max(0, runDownTicks-age) // Squared, so that the key slows evenly.
		vp.draw(loop(a.key, runDownFrames*remaining*remaining, runDownTicks*runDownTicks), key)
	}
	vp.draw(a.byShape[bodyShape{s.Box.W, s.Figure.Left, carrying}], r.Min)
	shine := art.Rect(r.Min.X+age%shineEvery/2-2, r.Min.Y+1, 3, 1)
	vp.fill(shine.Intersect(r), canvas.Paper)
}

// drawBodyOutline marks where a body will lie. It is dashed, like everything else that is not yet solid.
func drawBodyOutline(vp viewport, b player.Box) {
	const dash, period = 2, 3 // pixels
	r, pulse := bounds(b), art.Wave(vp.tick, outlinePulseTicks, 50)
	line := canvas.Fade(art.Shared().Ramp("brass")[3], uint8(190+pulse))
	vp.fill(r, canvas.Fade(canvas.Ink, uint8(90+pulse/2))) // It dims the spikes, or the line would be lost among them.
	for x := r.Min.X; x < r.Max.X; x += period {
		vp.fill(art.Rect(x, r.Min.Y, dash, 1).Intersect(r), line)
		vp.fill(art.Rect(x, r.Max.Y-1, dash, 1).Intersect(r), line)
	}
	vp.fill(art.Rect(r.Min.X, r.Min.Y+dash, 1, dash), line)
	vp.fill(art.Rect(r.Max.X-1, r.Min.Y+dash, 1, dash), line)
}
