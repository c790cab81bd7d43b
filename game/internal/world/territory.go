package world

import "example.com/oncemore/player"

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
	return w.wholeRow(w.wholeColumn(start))
}

// wholeRow returns b stretched past both sides of the level.
func (w *World) wholeRow(b player.Box) player.Box {
	b.X, b.W = -cell, (w.fixed.columns+2)*cell
	return b
}

// wholeColumn returns b stretched past the top and the bottom of the level.
func (w *World) wholeColumn(b player.Box) player.Box {
	b.Y, b.H = -cell, (w.fixed.rows+2)*cell
	return b
}
