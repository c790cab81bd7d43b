package render

import (
	"image"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/greatbell"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/render/scenery"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
)

// The room that makes a goal the great bell, in cells.
const (
	greatRope  = 5                                             // at least
	greatReach = greatbell.Reach / cell                        // on each side of the rope
	greatRise  = (greatbell.Clapper + greatbell.Height) / cell // above it
	greatPost  = (greatbell.PostReach + cell/2) / cell         // from the rope to the outer cell under a post
)

// greatBellOver returns the great bell, in the level's pixels, for a rope that is long enough and has room for it and
// ground for its posts. Otherwise it returns nil. There is room above the level's top, where the camera then goes.
func greatBellOver(l *level.Level, top level.Cell, end int32) *greatbell.Bell {
	if end-top.Y < greatRope {
		return nil
	}
	for y := max(0, top.Y-greatRise); y < end; y++ {
		for x := top.X - greatReach; x <= top.X+greatReach; x++ {
			if t, rope := l.At(x, y), x == top.X && y >= top.Y; !rope && t != level.Empty && t != level.Spawn {
				return nil
			}
		}
	}
	b := greatbell.Bell{Area: l.Area, Pivot: image.Pt(int(top.X)*cell+cell/2, int(top.Y+1)*cell-greatbell.Clapper)}
	for i, side := range [...]int32{-1, 1} {
		y := end
		for !l.At(top.X+side*greatPost, y).IsFloor() || !l.At(top.X+side*(greatPost-1), y).IsFloor() {
			if y == end+maxDrop {
				return nil
			}
			y++
		}
		b.Posts[i] = int(y)*cell - b.Pivot.Y
	}
	return &b
}

// greatBounds returns the box of the great bell's frame.
func (g *goal) greatBounds() image.Rectangle {
	return image.Rect(-greatbell.Reach, -greatbell.Height, greatbell.Reach, max(g.great.Posts[0], g.great.Posts[1])).Add(g.great.Pivot)
}

// landmarksOf returns the boxes of the great bells, with some sky above each.
func landmarksOf(goals []goal) (boxes []image.Rectangle) {
	for _, g := range goals {
		if g.great != nil {
			boxes = append(boxes, g.greatBounds().Inset(-cell/2))
		}
	}
	return boxes
}

// summit returns how far the camera has climbed when it shows the highest great bell, which is on the roof.
func (v *View) summit() int {
	summit := scenery.NoSummit
	for _, r := range v.camera.landmarks {
		summit = max(summit, v.level.size.Y-layout.Height-r.Min.Y)
	}
	return summit
}

// greatIn returns the great bell as it is on vp's canvas.
func (g *goal) greatIn(vp viewport, rungFor int) greatbell.Bell {
	b := *g.great
	b.Pivot, b.Tick, b.RungFor = b.Pivot.Sub(vp.view.Min), vp.tick, rungFor
	return b
}

func (g *goal) drawGreat(vp viewport, rungFor int) {
	if rungFor == 0 && !g.greatBounds().Inset(-cell).Overlaps(vp.view) {
		return
	}
	g.greatIn(vp, rungFor).Draw(vp.canvas)
	g.drawRope(vp, rungFor, swingLeft(rungFor, greatbell.RingingTicks))
	if rungFor == 0 {
		drawGlint(vp, g.great.Pivot.Add(image.Pt(-11, 17)), vp.tick)
	}
}

// greatBellRung returns the goal that w's player has rung, if that is the great bell, and otherwise nil.
func (lp *levelPainter) greatBellRung(w *world.World) *goal {
	if w.Fate != world.Won {
		return nil
	}
	if g := lp.goalAt(w.Player.Box()); g.great != nil {
		return g
	}
	return nil
}

// Tolls reports whether the great bell struck on the tick that the view last saw or idled. The first toll is on the tick of the win.
func (v *View) Tolls(w *world.World) bool {
	return v.hero.sawEnding && greatbell.TollsAt(v.hero.endedFor) && v.level.greatBellRung(w) != nil
}

// RingsFor returns for how many ticks after w's end the great bell rings, which is 0 unless w's player has rung it.
func (v *View) RingsFor(w *world.World) int {
	if v.level.greatBellRung(w) == nil {
		return 0
	}
	return greatbell.RingingTicks
}

// toll shakes the view, and the snow at the foot of the frame.
func (v *View) toll(g *goal) {
	e, a := &v.effects, particleArt()
	e.startShake(image.Pt(2, 3), 22)
	e.spray(a.spark.coloured(canvas.Brass), 14, g.great.Mouth(), up, round, 2200)
	for i, side := range [...]int{-1, 1} {
		e.spray(a.puff, 5, g.great.Pivot.Add(image.Pt(side*greatbell.PostReach, g.great.Posts[i]-1)), up, round/2, 320)
		e.spray(a.note, 2, g.great.Mouth().Add(image.Pt(side*4*cell, 0)), art.Angle(2*side, -1), wide, 600)
	}
}
