package route

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
)

// footprint is the last plate that a runner stood on, which an echo is going to stand on too.
// Two runners in one place differ by that, as much as by where they are.
type footprint struct {
	plate        int   // its index
	stood, since int32 // ticks on it, and off it; 0 and 0 once the echoes are past it
}

func (r *Runner) leaveFootprints() {
	f := &r.footprint
	for _, i := range r.parts.plates {
		if r.Entities[i].Box.Overlaps(r.Player.Box()) {
			if i != f.plate || f.since > world.TicksPerSecond/2 {
				f.stood = 0
			}
			*f = footprint{i, f.stood + 1, 0}
			return
		}
	}
	f.since++
	if f.stood == 0 || f.since > r.PastTicks() {
		*f = footprint{}
	}
}

// echoes sums up, coarsely, what the echoes and the gates are doing and will do. It is 0 in a level with neither.
func (r *Runner) echoes() (sum uint16) {
	const stoodStep, longestStand, sinceStep = 40, 2, 40
	for _, i := range r.parts.switched {
		if phase := r.Entities[i].Phase; phase != world.Resting && phase != world.Gone {
			sum = sum*31 + uint16(i+1)
		}
	}
	var down uint16
	for _, i := range r.parts.plates {
		if r.Entities[i].Phase != world.Resting {
			down++
		}
	}
	if down > 1 { // It is on the way to a gate that needs more.
		sum = sum*31 + down
	}
	if f := r.footprint; f.stood > 0 {
		sum = ((sum*31+uint16(f.plate+1))*3+uint16(min(f.stood/stoodStep, longestStand)))*8 + uint16(f.since/sinceStep)
	}
	return sum
}

// SettlingTicks returns how long after the player's last move an echo may still change a gate.
func SettlingTicks(w *world.World) (ticks int) {
	for i := range w.Entities {
		if spec := w.Spec(i); spec.Kind == level.Gate {
			ticks = max(ticks, int(w.PastTicks()+spec.Wait))
		}
	}
	return ticks
}
