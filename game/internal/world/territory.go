package world

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/player"
)

// roamer is a behaviour that knows its territory: a box that the entity never leaves. Without one, an idle entity's
// territory is its own box, and any other's is the whole level.
type roamer interface {
	territory(w *World, start player.Box) player.Box
}

func (w *World) territoryOf(i int) player.Box {
	start := w.Entities[i].Box
	if r, ok := w.fixed.behaviours[i].(roamer); ok {
		return r.territory(w, start)
	}
	if w.Kind(i).Idle {
		return start
	}
	return player.Box{X: -cell, Y: -cell, W: (w.fixed.columns + 2) * cell, H: (w.fixed.rows + 2) * cell}
}

// flightPath returns b, which is in a cell, stretched as far as the next solid tile in a direction, or past the bottom of the level.
func (w *World) flightPath(b player.Box, from level.Cell, towards level.Direction) player.Box {
	dx, dy := towards.Unit()
	n := int32(1)
	for from.Y+n*dy <= w.fixed.rows && w.fixed.level.At(from.X+n*dx, from.Y+n*dy) != level.Solid {
		n++
	}
	end := b.Moved(n*dx*cell, n*dy*cell)
	x, y := min(b.X, end.X), min(b.Y, end.Y)
	return player.Box{X: x, Y: y, W: max(b.Right(), end.Right()) - x, H: max(b.Bottom(), end.Bottom()) - y}
}
