package world

import "example.com/oncemore/player"

// WakeAll has State visit every entity, and trust none to be at rest.
func (w *World) WakeAll() {
	for i := range w.Entities {
		w.awake.set(i, true)
	}
}

// IsIndexed reports whether a search of two opposite corners of Entities[i] finds it.
func (w *World) IsIndexed(i int) bool {
	var only entitySet
	only.set(i, true)
	b := w.Entities[i].Box
	first, last := player.Box{X: b.X, Y: b.Y, W: 1, H: 1}, player.Box{X: b.Right() - 1, Y: b.Bottom() - 1, W: 1, H: 1}
	return w.firstIn(first, &only) != noEntity && w.firstIn(last, &only) != noEntity
}
