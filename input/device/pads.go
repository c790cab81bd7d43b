package device

import (
	"cmp"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// pads follows the connected gamepads, and knows which one the player holds.
// Only that one is read, so another pad that drifts or is stuck does no harm.
type pads struct {
	connected []pad // the real pads, as they were at the last poll
	inUse     ebiten.GamepadID
	hasInUse  bool // whether inUse is set
	// otherUsed is whether the player has used the keyboard, the mouse or touch. A slight tilt then counts as drift.
	otherUsed bool
}

// update reports whether a pad was firmly used in this sample, and whether the pad in use has gone.
func (ps *pads) update(now []pad, deadZone float64) (used, lost bool) {
	current := ps.current()
	lost = current != nil && find(now, current.id) == nil
	ps.hasInUse = ps.hasInUse && !lost
	before := ps.connected
	ps.connected = nil
	for _, p := range now {
		was := find(before, p.id)
		if was == nil && p.isSensor(deadZone) {
			continue
		}
		ps.connected = append(ps.connected, p)
		if was == nil {
			was = &pad{axes: p.axes} // A stick that is pushed as it is plugged in may be stuck.
		}
		if p.usedSince(was) {
			ps.inUse, ps.hasInUse, used = p.id, true, true
		}
	}
	return used, lost
}

// current returns the pad to read, or nil. Until anything has been used, that is the one pushed furthest.
func (ps *pads) current() *pad {
	switch {
	case ps.hasInUse:
		return find(ps.connected, ps.inUse)
	case len(ps.connected) > 0 && !ps.otherUsed:
		return new(slices.MaxFunc(ps.connected, func(a, b pad) int { return cmp.Compare(a.tilt(0), b.tilt(0)) }))
	default:
		return nil
	}
}

func find(list []pad, id ebiten.GamepadID) *pad {
	i := slices.IndexFunc(list, func(p pad) bool { return p.id == id })
	if i < 0 {
		return nil
	}
	return &list[i]
}

// isSensor reports whether p only poses as a pad, like a laptop's tilt sensor.
// Such a device has no mapping, no presses, and an axis that never centres.
func (p *pad) isSensor(deadZone float64) bool {
	return p.raw && p.tilt(0) > deadZone && !slices.Contains(p.buttons[:], true)
}

// usedSince reports a new press, or a stick that has been pushed further than drift could take it.
func (p *pad) usedSince(was *pad) bool {
	for b, held := range p.buttons {
		if held && !was.buttons[b] {
			return true
		}
	}
	return p.tilt(0) >= fullTilt && was.tilt(0) < fullTilt || p.tilt(1) >= fullTilt && was.tilt(1) < fullTilt
}
