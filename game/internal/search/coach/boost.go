package coach

import (
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
)

// boosters lists the kinds that can give the player a new start in mid-air, such as a spring.
var boosters = slices.DeleteFunc(level.Kinds(), func(k level.KindInfo) bool { return k.Boost == level.Boost{} })

// boostIn returns the kind that boosted the player in w's last step, or nil.
func boostIn(w *world.World) *level.KindInfo {
	for _, event := range w.Events() {
		for i := range boosters {
			if string(event.Kind) == boosters[i].Boost.Event {
				return &boosters[i]
			}
		}
	}
	return nil
}

func isBoosted(w *world.World) bool { return boostIn(w) != nil }

// bounces reports whether w's last step began a new flight, which a refill does not.
func bounces(w *world.World) bool {
	kind := boostIn(w)
	return kind != nil && !kind.Roles.Has(level.Refills)
}

// lastBoost returns the kind that last boosted the player in the flight that leads to worlds[i], or nil.
func (r *run) lastBoost(i int) *level.KindInfo {
	for ; i >= 0 && !r.worlds[i].Player.Grounded; i-- {
		if kind := boostIn(r.worlds[i]); kind != nil {
			return kind
		}
	}
	return nil
}
