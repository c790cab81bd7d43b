package world

// This file moves platforms under rules 1. Old replays need it exactly as it is, including its faults.

func (w *World) movePlatformsInTurn() (crusher *platform) {
	for i, p := range w.fixed.platforms {
		e := &w.Entities[i]
		by, riding := p.advance(e), w.standsOn(e.Box)
		e.Solid = false // It must not block the push that it gives.
		push := func(v vector) {
			if crusher == nil && !w.Player.Shove(v.x, v.y, w) {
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
		w.carried = w.Player.Shove(dx, 0, w)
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
		w.Player.Shove(0, dy, w)
	}
	return push
}
