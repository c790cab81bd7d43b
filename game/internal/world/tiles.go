package world

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/player"
)

const (
	cell      = level.CellSize
	cellShift = 3 // a pixel's cell is pixel>>cellShift, which rounds down below zero too
)

// spikeDepth is how much of its cell a spike fills, in pixels from its base.
const spikeDepth = 4

// maxStretch is the most cells of spikes or pit that count as one place.
const maxStretch = 4

func cellBox(c level.Cell) player.Box {
	return player.Box{X: c.X * cell, Y: c.Y * cell, W: cell, H: cell}
}

// Solid implements player.Room, for a box of the player's size.
func (w *World) Solid(b player.Box) bool {
	t := w.fixed.under(b)
	return t&blocks != 0 || t&byStillSolid != 0 && w.stillSolid(b) || t&byPlatform != 0 && w.platformIn(b) != noPlatform
}

// Floor implements player.Room, for a box of the player's size.
func (w *World) Floor(b player.Box) bool {
	if w.fixed.Floor(b) || w.BodyUnder(b) >= 0 {
		return true
	}
	t := w.fixed.under(b)
	return t&byStillSolid != 0 && w.stillSolid(soles(b)) || t&byPlatform != 0 && w.platformIn(soles(b)) != noPlatform
}

// soles returns the row of pixels under b.
func soles(b player.Box) player.Box { return player.Box{X: b.X, Y: b.Bottom(), W: b.W, H: 1} }

// stillSolid reports whether b overlaps a solid entity other than a platform.
func (w *World) stillSolid(b player.Box) bool { return w.firstIn(b, &w.solid) != noEntity }

// tileAt returns the tile under a pixel.
func (w *World) tileAt(x, y int32) level.Tile { return w.fixed.level.At(x>>cellShift, y>>cellShift) }

// SpikeBox returns the part of a cell that kills, if it holds a spike.
func SpikeBox(t level.Tile, c level.Cell) (player.Box, bool) {
	b := cellBox(c)
	switch t {
	case level.SpikeUp:
		b.Y, b.H = b.Bottom()-spikeDepth, spikeDepth
	case level.SpikeDown:
		b.H = spikeDepth
	case level.SpikeLeft:
		b.X, b.W = b.Right()-spikeDepth, spikeDepth
	case level.SpikeRight:
		b.W = spikeDepth
	default:
		return b, false
	}
	return b, true
}

// touchTiles ends the attempt at the goal, on spikes or below the level. The
// goal wins a tie with spikes.
func (w *World) touchTiles(under traits) {
	fixed, b := w.fixed, w.Player.Box()
	if under&below != 0 {
		w.kill(Fell, w.placeOf(level.Cell{X: (b.X + b.W/2) >> cellShift, Y: fixed.rows - 1}, 1, 0))
		return
	}
	switch {
	case under&wins != 0:
		w.win()
	case under&spiked != 0:
		w.touchSpikes(b)
	}
}

func (w *World) touchSpikes(b player.Box) {
	for y := b.Y >> cellShift; y <= (b.Bottom()-1)>>cellShift; y++ {
		for x := b.X >> cellShift; x <= (b.Right()-1)>>cellShift; x++ {
			t, c := w.fixed.level.At(x, y), level.Cell{X: x, Y: y}
			box, isSpike := SpikeBox(t, c)
			points := pointOf(t)
			if isSpike && box.Overlaps(w.Player.HurtBox()) && !w.movesTowards(points) {
				w.kill(Spiked, w.placeOf(c, points.y*points.y, points.x*points.x)) // A line of spikes runs across their points.
				return
			}
		}
	}
}

// pointOf returns the way that a spike points.
func pointOf(spike level.Tile) vector {
	switch spike {
	case level.SpikeUp:
		return vector{0, -1}
	case level.SpikeDown:
		return vector{0, 1}
	case level.SpikeLeft:
		return vector{-1, 0}
	default:
		return vector{1, 0}
	}
}

// movesTowards reports whether the player is moving in a direction, and so only brushes the back of a spike that
// points that way.
func (w *World) movesTowards(direction vector) bool {
	speed := vector{w.Player.SpeedX + w.Player.DriftX, w.Player.SpeedY}.dot(direction)
	if w.fixed.rules.spikesCountPlatforms {
		speed += min(0, w.shoved.dot(direction)) * player.SubPixels
	}
	return speed > 0
}

// placeOf returns the first cell of c's stretch. A line of equal tiles along
// dx, dy is cut into stretches, so that deaths a cell apart share a place.
func (w *World) placeOf(c level.Cell, dx, dy int32) level.Cell {
	l := &w.fixed.level
	var before int32
	for c.X-before*dx > 0 && dx > 0 || c.Y-before*dy > 0 && dy > 0 {
		if l.At(c.X-(before+1)*dx, c.Y-(before+1)*dy) != l.At(c.X, c.Y) {
			break
		}
		before++
	}
	return level.Cell{X: c.X - before%maxStretch*dx, Y: c.Y - before%maxStretch*dy}
}
