package world

import (
	"cmp"

	"example.com/oncemore/player"
)

// This file moves platforms under rules 1. Old replays need it exactly as it is, including its faults.

func (w *World) movePlatformsInTurn() (crusher *platform) {
	for i, p := range w.fixed.platforms {
		e := &w.Entities[i]
		by, riding := p.advance(e), w.standsOn(e.Box)
		e.Solid = false // It must not block the push that it gives.
		push := func(v vector) {
			if crusher == nil && !w.Player.Shove(v.x, v.y, inTurn{w}) {
				crusher = p
			}
		}
		if by.x != 0 {
			push(w.moveAcross(e, by.x, riding))
		}
		if by.y != 0 {
			push(w.moveUpOrDown(e, by.y, riding))
		}
		e.Solid = true
	}
	return crusher
}

// moveAcross moves a platform and its rider, and returns the push that it gives a player in its way.
func (w *World) moveAcross(e *Entity, dx int32, riding bool) (push vector) {
	e.Box.X += dx
	switch b := w.Player.Box(); {
	case e.Box.Overlaps(b) && dx > 0:
		push.x = e.Box.Right() - b.X
	case e.Box.Overlaps(b):
		push.x = e.Box.X - b.Right()
	case riding && !w.carried: // A player astride two platforms goes with one.
		w.carried = w.Player.Shove(dx, 0, inTurn{w})
	}
	return push
}

func (w *World) moveUpOrDown(e *Entity, dy int32, riding bool) (push vector) {
	e.Box.Y += dy
	switch b := w.Player.Box(); {
	case e.Box.Overlaps(b) && dy > 0:
		push.y = e.Box.Bottom() - b.Y
	case e.Box.Overlaps(b):
		push.y = e.Box.Y - b.Bottom()
	case riding && dy > 0:
		w.Player.Shove(0, dy, inTurn{w})
	}
	return push
}

// inTurn is the world as a player.Room, for a platform that is taking its turn.
type inTurn struct{ *World }

func (t inTurn) Solid(b player.Box) bool { return stillSolids(t).Solid(b) || t.solidPlatform(b) }

func (t inTurn) Floor(b player.Box) bool { return stillSolids(t).Floor(b) || t.solidPlatform(soles(b)) }

// solidPlatform searches on from the last platform that it found on that side. In a pile, each is blocked by the same one
// or by the next, so all of them together go through the pile once.
func (t inTurn) solidPlatform(b player.Box) bool {
	last := &t.blockers[1+cmp.Compare(b.X, t.Player.X)]
	for range t.fixed.platforms {
		if e := &t.Entities[*last]; e.Solid && e.Box.Overlaps(b) {
			return true
		}
		*last++
		if *last == len(t.fixed.platforms) {
			*last = 0
		}
	}
	return false
}
