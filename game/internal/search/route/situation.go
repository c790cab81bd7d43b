package route

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/player"
)

// Situation is the cell of a search in this game: the worlds that count as the same.
type Situation struct {
	X, Y                      int16 // the player's cell
	Grounded, Rising, CanDash bool
	// Moment tells apart the times at which the player stands near something that moves. It is 0 elsewhere.
	Moment uint8
	// Stage does so near the way of a slow platform, by which part of its round that is in.
	Stage uint8
	// Echoes tells apart what the echoes are up to, and which gates are worked.
	Echoes uint16
}

// movingParts is what a runner knows of its level's entities, by their indexes. Clones share it.
type movingParts struct {
	active []int // all that are not idle
	timed  []int // those of them that move by the clock
	slow   []slowPlatform

	plates   []int
	switched []int // the gates and the echoes
}

// slowPlatform takes too long to come round for a Moment to tell where it is.
type slowPlatform struct {
	index int
	area  player.Box // in which the player may be waiting for it
}

func findMovingParts(w *world.World) *movingParts {
	const slowRound, waitingRoom = 6 * world.TicksPerSecond, 12 * cell
	m := &movingParts{}
	for i := range w.Entities {
		switch w.Spec(i).Kind {
		case level.Plate:
			m.plates = append(m.plates, i)
		case level.Gate, level.Echo:
			m.switched = append(m.switched, i)
		default:
		}
		if w.Kind(i).Idle {
			continue
		}
		m.active = append(m.active, i)
		spec, round := w.Spec(i), w.RoundTicks(i)
		if round > 0 || spec.Kind != level.Platform && spec.Kind != level.Saw && spec.Kind != level.Echo {
			m.timed = append(m.timed, i)
		}
		if round > slowRound && spec.Kind == level.Platform {
			m.slow = append(m.slow, slowPlatform{i, grown(sweptBy(spec), waitingRoom)})
		}
	}
	return m
}

// sweptBy returns the box around a platform's whole path.
func sweptBy(spec *level.Entity) player.Box {
	low, high := spec.Cell(), spec.Cell()
	for _, stop := range spec.Path {
		low, high = level.Cell{X: min(low.X, stop.X), Y: min(low.Y, stop.Y)}, level.Cell{X: max(high.X, stop.X), Y: max(high.Y, stop.Y)}
	}
	return player.Box{X: low.X * cell, Y: low.Y * cell, W: (high.X - low.X + spec.Width) * cell, H: (high.Y - low.Y + spec.Height) * cell}
}

// Situation returns that of the runner.
func (r *Runner) Situation() Situation {
	p := &r.Player
	at := Place(p)
	s := Situation{X: int16(at.X), Y: int16(at.Y), Grounded: p.Grounded, Rising: p.SpeedY < 0, CanDash: p.CanDash, Echoes: r.echoes()}
	if p.Grounded {
		s.Moment, s.Stage = r.moment(), r.stage()
	}
	return s
}

func (r *Runner) moment() uint8 {
	const moments, momentTicks = 12, 20
	around := grown(r.Player.Box(), 8*cell)
	for _, i := range r.parts.timed {
		if r.Entities[i].Box.Overlaps(around) {
			return 1 + uint8(r.Tick/momentTicks%moments)
		}
	}
	return 0
}

func (r *Runner) stage() (stage uint8) {
	const stages = 16
	for _, slow := range r.parts.slow {
		if e := &r.Entities[slow.index]; slow.area.Overlaps(r.Player.Box()) {
			stage = stage*5 + uint8(2*e.Leg)
			if e.Age >= r.Spec(slow.index).Wait { // It has left its stop.
				stage++
			}
		}
	}
	return stage % stages
}
