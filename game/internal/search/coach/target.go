package coach

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
)

// target is the fall that an attempt should have ended in, and how near to it another has to come.
type target struct {
	*route.Fall
	life   *route.Probe
	use    route.Use
	death  *route.Fall // which is known not to do
	within int32       // pixels
}

// newTarget begins with a wide margin. A plan's fall is the furthest that a search could make, and an easier one often does as well.
func newTarget(life *route.Probe, f, death *route.Fall) *target {
	const least, most = 2 * level.CellSize, 5 * level.CellSize
	return &target{f, life, life.UseOf(f), death, max(least, min(f.PixelsFrom(death)/2, most))}
}

// narrow halves the margin, after a fall within it has proved to be of no use.
func (t *target) narrow() { t.within /= 2 }

// isMetBy reports whether a whole attempt ends in nearly the same way.
func (t *target) isMetBy(f *route.Fall) bool {
	isElsewhere := t.use == route.TreadsPlate || f.PixelsFrom(t.death) >= level.CellSize/2
	return isElsewhere && t.life.DoesAsWell(f, t.Fall, t.within)
}

// isHitBy is isMetBy for the end of a trial, whose plates are not known. To die in the same place, it will have trodden on them.
func (t *target) isHitBy(w *world.World) bool {
	if t == nil || !w.Fate.Dead() || abs(w.Player.X-t.Figure.X) > t.within+2*level.CellSize {
		return false
	}
	f := route.FallAt(w)
	if t.use == route.TreadsPlate {
		return max(abs(f.Figure.X-t.Figure.X), abs(f.Figure.Y-t.Figure.Y)) <= t.within && f.Place != t.death.Place
	}
	return t.isMetBy(&f)
}
