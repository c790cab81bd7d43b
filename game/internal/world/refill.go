package world

import "example.com/oncemore/game/internal/level"

// pickupSize is the side of the box of a refill or a cog. It is larger than
// they look, so that a near miss is a catch.
const pickupSize = 12

// Refilled is the return of the dash.
const Refilled EventKind = "refill"

// refill gives the dash back to a player who has spent it, and is then Gone for a while.
type refill struct{ *level.Entity }

func (r *refill) start(_ *World, e *Entity) { e.Box = centred(r.Entity, pickupSize) }

func (*refill) move(_ *World, e *Entity) {
	e.Age++
	if e.expired() {
		e.enter(Resting, 0)
	}
}

func (r *refill) touch(w *World, e *Entity) {
	if e.Phase == Resting && !w.Player.CanDash && e.Box.Overlaps(w.Player.Box()) {
		w.Player.CanDash = true
		e.enter(Gone, r.Respawn)
		w.emit(Refilled, e.Box)
	}
}
