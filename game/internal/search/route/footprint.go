package route

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
)

// footprint is the last plate that a runner stood on, and that an echo will stand on too. Two runners in the same
// place have different futures if their footprints differ.
type footprint struct {
	plate        int   // the entity's index
	stood, since int32 // ticks on the plate, and since leaving it; both 0 once the echoes have passed it
}

func (r *Runner) leaveFootprints() {
	f := &r.footprint
	for n, i := range r.entities.plates {
		if r.Entities[i].Box.Overlaps(r.Player.Box()) {
			r.trodden |= plateBit(n)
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

// noteEchoes keeps a coarse hash of what the echoes and the gates are doing and will do.
func (r *Runner) noteEchoes() {
	const stoodStep, longestStand, sinceStep = 40, 2, 40
	if len(r.Events()) > 0 { // No gate, echo or plate starts or stops in silence.
		r.worked = r.hashWorked()
	}
	r.leaveFootprints()
	r.echoes = r.worked
	for _, i := range r.entities.lifts {
		if r.Entities[i].Phase == world.Resting { // It waits at a gate.
			r.echoes = r.echoes*31 + uint16(i+1)
		}
	}
	if f := r.footprint; f.stood > 0 {
		r.echoes = ((r.echoes*31+uint16(f.plate+1))*3+uint16(min(f.stood/stoodStep, longestStand)))*8 + uint16(f.since/sinceStep)
	}
}

// hashWorked tells apart which gates and echoes are at work, and how many plates are down.
func (r *Runner) hashWorked() (sum uint16) {
	for _, i := range r.entities.switched {
		if phase := r.Entities[i].Phase; phase != world.Resting && phase != world.Gone {
			sum = sum*31 + uint16(i+1)
		}
	}
	var down uint16
	for _, i := range r.entities.plates {
		if r.Entities[i].Phase != world.Resting {
			down++
		}
	}
	if down > 1 { // This is progress towards a gate that needs several plates.
		sum = sum*31 + down
	}
	return sum
}

// SettlingTicks returns how long after the player's last move an echo may still change a gate.
func SettlingTicks(w *world.World) (ticks int) {
	for i := range w.Entities {
		if w.Kind(i).Roles.Has(level.Switched) {
			ticks = max(ticks, int(w.PastTicks()+w.Spec(i).Wait))
		}
	}
	return ticks
}
