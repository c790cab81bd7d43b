package render

import (
	"image"
	"sync"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/greatbell"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/player"
)

const (
	swingTicks = 36 // one full swing of the bell
	maxSwing   = 7  // the bell's steepest tilt, as a slope in sixteenths
	postReach  = 11 // pixels from the rope to a post
	maxDrop    = 3  // how many cells below the rope the posts may reach for ground
	maxChain   = 10 // cells
)

// goal is a vertical run of goal cells: a bell, with a rope down the rest.
type goal struct {
	box    image.Rectangle
	ground int // the row of pixels that its posts stand on, or 0 if it hangs from a chain
	chain  int // pixels of chain above it, if it hangs

	great *greatbell.Bell // takes the place of the usual bell, unless it is nil
}

type bellSprites struct {
	bell, smallBell            []*canvas.Sprite // swung from left to right
	yoke, rope, grip, bellGlow *canvas.Sprite
}

var bellArt = sync.OnceValue(func() *bellSprites {
	set := art.Shared()
	return &bellSprites{
		bell: swings(set.Sprite("bell")), smallBell: swings(set.Sprite("bell.small")),
		yoke: set.Sprite("bell.yoke"), rope: set.Sprite("bell.rope"), grip: set.Sprite("bell.grip"),
		bellGlow: art.Glow(28, canvas.Fade(canvas.Brass, 84)),
	}
})

func findGoals(l *level.Level) []goal {
	var goals []goal
	for _, c := range l.Find(level.Goal) {
		if l.At(c.X, c.Y-1) == level.Goal {
			continue
		}
		end := c.Y
		for l.At(c.X, end) == level.Goal {
			end++
		}
		g := goal{box: image.Rect(int(c.X)*cell, int(c.Y)*cell, int(c.X+1)*cell, int(end)*cell), ground: groundForPosts(l, c, end)}
		for above := c.Y - 1; g.chain < maxChain*cell && l.At(c.X, above) != level.Solid; above-- {
			g.chain += cell
		}
		g.great = greatBellOver(l, c, end)
		goals = append(goals, g)
	}
	return goals
}

// groundForPosts returns the row of pixels on which a goal's two posts can stand, or 0
// if there is no room for them.
func groundForPosts(l *level.Level, top level.Cell, end int32) int {
	firm := func(x, y int32) bool { return l.At(x, y).IsFloor() }
	for y := top.Y - 2; y <= end+maxDrop; y++ {
		before, under, after := firm(top.X-1, y), firm(top.X, y), firm(top.X+1, y)
		if y >= end && before && under && after {
			return int(y) * cell
		}
		if eaves := y < top.Y && (firm(top.X-2, y) || firm(top.X+2, y)); eaves || before || under || after {
			break
		}
	}
	return 0
}

// goalAt returns the goal that a player who has won is touching.
func (lp *levelPainter) goalAt(b player.Box) *goal {
	for i := range lp.goals {
		if lp.goals[i].box.Overlaps(bounds(b)) {
			return &lp.goals[i]
		}
	}
	return &lp.goals[0]
}

func (g *goal) small() bool { return g.box.Dy() == cell }

func (g *goal) pivot() image.Point {
	if g.small() {
		return g.box.Min.Add(image.Pt(cell/2, -2))
	}
	return g.box.Min.Add(image.Pt(cell/2, -4))
}

// mouth returns where the bell's sound comes from.
func (g *goal) mouth() image.Point { return g.box.Min.Add(image.Pt(cell/2, cell/2)) }

// swings returns a bell at every tilt.
func swings(bell *canvas.Sprite) []*canvas.Sprite {
	var frames []*canvas.Sprite
	for slope := -maxSwing; slope <= maxSwing; slope++ {
		frames = append(frames, art.Tilt(bell, slope))
	}
	return frames
}

// draw draws the goal. rungFor is the ticks since it was rung, or 0 if it has not been.
func (g *goal) draw(vp viewport, area level.Area, rungFor int) {
	if g.great != nil {
		g.drawGreat(vp, rungFor)
		return
	}
	if !g.box.Inset(-(maxChain + 1) * cell).Overlaps(vp.view) {
		return
	}
	a, pivot, bell := bellArt(), g.pivot(), bellArt().smallBell
	force := swingLeft(rungFor, ringingTicks)
	vp.draw(a.bellGlow, g.mouth().Sub(image.Pt(0, 1)))
	g.drawSupport(vp, area)
	if !g.small() {
		bell = a.bell
		g.drawRope(vp, rungFor, force)
	}
	vp.draw(bell[maxSwing+art.Wave(rungFor, swingTicks, force)], pivot)
	vp.draw(a.yoke, pivot)
	drawGlint(vp, pivot.Add(image.Pt(-3, 4)), vp.tick)
}

// swingLeft returns how far a bell that rings for span ticks still swings.
func swingLeft(rungFor, span int) int {
	if rungFor == 0 {
		return 0
	}
	return max(0, maxSwing-maxSwing*rungFor/span)
}

func (g *goal) drawSupport(vp viewport, area level.Area) {
	set := art.SetOf(area)
	pivot, tones := g.pivot(), set.Ramp("prop")
	if g.ground == 0 {
		for up := 2; up < g.box.Min.Y-pivot.Y+g.chain-cell/2; up += 3 {
			link := canvas.Fade(canvas.Haze, uint8(min(0xff, (maxChain*cell-up)*8)))
			vp.fill(art.Rect(pivot.X-1, pivot.Y-up-2, 2, 2), link)
		}
		return
	}
	for _, x := range [...]int{pivot.X - postReach - 1, pivot.X + postReach - 2} {
		for i := range tones {
			vp.fill(image.Rect(x+i, pivot.Y, x+i+1, g.ground-1), tones[len(tones)-1-i])
		}
		vp.fill(art.Rect(x-1, g.ground-3, len(tones)+2, 2), tones[1])
	}
	roof := "bell.roof"
	if area == level.Hollow {
		roof = "hollow.roof"
	}
	vp.draw(set.Sprite(roof), pivot)
}

func (g *goal) drawRope(vp viewport, rungFor, force int) {
	const sway, gripLength = 140, 9
	a := bellArt()
	top, end, length := g.box.Min.Y+cell, g.box.Max.Y-gripLength, a.rope.Rect.Dy()
	at := func(y int) image.Point {
		slack := min(y-top+length, 2*cell)
		swing := art.Wave(rungFor-(y-top), swingTicks, force*slack/(4*cell)) + art.Wave(vp.tick-2*y, sway, slack/(2*cell))
		return image.Pt(g.pivot().X+swing, y)
	}
	for y := top; y < end; y += length {
		vp.draw(a.rope, at(y))
	}
	vp.draw(a.grip, at(max(top+1, end)))
}
