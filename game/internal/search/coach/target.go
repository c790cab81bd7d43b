package coach

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
)

// target is the fall that an attempt should have ended in, and how near to it another has to come.
type target struct {
	*fall
	here   *outlook
	use    Use
	death  *fall // which is known not to do
	within int32 // pixels
}

// newTarget begins with a wide margin. A plan's fall is the furthest that a search could make, and an easier one often does as well.
func newTarget(here *outlook, f, death *fall) *target {
	const least, most = 2 * level.CellSize, 5 * level.CellSize
	return &target{f, here, here.useOf(f), death, max(least, min(f.pixelsFrom(death)/2, most))}
}

// narrow halves the margin, after a fall within it has proved to be of no use.
func (t *target) narrow() { t.within /= 2 }

// isMetBy reports whether a whole attempt ends in nearly the same way.
func (t *target) isMetBy(f *fall) bool {
	if t.use == TreadsPlate {
		return t.trodden&^f.trodden == 0
	}
	return t.liesLike(f)
}

// isEqualledBy reports whether a fall does all that the target does.
func (t *target) isEqualledBy(f *fall) bool {
	switch {
	case t.here.useOf(f) != t.use:
		return false
	case t.use == HoldsPlate || t.use == TreadsPlate:
		return t.isMetBy(f)
	case t.use == StopsShots:
		return t.here.turretStoppedBy(f) == t.here.turretStoppedBy(t.fall) && t.here.shortfall(f, t.use) <= t.here.shortfall(t.fall, t.use)
	default:
		return f.pixelsFrom(t.fall) < level.CellSize/2
	}
}

// isHitBy is isMetBy for the end of a trial, whose plates are not known. To die in the same place, it will have trodden on them.
func (t *target) isHitBy(w *world.World) bool {
	if t == nil || !w.Fate.Dead() || abs(w.Player.X-t.figure.X) > t.within+2*level.CellSize {
		return false
	}
	f := fallOf(w)
	if t.use == TreadsPlate {
		return max(abs(f.figure.X-t.figure.X), abs(f.figure.Y-t.figure.Y)) <= t.within && f.place != t.death.place
	}
	return t.liesLike(&f)
}

func (t *target) liesLike(f *fall) bool {
	if t.use == HoldsPlate {
		return t.held&^f.held == 0
	}
	return f.lies() && f.pixelsFrom(t.fall) <= t.within && f.pixelsFrom(t.death) >= level.CellSize/2 && t.here.useOf(f) == t.use
}
