package coach

import (
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// run is a stretch of an attempt. The coach counts time by an index into it: frames[i]
// takes worlds[i] to worlds[i+1].
type run struct {
	frames []input.Frame
	worlds []*world.World
}

// simulateNext adds the next world, or reports that the run is complete.
func (r *run) simulateNext() (done bool) {
	if len(r.worlds) > len(r.frames) {
		return true
	}
	w := r.worlds[len(r.worlds)-1].Clone()
	w.Step(r.frames[len(r.worlds)-1])
	r.worlds = append(r.worlds, w)
	return false
}

// happened reports whether playing frames[i] emitted one of these events.
func (r *run) happened(i int, kinds ...world.EventKind) bool {
	return i < len(r.frames) && r.worlds[i+1].Did(kinds...)
}

// pressed reports whether a button goes down with frames[i].
func (r *run) pressed(i int, button route.Controls) bool {
	return route.MoveBetween(i, r.heldBefore(i), r.frames[i]).Presses(button)
}

// eventsOf returns the events by which a press of a button takes effect.
func eventsOf(button route.Controls) []world.EventKind {
	if button == route.Jump {
		return []world.EventKind{world.Jumped, world.WallJumped}
	}
	return []world.EventKind{world.Dashed}
}

// heldBefore returns the frame that led to worlds[i]. For the first world, only the buttons are known.
func (r *run) heldBefore(i int) input.Frame {
	if i > 0 {
		return r.frames[i-1]
	}
	p := &r.worlds[0].Player
	return r.frames[0].WithButton(world.Jump, p.JumpHeld).WithButton(world.Dash, p.DashHeld)
}

// fatalRun is the last ticks of the attempt that died, and how far they got.
type fatalRun struct {
	run
	toGoal *route.Distances
	// The way on may lead away from the goal, to a plate. toPlate is nil if no plate is left to tread on. plateOffset is
	// added to its distances, so that the fatal run's closest approach is the same by both measures.
	toPlate     *route.Distances
	plateOffset int
	// The least distance to the goal: over the whole run, and over the places where it stood or was boosted.
	furthest, furthestFoothold int

	// These are only for a level with earlier selves.
	target   *target        // the fall that takes the place of the goal, or nil
	life     *route.Probe   // of the attempt that died
	noDash   bool           // No fix may add a dash.
	deadEnds []*route.Probe // No place that these have stood in leads on.
}

func (f *fatalRun) death() *world.World { return f.worlds[len(f.frames)] }

func (f *fatalRun) distance(w *world.World) int {
	at := route.Place(&w.Player)
	if f.toPlate == nil {
		return f.toGoal.Of(at)
	}
	return min(f.toGoal.Of(at), f.toPlate.Of(at)+f.plateOffset)
}

// nearest returns the run's closest approach by some distances.
func (f *fatalRun) nearest(d *route.Distances) int {
	least := route.Unreachable
	for _, w := range f.worlds {
		least = min(least, d.Of(route.Place(&w.Player)))
	}
	return least
}

func (f *fatalRun) measure() {
	f.furthest, f.furthestFoothold = f.nearest(f.toGoal), route.Unreachable
	if f.toPlate != nil {
		f.plateOffset = f.furthest - f.nearest(f.toPlate)
	}
	for i, w := range f.worlds {
		if i == 0 || w.Player.Grounded || isBoosted(w) {
			f.furthestFoothold = min(f.furthestFoothold, f.distance(w))
		}
	}
}

// isFurtherOn reports whether the player has got beyond all of the fatal run.
func (f *fatalRun) isFurtherOn(w *world.World) bool {
	margin := 3 * route.CellDistance // A hazard that moves may still reach a player who is only just past it.
	if fate := f.death().Fate; fate == world.Spiked || fate == world.Fell {
		margin = route.CellDistance
	}
	return f.distance(w) <= min(f.furthest-margin, f.furthestFoothold-footholdMargin)
}

// isOnNewBody reports whether the player stands on an earlier self beyond the fatal run's last foothold. That is
// the way on even for a run that flew past it.
func (f *fatalRun) isOnNewBody(w *world.World) bool {
	self := w.BodyUnder(w.Player.Box())
	above := route.Place(&w.Player)
	if self < 0 || w.Level().At(above.X, above.Y) != level.SpikeUp && w.Floor(w.Player.Box().Moved(0, world.BodyHeight)) {
		return false // One that lies on a safe floor is no new place.
	}
	above.Y-- // The body's own cell may have spikes, which count as a long way.
	isOnIt := func(w *world.World) bool { return w.Player.Grounded && w.BodyUnder(w.Player.Box()) == self }
	return f.toGoal.Of(above) <= f.furthestFoothold-footholdMargin/2 && !slices.ContainsFunc(f.worlds, isOnIt)
}

func (f *fatalRun) isDeadEnd(w *world.World) bool {
	return slices.ContainsFunc(f.deadEnds, func(p *route.Probe) bool { return p.HasStoodIn(route.Place(&w.Player)) })
}

// isOverWell reports whether an attempt has ended as it should: at the goal, or in the fall that it is meant for.
func (f *fatalRun) isOverWell(w *world.World) bool { return w.Fate == world.Won || f.target.isHitBy(w) }

// footholdMargin is how much further on a foothold must be to count as a new one. It is the length of a row of
// springs.
const footholdMargin = 4 * route.CellDistance

// footholdAt returns what the player has just got hold of, if the fatal run never got so far.
func (f *fatalRun) footholdAt(w *world.World) foothold {
	const longFall = 6 * level.CellSize
	switch p := &w.Player; {
	case isBoosted(w) && f.distance(w) <= f.furthestFoothold-footholdMargin:
		return onBoost
	case p.Grounded && (f.isFurtherOn(w) || f.isOnNewBody(w)) && !isPerched(w) && !f.isDeadEnd(w):
		return onLooseGround
	case p.Sliding && f.isFurtherOn(w):
		return onWall
	case !p.Grounded && p.Y >= f.death().Player.Y+longFall && f.distance(w) <= f.furthest-footholdMargin:
		return onCourse
	default:
		return noFoothold
	}
}

// isPerched reports whether a standing player has only a toe on the ground.
func isPerched(w *world.World) bool {
	const toe = 2 // pixels
	b := w.Player.Box()
	isOver := func(dx int32) bool { return w.Floor(b.Moved(dx, 0)) }
	columns, _ := w.Level().Size()
	return b.X >= toe && b.Right()+toe <= columns*level.CellSize && (!isOver(-toe) || !isOver(toe))
}

// onLastingGround reports whether the ground under a standing player will last, and has room for a step.
func onLastingGround(w *world.World) bool {
	hasRoom := func(dx int32) bool {
		b := w.Player.Box().Moved(dx, 0)
		return !w.Solid(b) && w.Floor(b)
	}
	return (hasRoom(-level.CellSize) || hasRoom(level.CellSize)) && !standsOnAny(w, func(k *level.KindInfo) bool { return k.Roles.Has(level.GivesWay) })
}

func abs(v int32) int32 { return max(v, -v) }

func sign(v int32) int32 { return max(-1, min(1, v)) }
