package route

import (
	"math"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/player"
)

// Situation is the cell of a search in this game: the worlds that count as the same.
// It fills one machine word, since a search compares it at every step and often looks it up.
type Situation struct {
	x, y   int16  // the player's cell
	echoes uint16 // tells apart what the echoes are doing, which gates are worked, and any count of cogs
	pose   pose
	// phase tells apart the times at which the player stands near something that moves, and the
	// stages of a slow platform's round while they stand near its path. It is 0 elsewhere.
	// While an earlier self moves, it tells apart the times at which the player stands anywhere.
	phase uint8
}

// pose is a set of facts about the player.
type pose uint8

const (
	grounded pose = 1 << iota
	rising
	canDash
	facingLeft
	oneMovingSelf // This bit and the next count them.
)

func (p pose) when(fact bool) pose {
	if fact {
		return p
	}
	return 0
}

// entityIndex lists the indexes of a level's entities by what they mean to the search. Clones of a runner share it.
type entityIndex struct {
	active []int // all that are not idle
	timed  []int // the active ones that move by the clock
	lifts  []int // the platforms that move
	slow   []slowPlatform

	plates   []int
	switched []int // the gates and the echoes
}

// slowPlatform takes too long to come round for a moment to tell where it is.
type slowPlatform struct {
	index int
	area  player.Box // in which the player may be waiting for it
}

func indexEntities(w *world.World) *entityIndex {
	const slowRound, margin = 6 * world.TicksPerSecond, 12 * cell
	m := &entityIndex{}
	for i := range w.Entities {
		kind := w.Kind(i)
		switch {
		case kind.Roles.Has(level.Switches):
			m.plates = append(m.plates, i)
		case kind.Roles.Has(level.Switched | level.Follows):
			m.switched = append(m.switched, i)
		}
		if kind.Idle {
			continue
		}
		m.active = append(m.active, i)
		spec, round := w.Spec(i), w.RoundTicks(i)
		if round > 0 || !kind.HasPath && !kind.Roles.Has(level.Follows) {
			m.timed = append(m.timed, i)
		}
		if round > 0 && kind.Roles.Has(level.Lifts) {
			m.lifts = append(m.lifts, i)
		}
		if round > slowRound && kind.Roles.Has(level.Lifts) {
			m.slow = append(m.slow, slowPlatform{i, grown(sweptBy(spec), margin)})
		}
	}
	return m
}

// sweptBy returns the box around a platform's whole path.
func sweptBy(spec *level.Entity) player.Box {
	low, high := spec.PathBounds()
	return player.Box{X: low.X * cell, Y: low.Y * cell, W: (high.X - low.X + spec.Width) * cell, H: (high.Y - low.Y + spec.Height) * cell}
}

// Situation returns the runner's cell in a search.
func (r *Runner) Situation() Situation {
	p := &r.Player
	at := Place(p)
	s := Situation{x: int16(at.X), y: int16(at.Y), echoes: r.echoes + uint16(r.cogs)*cogStride}
	s.pose = grounded.when(p.Grounded) | rising.when(p.SpeedY < 0) | canDash.when(p.CanDash)
	moving := movingSelves(&r.World)
	s.pose |= pose(moving) * oneMovingSelf
	switch {
	case !p.Grounded:
	case moving > 0:
		s.phase = 1 + uint8(r.Tick/momentTicks%math.MaxUint8)
	default:
		s.phase = r.moment()*stages + r.stage()
	}
	return s
}

// FineSituation also tells apart the ways that the player faces.
func (r *Runner) FineSituation() Situation {
	s := r.Situation()
	s.pose |= facingLeft.when(r.Player.Facing < 0)
	return s
}

const (
	moments, stages = 12, 16
	momentTicks     = 20
	cogStride       = 40503 // It spreads the counts of cogs among the hashes of the echoes.
)

func (r *Runner) moment() uint8 {
	around := grown(r.Player.Box(), 8*cell)
	for _, i := range r.entities.timed {
		if r.Entities[i].Box.Overlaps(around) {
			return 1 + uint8(r.Tick/momentTicks%moments)
		}
	}
	return 0
}

func (r *Runner) stage() (stage uint8) {
	for _, slow := range r.entities.slow {
		if e := &r.Entities[slow.index]; slow.area.Overlaps(r.Player.Box()) {
			stage = stage*5 + uint8(2*e.Leg)
			if e.Age >= r.Spec(slow.index).Wait { // It has left its stop.
				stage++
			}
		}
	}
	return stage % stages
}

// isNearPlate reports whether the next move may be part of a puzzle of plates and gates.
func (r *Runner) isNearPlate() bool {
	around := grown(r.Player.Box(), 32*cell)
	return slices.ContainsFunc(r.entities.plates, func(i int) bool { return r.Entities[i].Box.Overlaps(around) })
}

// mayHaveToWait reports whether the next move may have to wait long, for a platform, an echo or an earlier self.
func (r *Runner) mayHaveToWait() bool {
	around := grown(r.Player.Box(), 8*cell)
	return !r.Settled() || r.isNearPlate() || slices.ContainsFunc(r.entities.slow, func(p slowPlatform) bool { return p.area.Overlaps(around) })
}
