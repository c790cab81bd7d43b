package coach

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
)

func isBoosted(w *world.World) bool { return w.Boost() != nil }

// bounces reports whether w's last step began a new flight, which a refill does not.
func bounces(w *world.World) bool {
	kind := w.Boost()
	return kind != nil && !kind.Roles.Has(level.Refills)
}

// lastBoost returns the kind that last boosted the player in the flight that leads to worlds[i], or nil.
func (r *run) lastBoost(i int) *level.KindInfo {
	for ; i >= 0 && !r.worlds[i].Player.Grounded; i-- {
		if kind := r.worlds[i].Boost(); kind != nil {
			return kind
		}
	}
	return nil
}
