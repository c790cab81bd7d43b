package device

import (
	"cmp"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// maxPads is the number of players who can each have a pad.
const maxPads = 2

// pads follows the connected gamepads, and knows which one each player holds.
// Only those are read, so another pad that drifts or is stuck does no harm.
type pads struct {
	connected []pad // the real pads, as they were at the last poll
	seats     [maxPads]seat
	forTwo    bool
	// otherUsed is whether the player has used the keyboard, the mouse or touch. A slight tilt then counts as drift.
	otherUsed bool
}

// seat is the pad of one player.
type seat struct {
	id    ebiten.GamepadID
	taken bool
}

// update reports whether a pad was firmly used in this sample, and whether a pad in use has gone.
func (ps *pads) update(now []pad, deadZone float64) (used, lost bool) {
	for player := range ps.seats {
		if p := ps.of(player); p != nil && find(now, p.id) == nil {
			ps.seats[player], lost = seat{}, true
		}
	}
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
			ps.seat(p.id)
			used = true
		}
	}
	return used, lost
}

// seat gives a pad that has just been used to a player. A lone player may change pads at any time.
func (ps *pads) seat(id ebiten.GamepadID) {
	taken := seat{id, true}
	switch free := slices.Index(ps.seats[:], seat{}); {
	case !ps.forTwo:
		ps.seats = [maxPads]seat{taken}
	case free >= 0 && !slices.Contains(ps.seats[:], taken):
		ps.seats[free] = taken
	}
}

// of returns a player's pad, or nil. Until anything has been used, a lone player has the one pushed furthest.
func (ps *pads) of(player int) *pad {
	switch {
	case ps.seats[player].taken:
		return find(ps.connected, ps.seats[player].id)
	case player == 0 && !ps.forTwo && len(ps.connected) > 0 && !ps.otherUsed:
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
