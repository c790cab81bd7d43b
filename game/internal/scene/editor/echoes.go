package editor

import (
	"image"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// This file draws what the echoes do along the trail, on the level and on the timeline.

// Where each line is drawn, from the trail. An echo goes exactly where the player went, so the trail would hide it.
var friendLane, chaserLane, holdLane = image.Pt(-3, -4), image.Pt(3, -7), image.Pt(0, 4)

// drawEchoTrails draws each echo's way, from where it steps out to a ring where it ends.
func (p *preview) drawEchoTrails(c canvas.Canvas, lens render.Lens) {
	const dotTicks = 4
	track := p.trail.Track
	every := dotTicks * max(1, level.CellSize/lens.Zoom)
	for _, sort := range [...]struct {
		chases bool
		lane   image.Point
	}{{false, friendLane}, {true, chaserLane}} {
		mark := render.EchoMark(sort.chases)
		for _, way := range p.trail.Echoes.Retraced(sort.chases) {
			eachDotIn(track, way, lens, every, func(at image.Point, _ world.Figure) { c.Draw(mark.Sprite, at.Add(sort.lane)) })
			ui.Plate(c, dot(lens.ToView(render.Middle(track.At(way.Last))).Add(sort.lane), 5), mark.Colour)
		}
	}
}

// drawHolds marks where the player is while an echo holds a plate, which is where its gate can be.
func (p *preview) drawHolds(c canvas.Canvas, lens render.Lens) {
	const symbolDrop = 6
	for _, h := range p.trail.Echoes.Holds {
		mark := render.CircuitMark(h.Circuit)
		eachDotIn(p.trail.Track, h.Span, lens, 1, func(at image.Point, _ world.Figure) { c.Fill(dot(at.Add(holdLane), 5), canvas.Ink) })
		eachDotIn(p.trail.Track, h.Span, lens, 1, func(at image.Point, _ world.Figure) { c.Fill(dot(at.Add(holdLane), 3), mark.Colour) })
		if lens.Zoom >= level.CellSize {
			at := lens.ToView(render.Middle(p.trail.Track.At((h.First + h.Last) / 2))).Add(holdLane).Add(image.Pt(0, symbolDrop))
			ui.Rounded(c, mark.Sprite.Rect.Add(at).Inset(-1), canvas.Ink)
			c.Stamp(mark.Sprite, at, mark.Colour)
		}
	}
}

// drawEchoesNow frames each echo that is out at the timeline's tick. One that is out of view is marked at the edge.
func (p *preview) drawEchoesNow(c canvas.Canvas, lens render.Lens, room image.Rectangle) {
	tick := min(p.tick, p.trail.Len())
	for _, o := range p.trail.Echoes.Outings {
		if tick < o.First || tick > o.Last {
			continue
		}
		mark, at := render.EchoMark(o.Chases), lens.ToView(render.Middle(p.trail.Track.At(tick-o.Delay)))
		if at.In(room) {
			drawOutline(c, dot(at, max(3, 2*lens.Zoom)), mark.Colour)
			continue
		}
		at = pointOut(c, at, room, mark.Colour)
		ui.Plate(c, dot(at, badgeSize+2), mark.Colour)
		c.Draw(render.EchoSample(), at)
	}
}

// drawEchoTimes draws a line over the timeline's groove while a friend is out, and one under it for a chaser. A
// plate that an echo holds fills the groove.
func (p *preview) drawEchoTimes(c canvas.Canvas, groove image.Rectangle, x func(tick int) int) {
	for _, o := range p.trail.Echoes.Outings {
		y := groove.Min.Y - 2
		if o.Chases {
			y = groove.Max.Y + 1
		}
		c.Fill(image.Rect(x(o.First), y, x(o.Last)+1, y+1), render.EchoMark(o.Chases).Colour)
	}
	for _, h := range p.trail.Echoes.Holds {
		r := image.Rect(x(h.First), groove.Min.Y-2, x(h.Last)+1, groove.Max.Y+2)
		c.Fill(r.Inset(-1), canvas.Ink)
		c.Fill(r, render.CircuitMark(h.Circuit).Colour)
	}
}

// timelineTip explains the marks of the echoes or the earlier selves, if there are any.
func (p *preview) timelineTip() string {
	if p.hasRun() && len(p.trail.Echoes.Outings) > 0 {
		return "Lines: an echo is out. Blocks: it holds a plate. Drag to see"
	}
	if len(p.lives) > 0 {
		return "The line: earlier selves run, each to its post. Drag to see"
	}
	return "Drag to see the level at any moment"
}
