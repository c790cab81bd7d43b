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
	g := &w.fixed.grid
	return b.X < 0 || b.Y < 0 || b.Right() > g.columns*cell || g.under(b)&blocks != 0 || w.solidEntity(b)
}

// Floor implements player.Room, for a box of the player's size.
func (w *World) Floor(b player.Box) bool {
	// A box that is not inside a solid can only meet a tile at a cell's top edge.
	return b.Bottom()%cell == 0 && w.fixed.along(b, b.Bottom())&holdsUp != 0 ||
		w.solidEntity(player.Box{X: b.X, Y: b.Bottom(), W: b.W, H: 1})
}

func (w *World) solidEntity(b player.Box) bool {
	solids := w.Entities[:w.fixed.solids]
	for i := range solids {
		if solids[i].Box.Overlaps(b) && solids[i].Solid {
			return true
		}
	}
	return false
}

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
func (w *World) touchTiles() {
	fixed, b := w.fixed, w.Player.Box()
	if b.Y >= fixed.rows*cell {
		w.kill(Fell, w.placeOf(level.Cell{X: (b.X + b.W/2) >> cellShift, Y: fixed.rows - 1}, 1, 0))
		return
	}
	if fixed.under(b)&endsAttempt == 0 {
		return
	}
	spiked, spike := false, level.Cell{}
	for y := b.Y >> cellShift; y <= (b.Bottom()-1)>>cellShift; y++ {
		for x := b.X >> cellShift; x <= (b.Right()-1)>>cellShift; x++ {
			switch t := fixed.level.At(x, y); {
			case t == level.Goal && w.Fate == Alive:
				w.Fate = Won
				w.emit(Finished, b)
			case !spiked:
				spike = level.Cell{X: x, Y: y}
				spiked = w.spikeHurts(t, spike)
			}
		}
	}
	if !spiked {
		return
	}
	if t := fixed.level.At(spike.X, spike.Y); t == level.SpikeUp || t == level.SpikeDown {
		w.kill(Spiked, w.placeOf(spike, 1, 0))
	} else {
		w.kill(Spiked, w.placeOf(spike, 0, 1))
	}
}

// spikeHurts spares a player who moves the way that the spike points, and so
// only brushes its back.
func (w *World) spikeHurts(t level.Tile, c level.Cell) bool {
	p := &w.Player
	box, isSpike := SpikeBox(t, c)
	leaving := t == level.SpikeUp && p.SpeedY < 0 || t == level.SpikeDown && p.SpeedY > 0 ||
		t == level.SpikeLeft && p.SpeedX < 0 || t == level.SpikeRight && p.SpeedX > 0
	return isSpike && !leaving && box.Overlaps(p.HurtBox())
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
