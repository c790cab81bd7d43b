package editor

import (
	"image"
	"image/color"
	"slices"

	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/pointer"
)

// reach is the overlay that shows how far the player can jump from a cell.
type reach struct {
	on, pinned bool
	toolBefore tool
	// at is the cell that is pointed at, less the draft's shift, so that it stays put when the level is resized.
	at image.Point

	// shown stays until next is done, so that the overlay never flickers. It is nil where the player has no room.
	shown, next *measuredReach
}

// measuredReach is a reach, and the version of the level that it is of.
type measuredReach struct {
	*trace.Reach
	of draft.Draft
}

// choose takes up a tool. That of the reach also switches the overlay on and off.
func (e *Editor) choose(t tool) {
	switch {
	case t != reacher:
		e.hand.take(t)
	case e.reach.on:
		if e.hand.tool == reacher {
			e.hand.take(e.reach.toolBefore)
		}
		e.reach = reach{}
	default:
		e.reach = reach{on: true, toolBefore: e.hand.tool}
		e.aimReach(e.focus())
		e.hand.take(reacher)
	}
}

func (e *Editor) aimReach(at image.Point) {
	e.reach.at = e.camera.CellAt(at).Sub(e.work.Shown().Shift)
}

// pinReach waits for a finger to move or lift, as it may be the first of two.
func (e *Editor) pinReach(p pointer.Pointer) {
	if p.At.In(e.camera.room) && (!p.Finger || p.Dragged() || p.Released) {
		e.aimReach(p.At)
		e.reach.pinned = true
	}
}

// updateReach has the overlay follow the mouse until it is pinned.
func (e *Editor) updateReach() {
	if !e.reach.on {
		return
	}
	if !e.reach.pinned && e.pointsAt(e.camera.room) {
		e.aimReach(e.in.Pointer().At)
	}
	e.reach.update(e.work.Shown(), e.preview.world())
}

// update does a share of the flights. It finishes one reach before it begins another, or a long drag would show none.
func (r *reach) update(d draft.Draft, w *world.World) {
	share := trace.ReachShare
	if r.next == nil {
		from, found := roomNear(w, onTheGround(d, r.at.Add(d.Shift)))
		if !found {
			r.shown = nil
			return
		}
		if r.shown != nil && r.shown.From == draft.CellOf(from) && slices.Equal(r.shown.of.Rows, d.Rows) {
			return
		}
		r.next = &measuredReach{trace.NewReach(d.Rows, w.Tuning(), draft.CellOf(from)), d}
		share -= ticksToBuild(d)
	}
	r.next.Extend(share)
	if r.next.Done() {
		r.shown, r.next = r.next, nil
	}
}

// figures returns the player at the take-off, if there is a reach on show.
func (r *reach) figures(d draft.Draft) []world.Figure {
	if r.shown == nil {
		return nil
	}
	box := world.StandingIn(draft.CellOf(draft.PointOf(r.shown.From).Add(d.Shift).Sub(r.shown.of.Shift)))
	return []world.Figure{{X: box.X, Y: box.Y, CanDash: true}}
}

func (r *reach) draw(c canvas.Canvas, camera *camera) {
	m := r.shown
	if m == nil {
		return
	}
	lens := camera.lensOf(m.of.Shift)
	seen := m.Bounds.Intersect(image.Rectangle{lens.CellAt(camera.room.Min), lens.CellAt(camera.room.Max).Add(image.Pt(1, 1))})
	m.drawArea(c, lens, seen, trace.ByDash, render.DashColour)
	m.drawArea(c, lens, seen, trace.ByJump, render.JumpColour)
	ledge := lens.Cells(draft.Span(draft.PointOf(m.From), draft.PointOf(m.From)))
	c.Fill(image.Rect(ledge.Min.X, ledge.Max.Y, ledge.Max.X, ledge.Max.Y+2), canvas.Paper)
}

// drawArea tints the cells that need some means, and outlines all that those means reach. The outline is open below,
// where a fall goes on.
func (m *measuredReach) drawArea(c canvas.Canvas, lens render.Lens, seen image.Rectangle, means trace.Means, colour color.NRGBA) {
	const tint = 0x38
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		eachRun(seen, y, func(p image.Point) bool { return m.At(p) == means }, func(cells image.Rectangle) {
			r := lens.Cells(cells)
			c.Fill(r, canvas.Fade(colour, tint))
			if m.At(cells.Min.Sub(image.Pt(1, 0))) < means {
				c.Fill(image.Rect(r.Min.X, r.Min.Y, r.Min.X+1, r.Max.Y), colour)
			}
			if m.At(image.Pt(cells.Max.X, y)) < means {
				c.Fill(image.Rect(r.Max.X-1, r.Min.Y, r.Max.X, r.Max.Y), colour)
			}
		})
		eachRun(seen, y, func(p image.Point) bool { return m.At(p) == means && m.At(p.Sub(image.Pt(0, 1))) < means }, func(cells image.Rectangle) {
			r := lens.Cells(cells)
			c.Fill(image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+1), colour)
		})
	}
}

// eachRun visits each unbroken run of the cells in a row of r that pass a test.
func eachRun(r image.Rectangle, y int, passes func(image.Point) bool, visit func(cells image.Rectangle)) {
	for x := r.Min.X; x < r.Max.X; x++ {
		first := x
		for x < r.Max.X && passes(image.Pt(x, y)) {
			x++
		}
		if x > first {
			visit(image.Rect(first, y, x, y+1))
		}
	}
}
