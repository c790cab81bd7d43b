package route

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/replay/explore"
)

// spot is a piece of ground two cells long, with the player's cogs and the state of the echoes there.
type spot struct {
	x, y, cogs int16
	echoes     uint16
}

func (r *Runner) spot() spot {
	at := Place(&r.Player)
	return spot{int16(at.X / 2), int16(at.Y), r.cogs, r.echoes()}
}

// scout is the runner of a survey. It records each hop from one spot to the next.
type scout struct {
	Runner
	recordsHops bool
	at, from    spot
	arrival     int // the cost on arriving at the spot
	hop         int // the cost since the previous spot, on the tick of arriving or winning; otherwise 0
}

// scoutCell gives each hop a cell of its own, so that the search keeps the cheapest of each.
type scoutCell struct {
	Situation
	cogs int16
	from spot
	hop  bool
}

func (s *scout) Clone() *scout {
	c := *s
	c.Runner = s.copy()
	return &c
}

func (s *scout) Step(f input.Frame) {
	s.Runner.Step(f)
	s.hop = 0
	if here := s.spot(); s.recordsHops && s.Player.Grounded && here != s.at || s.Fate == world.Won {
		s.from, s.at, s.hop, s.arrival = s.at, here, s.Cost-s.arrival, s.Cost
	}
}

func (s *scout) cell() scoutCell {
	switch {
	case s.Fate.Dead():
		return scoutCell{}
	case s.hop > 0:
		return scoutCell{Situation{X: s.at.x, Y: s.at.y, Echoes: s.at.echoes}, s.at.cogs, s.from, true}
	default:
		return scoutCell{Situation: s.Situation(), cogs: s.cogs}
	}
}

func (s *scout) cost() int {
	if s.hop > 0 && s.Fate == world.Alive {
		return s.hop
	}
	return s.Cost
}

// rank favours a scout that has more cogs, or is near the next cog.
func (s *scout) rank() int {
	const farFromCog, cellsPerRank = 5, 8
	switch {
	case s.hop > 0:
		return explore.Never
	case !s.countsCogs:
		return 0
	}
	nearest, at := int32(farFromCog), Place(&s.Player)
	taken, all := s.Cogs()
	for i := range s.Entities {
		if spec := s.Spec(i); spec.Kind == level.Cog && s.Entities[i].Phase == world.Resting {
			nearest = min(nearest, max(abs(spec.X-at.X), abs(spec.Y-at.Y))/cellsPerRank)
		}
	}
	if taken == all {
		nearest = 0
	}
	return int(nearest) - 2*taken
}
