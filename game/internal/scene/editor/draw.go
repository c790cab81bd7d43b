package editor

import (
	"image"
	"image/color"
	"slices"
	"sync"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

var (
	trailColour     = canvas.Sky
	selectionColour = canvas.Brass
	shortcutColour  = canvas.Brass
)

// Draw implements scene.Scene.
func (e *Editor) Draw(c canvas.Canvas, _ int) {
	lens, w := e.camera.Lens, e.preview.world()
	e.sketch.Draw(c, w, lens, slices.Concat(e.preview.heroes(), e.reach.figures(e.work.Shown()))...)
	e.drawGrid(c)
	e.reach.draw(c, &e.camera)
	e.drawSigns(c)
	e.preview.drawTrails(c, &e.camera)
	e.drawMarks(c)
	e.drawSelection(c)
	e.drawCursor(c)
	e.camera.drawScrollBars(c)
	e.drawBars(c)
	e.drawFinding(c)
	e.drawWarning(c)
}

// heroes returns the figure at the spawn and, once the run has set off, the figure on the trail.
func (p *preview) heroes() []world.Figure {
	figures := world.AtSpawns(&p.of.Level)
	if p.hasRun() && (p.tick > 0 || p.trail.Run.Start != nil) {
		figures = append(figures, p.trail.Track.At(p.tick))
	}
	return figures
}

// gridDots has a dot at each corner of the cells of a whole view, for each zoom that has room for them.
var gridDots = sync.OnceValue(func() map[int]*canvas.Sprite {
	grids := map[int]*canvas.Sprite{}
	for zoom := level.CellSize; zoom <= nearest; zoom *= 2 {
		grids[zoom] = art.Shade(image.Rect(-zoom, -zoom, layout.Width, layout.Height), func(x, y int) color.NRGBA {
			if x%zoom == 0 && y%zoom == 0 {
				return canvas.Fade(canvas.Paper, 0x30)
			}
			return art.Clear
		})
	}
	return grids
})

// drawGrid also shades all that is outside the level.
func (e *Editor) drawGrid(c canvas.Canvas) {
	lens := e.camera.Lens
	if dots := gridDots()[lens.Zoom]; dots != nil {
		c.Draw(dots, image.Pt(art.Mod(lens.Origin.X, lens.Zoom), art.Mod(lens.Origin.Y, lens.Zoom)))
	}
	whole := lens.Cells(e.work.Shown().Bounds())
	seen := whole.Intersect(layout.Bounds())
	for _, outside := range [...]image.Rectangle{
		image.Rect(0, 0, layout.Width, seen.Min.Y), image.Rect(0, seen.Max.Y, layout.Width, layout.Height),
		image.Rect(0, seen.Min.Y, seen.Min.X, seen.Max.Y), image.Rect(seen.Max.X, seen.Min.Y, layout.Width, seen.Max.Y),
	} {
		c.Fill(outside, canvas.Fade(canvas.Ink, 0xe0))
	}
	ui.Outline(c, whole.Inset(-1), canvas.Haze)
}

func (e *Editor) signOf(sign level.Sign) scene.Sign {
	cell := draft.PointOf(sign.Cell())
	top := e.camera.Cells(draft.Span(cell, cell))
	s := scene.NewSign(sign.Text, image.Pt(centreOf(top).X, top.Min.Y), e.in)
	s.KeepIn(e.camera.Cells(e.work.Shown().Bounds()).Union(layout.Bounds()))
	return s
}

// signArea is empty when zoomed out, where a sign is only an icon.
func (e *Editor) signArea(sign level.Sign) image.Rectangle {
	if e.camera.Zoom < level.CellSize || !e.camera.ToView(pixelOf(draft.PointOf(sign.Cell()))).In(layout.Bounds().Inset(-layout.Width/2)) {
		return image.Rectangle{}
	}
	return e.signOf(sign).Area
}

// signCells returns a sign's own cell, and those whose middles are under its words.
func (e *Editor) signCells(sign level.Sign) image.Rectangle {
	own := draft.Span(draft.PointOf(sign.Cell()), draft.PointOf(sign.Cell()))
	words := e.signArea(sign)
	if words.Empty() {
		return own
	}
	half := image.Pt(e.camera.Zoom/2, e.camera.Zoom/2)
	return own.Union(image.Rectangle{e.camera.CellAt(words.Min.Add(half)), e.camera.CellAt(words.Max.Add(half))})
}

func (e *Editor) drawSigns(c canvas.Canvas) {
	for _, sign := range e.work.Shown().Signs {
		if e.signArea(sign).Empty() {
			c.Draw(render.ButtonIcon("sign"), e.camera.ToView(pixelOf(draft.PointOf(sign.Cell()))).Sub(image.Pt(4, 4)))
		} else {
			s := e.signOf(sign)
			s.Draw(c)
		}
	}
}

// drawTrails draws the run as it was before the edits, then any broken clear, and then the run as it is now.
func (p *preview) drawTrails(c canvas.Canvas, camera *camera) {
	lens, room := camera.Lens, camera.room
	if p.before != nil {
		eachDot(p.before, camera.lensOf(p.lastShift), 3, func(at image.Point, _ world.Figure) { c.Fill(dot(at, 1), canvas.Fade(canvas.Paper, 0x90)) })
	}
	if t := p.decidingTrail(); t != nil && t != p.trail && t.Fate() != world.Won {
		eachDot(t.Track, lens, 2, func(at image.Point, _ world.Figure) { c.Fill(dot(at, 1), canvas.Coral) })
		p.drawEnding(c, t, lens, room)
	}
	if !p.hasRun() {
		return
	}
	p.drawLifePaths(c, lens)
	p.drawEchoTrails(c, lens)
	size := 1 + min(1, lens.Zoom/level.CellSize)
	eachDot(p.trail.Track, lens, 1, func(at image.Point, _ world.Figure) {
		c.Fill(dot(at, size).Add(image.Pt(0, 1)), canvas.Fade(canvas.Ink, 0x70))
	})
	eachDot(p.trail.Track, lens, 1, func(at image.Point, f world.Figure) {
		if f.Pose == world.Dashing {
			c.Fill(dot(at, size), render.DashColour)
		} else {
			c.Fill(dot(at, size), trailColour)
		}
	})
	p.drawHolds(c, lens)
	p.drawEchoesNow(c, lens, room)
	p.drawSelvesNow(c, lens)
	p.drawLifeEnds(c, lens)
	if p.trail.Done() {
		p.drawEnding(c, p.trail, lens, room)
	}
}

func dot(at image.Point, size int) image.Rectangle {
	return image.Rect(0, 0, size, size).Add(at.Sub(image.Pt(size/2, size/2)))
}

// eachDot visits the places of a track that are in view, at every so many ticks. It thins out a very long track, which
// would be slow to draw.
func eachDot(t *trace.Track, lens render.Lens, every int, visit func(at image.Point, f world.Figure)) {
	eachDotIn(t, trace.Span{First: t.First, Last: t.Last()}, lens, every, visit)
}

// eachDotIn is eachDot for a part of the track.
func eachDotIn(t *trace.Track, ticks trace.Span, lens render.Lens, every int, visit func(at image.Point, f world.Figure)) {
	const maxDots = 10 * 60 * world.TicksPerSecond
	every *= 1 + (t.Last()-t.First)/maxDots
	var last image.Point
	for tick := ticks.First; tick <= ticks.Last; tick += every {
		f := t.At(tick)
		if at := lens.ToView(render.Middle(f)); at != last && at.In(layout.Bounds()) {
			visit(at, f)
			last = at
		}
	}
}

// drawEnding marks where a trail ends. A death out of view is marked at the edge, with an arrow.
func (p *preview) drawEnding(c canvas.Canvas, t *trace.Trail, lens render.Lens, room image.Rectangle) {
	end := render.Middle(t.Track.At(t.Len()))
	end.Y = min(end.Y, len(p.of.Rows)*level.CellSize-badgeRadius)
	at := lens.ToView(end)
	icon, ended := iconOf(t.Fate())
	if !ended {
		ui.Rounded(c, dot(at, 7), canvas.Ink)
		ui.Rounded(c, dot(at, 5), trailColour)
		return
	}
	edge := canvas.Mint
	if t.Fate().Dead() {
		edge = canvas.Coral
		if !at.In(room) {
			at = pointOut(c, at, room, edge)
		}
	}
	ui.Plate(c, dot(at, badgeSize), edge)
	c.Draw(icon.Sprite(), at.Sub(image.Pt(4, 4)))
}

// A badge is the plate that an icon is on.
const badgeRadius, badgeSize = 7, 2*badgeRadius - 1

// pointOut draws an arrow at the edge of room, towards a point outside it. It returns the place for a badge beside that.
func pointOut(c canvas.Canvas, at image.Point, room image.Rectangle, colour color.NRGBA) image.Point {
	way := facingOf(beyond(at, room))
	at = at.Sub(beyond(at, room.Inset(2*badgeRadius)))
	dx, dy := way.Unit()
	arrow := map[level.Direction]string{level.Left: "◀", level.Right: "▶", level.Up: "▲", level.Down: "▼"}[way]
	ui.Small.Centre(c, arrow, at.X+int(dx)*(badgeRadius+3), at.Y-2+int(dy)*(badgeRadius+4), colour)
	return at
}

func (e *Editor) drawMarks(c canvas.Canvas) {
	for i := range e.review.marks {
		e.review.marks[i].drawRoute(c, e.camera.Lens)
	}
	for i := range slices.Backward(e.review.marks) {
		e.review.marks[i].draw(c, e.camera.Lens)
	}
	if p := e.preview.problem; p != nil {
		(&mark{cell: p.cell, sign: "!", colour: canvas.Coral}).draw(c, e.camera.Lens)
	}
}

// drawFinding gives the words of the mark under the mouse, or of the one that was asked for.
func (e *Editor) drawFinding(c canvas.Canvas) {
	shown := e.review.shown
	for i := range slices.Backward(e.review.marks) {
		if m := &e.review.marks[i]; e.press.on == onNothing && e.pointsAt(m.area(e.camera.Lens).Intersect(e.camera.room)) {
			shown = m
		}
	}
	if shown != nil {
		shown.drawWords(c, e.camera.Lens, e.camera.room)
	}
}

func drawOutline(c canvas.Canvas, r image.Rectangle, colour color.NRGBA) {
	ui.Outline(c, r.Inset(-2), canvas.Fade(canvas.Ink, 0x90))
	ui.Outline(c, r.Inset(-1), colour)
}

func (e *Editor) drawSelection(c canvas.Canvas) {
	d, s, lens := e.work.Shown(), e.hand.selection, e.camera.Lens
	home := lens.Cells(s.cells(d))
	switch s.kind {
	case nothing:
	case anEntity:
		from := home
		for _, stop := range d.Entities[s.index].Path {
			to := home.Add(draft.PointOf(stop).Sub(s.cells(d).Min).Mul(lens.Zoom))
			art.LineIn(layout.Bounds(), centreOf(from), centreOf(to), 2, func(p image.Point) { c.Fill(dot(p, 1), selectionColour) })
			ui.Outline(c, to, canvas.Fade(selectionColour, 0x90))
			from = to
		}
		drawOutline(c, home, selectionColour)
	case aSign:
		drawOutline(c, home.Union(e.signArea(d.Signs[s.index])), selectionColour)
	case aRegion:
		c.Fill(home, canvas.Fade(selectionColour, 0x20))
		drawOutline(c, home, selectionColour)
	}
	if !e.hand.box.Empty() {
		drawOutline(c, lens.Cells(e.hand.box), canvas.Paper)
	}
	handles := e.handles()
	under := handleAt(handles, e.in.Pointer().At, false)
	for i := range slices.Backward(handles) {
		handles[i].draw(c, &handles[i] == under)
	}
}

// drawCursor shows what a click would do.
func (e *Editor) drawCursor(c canvas.Canvas) {
	p, h := e.in.Pointer(), &e.hand
	if !e.pointsAt(e.camera.room) || e.press.on != onNothing || h.pasting || e.surfaceAt(p.At) != onLevel || handleAt(e.handles(), p.At, false) != nil {
		return
	}
	on, d := e.targetAt(p.At), e.work.Shown()
	cell := e.camera.Cells(draft.Span(on.cell, on.cell))
	switch {
	case on.thing.kind != nothing && h.tool != tryHere && (!h.tool.builds() || h.piece.tile == 0 && h.holdsOneLike(on.thing)):
		drawOutline(c, e.camera.Cells(on.thing.cells(d)), canvas.Paper)
	case !on.cell.In(d.Bounds()):
	case h.tool == tryHere:
		c.Draw(e.sample(tilePiece(level.Spawn)), centreOf(cell).Sub(image.Pt(0, 2)))
	case h.tool.builds() && e.camera.Zoom >= level.CellSize && on.cell != h.at: // The piece must not hide what has just been done there.
		c.Draw(e.sample(h.piece), centreOf(cell))
		ui.Outline(c, cell.Inset(-1), canvas.Fade(canvas.Paper, 0xc0))
	default:
		ui.Outline(c, cell.Inset(-1), canvas.Fade(canvas.Paper, 0xc0))
	}
}
