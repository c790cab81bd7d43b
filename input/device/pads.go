package device

import (
	"cmp"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// pads follows the connected gamepads, and knows which one the player holds.
// Only that one is read, so another that drifts or is stuck does no harm.
type pads struct {
	trusted []pad // as they were at the last poll
	inUse   ebiten.GamepadID
	taken   bool // inUse is set
	// otherUsed is whether the player has used something else, and so is not about to nudge a stick.
	otherUsed bool
}

// update takes in a sample, and reports whether a pad was firmly used, and whether the one in use has gone.
func (ps *pads) update(now []pad, deadZone float64) (used, lost bool) {
	read := ps.current()
	lost = read != nil && find(now, read.id) == nil
	ps.taken = ps.taken && !lost
	before := ps.trusted
	ps.trusted = nil
	for _, p := range now {
		was := find(before, p.id)
		if was == nil && p.isImpostor(deadZone) {
			continue
		}
		ps.trusted = append(ps.trusted, p)
		if was == nil {
			was = &pad{axes: p.axes} // A stick that is pushed as it is plugged in may be stuck.
		}
		if p.usedSince(was) {
			ps.inUse, ps.taken, used = p.id, true, true
		}
	}
	return used, lost
}

// current returns the pad to read, or nil. Until anything has been used, that is the one pushed furthest.
func (ps *pads) current() *pad {
	switch {
	case ps.taken:
		return find(ps.trusted, ps.inUse)
	case len(ps.trusted) > 0 && !ps.otherUsed:
		return new(slices.MaxFunc(ps.trusted, func(a, b pad) int { return cmp.Compare(a.tilt(0), b.tilt(0)) }))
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

// isImpostor tells devices that only pose as pads, such as a laptop's tilt
// sensor: they have no mapping, no presses, and an axis that never centres.
func (p *pad) isImpostor(deadZone float64) bool {
	return p.raw && p.tilt(0) > deadZone && !slices.Contains(p.buttons[:], true)
}

// usedSince reports a new press, or a stick that has been pushed further than any drifts.
func (p *pad) usedSince(was *pad) bool {
	for b, held := range p.buttons {
		if held && !was.buttons[b] {
			return true
		}
	}
	return p.tilt(0) >= fullTilt && was.tilt(0) < fullTilt || p.tilt(1) >= fullTilt && was.tilt(1) < fullTilt
}
