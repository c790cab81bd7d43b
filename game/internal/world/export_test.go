package world

// WakeAll has State visit every entity, and trust none to be at rest.
func (w *World) WakeAll() {
	for i := range w.Entities {
		w.awake.add(i)
	}
}
