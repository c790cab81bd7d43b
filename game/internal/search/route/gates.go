package route

import (
	"slices"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// Gates is the indexes of some of a world's gates and bridges.
type Gates []int

// usedBy reports whether the player is passing through one of the gates, or stands on or kicks off one of the bridges.
func (g Gates) usedBy(w *world.World) bool {
	box := w.Player.Box()
	near := grown(box, cell) // A kick has already carried the player a little way from the wall.
	for _, i := range g {
		switch e := &w.Entities[i]; {
		case !e.Box.Overlaps(near):
		case !w.Spec(i).Bridge && e.Box.Overlaps(box):
			return true
		case w.Spec(i).Bridge && e.Solid && (w.Player.Grounded && e.Box.Overlaps(box.Moved(0, 1)) || w.Did(world.WallJumped)):
			return true
		}
	}
	return false
}

// UsedIn reports whether a run uses any of the gates.
func (g Gates) UsedIn(start *world.World, frames []input.Frame) bool {
	w := start.Clone()
	return slices.ContainsFunc(frames, func(f input.Frame) bool {
		w.Step(f)
		return g.usedBy(w)
	})
}
