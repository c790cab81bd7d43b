package render

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
)

const (
	gateBlinkTicks = 6  // a gate that is about to go back has its edge lit, and unlit, for so long
	faintAlpha     = 70 // of bars that cannot stop the player
)

// gateLook draws a gate opaque and outlined exactly while it is solid. What moves is decoration.
type gateLook struct{ tin []color.NRGBA }

func init() { addLook(level.Gate, func(set *art.Set) look { return &gateLook{set.Ramp("tin")} }) }

func (*gateLook) opaque(e *world.Entity) bool { return e.Solid }

func (a *gateLook) draw(vp viewport, w *world.World, e *world.Entity, spec *level.Entity) {
	r, c := bounds(e.Box), circuitOf(spec)
	if e.Solid {
		vp.fill(r.Inset(-1), canvas.Ink)
	}
	if spec.Bridge {
		drawBridge(vp, e, c)
	} else {
		a.drawPortcullis(vp, e, c)
	}
	drawGatePanel(vp, w, e, spec)
}

// remaining returns the part of whole that is left of e's phase. A phase of no length is over.
func remaining(e *world.Entity, whole int) int {
	return whole * int(e.Span-e.Age) / max(1, int(e.Span))
}

func blinksNow(e *world.Entity) bool { return e.Phase == world.Warning && e.Age/gateBlinkTicks%2 == 0 }

func (a *gateLook) drawPortcullis(vp viewport, e *world.Entity, c *circuitSprites) {
	r := bounds(e.Box)
	switch {
	case e.Solid:
		vp.fill(r, canvas.Night)
		a.drawBars(vp, r, remaining(e, remaining(e, r.Dy())), c, 0xff) // Squared, so that it is mostly down at once.
		drawBeam(vp, r, r.Min.Y, c, 0xff)
		return
	case e.Phase == world.Warning: // The shadow of the bars comes down as the time runs out.
		a.drawBars(vp, r, remaining(e, r.Dy()), c, faintAlpha)
	default:
		a.drawBars(vp, r, r.Dy()-remaining(e, r.Dy()), c, 2*faintAlpha)
	}
	edge := canvas.Fade(c.colour, faintAlpha)
	if blinksNow(e) {
		edge = c.light
	}
	drawBorder(vp, r, edge)
	for _, y := range [...]int{r.Min.Y, r.Max.Y - 1} { // The sockets of the bars.
		for x := r.Min.X + 1; x < r.Max.X; x += cell / 2 {
			vp.fill(art.Rect(x, y, 2, 1), canvas.Fade(c.colour, 200))
		}
	}
}

// drawBars draws the part of a portcullis that is still in r when it is raised by some pixels.
func (a *gateLook) drawBars(vp viewport, r image.Rectangle, raised int, c *circuitSprites, alpha uint8) {
	r.Max.Y -= raised
	if r.Empty() {
		return
	}
	for x := r.Min.X + 1; x < r.Max.X; x += cell / 2 {
		vp.fill(art.Rect(x, r.Min.Y, 1, r.Dy()), canvas.Fade(a.tin[2], alpha))
		vp.fill(art.Rect(x+1, r.Min.Y, 1, r.Dy()), canvas.Fade(a.tin[1], alpha))
	}
	for y := r.Max.Y - cell - 1; y >= r.Min.Y; y -= cell {
		vp.fill(art.Rect(r.Min.X, y, r.Dx(), 1), canvas.Fade(c.colour, alpha))
		vp.fill(art.Rect(r.Min.X, y+1, r.Dx(), 1), canvas.Fade(c.dark, alpha))
	}
	drawBeam(vp, r, r.Max.Y-3, c, alpha)
}

// drawBeam draws the top or the foot of a portcullis, from the row y, as far as it is in r.
func drawBeam(vp viewport, r image.Rectangle, y int, c *circuitSprites, alpha uint8) {
	for i, tone := range [...]color.NRGBA{c.light, c.colour, c.dark} {
		vp.fill(art.Rect(r.Min.X, y+i, r.Dx(), 1).Intersect(r), canvas.Fade(tone, alpha))
	}
}

func drawBridge(vp viewport, e *world.Entity, c *circuitSprites) {
	r := bounds(e.Box)
	if !e.Solid {
		vp.fill(r, canvas.Fade(canvas.Ink, faintAlpha)) // Or it would be lost against a sun or a window.
		vp.fill(r, canvas.Fade(c.colour, uint8(16+remaining(e, faintAlpha))))
		drawDottedBorder(vp, r, canvas.Fade(c.colour, 190))
		return
	}
	cells := vp.cells(r)
	cells.each(func(x, y int) {
		vp.whole().draw(c.bridge[art.Hash(x, y, 0)%len(c.bridge)], r.Min.Add(image.Pt(x, y).Mul(cell)))
	})
	edge := c.light
	if e.Phase == world.Warning { // Its light drains towards the middle as the time runs out.
		drained, shade := r.Dx()/2-remaining(e, r.Dx()/2), canvas.Fade(canvas.Night, 150)
		vp.fill(art.Rect(r.Min.X, r.Min.Y, drained, r.Dy()), shade)
		vp.fill(art.Rect(r.Max.X-drained, r.Min.Y, drained, r.Dy()), shade)
		if !blinksNow(e) {
			edge = c.dark
		}
	} else {
		vp.fill(r, canvas.Fade(canvas.Paper, uint8(remaining(e, 200))))
	}
	drawBorder(vp, r, edge)
}

func drawBorder(vp viewport, r image.Rectangle, c color.NRGBA) {
	vp.fill(art.Rect(r.Min.X, r.Min.Y, r.Dx(), 1), c)
	vp.fill(art.Rect(r.Min.X, r.Max.Y-1, r.Dx(), 1), c)
	vp.fill(art.Rect(r.Min.X, r.Min.Y+1, 1, r.Dy()-2), c)
	vp.fill(art.Rect(r.Max.X-1, r.Min.Y+1, 1, r.Dy()-2), c)
}

func drawDottedBorder(vp viewport, r image.Rectangle, c color.NRGBA) {
	for x := r.Min.X + 1; x < r.Max.X; x += cell / 2 {
		vp.fill(art.Rect(x, r.Min.Y, 2, 1), c)
		vp.fill(art.Rect(x, r.Max.Y-1, 2, 1), c)
	}
	for y := r.Min.Y + 1; y < r.Max.Y; y += cell / 2 {
		vp.fill(art.Rect(r.Min.X, y, 1, 2), c)
		vp.fill(art.Rect(r.Max.X-1, y, 1, 2), c)
	}
}

func (*gateLook) react(v *View, event world.Event) {
	const mostSparks = 10
	if event.Kind != world.Worked && event.Kind != world.WentBack {
		return
	}
	e, r, p := &v.effects, bounds(event.Box), particleArt().dust
	if event.Kind == world.Worked {
		p = particleArt().spark
	}
	for range min(mostSparks, (r.Dx()+r.Dy())/cell) {
		e.spray(p, 1, image.Pt(e.random(r.Min.X, r.Max.X), e.random(r.Min.Y, r.Max.Y)), up, round, 160)
	}
}
