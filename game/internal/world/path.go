package world

import (
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/player"
)

// path is a closed loop of segments, in pixels from an entity's own cell. Each segment takes a whole number of ticks,
// so a round never drifts.
type path []segment

// segment is a wait at one stop and then the way to the next.
type segment struct {
	x, y, dx, dy int32
	wait, travel int32 // ticks
}

func newPath(spec *level.Entity) path {
	if len(spec.Path) == 0 {
		return nil
	}
	stops := append([]level.Cell{spec.Cell()}, spec.Path...)
	if !spec.Loop {
		back := slices.Clone(stops[1 : len(stops)-1])
		slices.Reverse(back)
		stops = append(stops, back...)
	}
	p := make(path, len(stops))
	for i, from := range stops {
		to := stops[(i+1)%len(stops)]
		dx, dy := (to.X-from.X)*cell, (to.Y-from.Y)*cell
		travel := (squareRoot(dx*dx+dy*dy)*TicksPerSecond + spec.Speed - 1) / spec.Speed
		p[i] = segment{(from.X - spec.X) * cell, (from.Y - spec.Y) * cell, dx, dy, spec.Wait, max(1, travel)}
	}
	return p
}

// alongPath returns the bounds of a box that follows spec's path, given where it is in spec's own cell.
func alongPath(spec *level.Entity, b player.Box) player.Box {
	low, high := spec.PathBounds()
	b.W, b.H = b.W+(high.X-low.X)*cell, b.H+(high.Y-low.Y)*cell
	return b.Moved((low.X-spec.X)*cell, (low.Y-spec.Y)*cell)
}

// advance moves e's place on the path on by ticks, and returns its distance from its own cell.
func (p path) advance(e *Entity, ticks int32) (x, y int32) {
	if p == nil {
		return 0, 0
	}
	e.Age += ticks
	l := &p[e.Leg]
	for e.Age >= l.wait+l.travel {
		e.Age -= l.wait + l.travel
		e.Leg = (e.Leg + 1) % int32(len(p))
		l = &p[e.Leg]
	}
	return l.x + l.covered(l.dx, e.Age), l.y + l.covered(l.dy, e.Age)
}

// covered returns the part of a distance that has been travelled so many ticks into the segment.
func (l *segment) covered(distance, ticks int32) int32 {
	if distance == 0 || ticks <= l.wait { // Most segments are along one axis, and dividing is slow.
		return 0
	}
	return int32(int64(distance) * int64(ticks-l.wait) / int64(l.travel))
}

// speed returns how fast e has moved in the last tick, in sub-pixels. Unlike its movement in whole pixels, this is
// constant along a segment.
func (p path) speed(e *Entity) vector {
	if p == nil {
		return vector{}
	}
	l := &p[e.Leg]
	switch {
	case e.Age == 0: // It has just come to the end of the segment before.
		l = &p[(int(e.Leg)+len(p)-1)%len(p)]
	case e.Age <= l.wait:
		return vector{}
	}
	return vector{l.dx * player.SubPixels / l.travel, l.dy * player.SubPixels / l.travel}
}

// squareRoot returns the square root of n, rounded down.
func squareRoot(n int32) int32 {
	var r int32
	for bit := int32(1 << 14); bit > 0; bit >>= 1 {
		if (r+bit)*(r+bit) <= n {
			r += bit
		}
	}
	return r
}

// RoundTicks returns how long Entities[i] takes to go round its path, or 0 if it has none.
func (w *World) RoundTicks(i int) (ticks int) {
	var segments path
	switch b := w.fixed.behaviours[i].(type) {
	case *platform:
		segments = b.path
	case *saw:
		segments = b.path
	}
	for _, l := range segments {
		ticks += int(l.wait + l.travel)
	}
	return ticks
}
