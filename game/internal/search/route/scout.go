package route

import (
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

// spot is a piece of ground two cells long, with the player's cogs and the state of the echoes there.
type spot struct {
	x, y, cogs int16
	echoes     uint16
}

func (r *Runner) spot() spot {
	at := Place(&r.Player)
	return spot{int16(at.X / 2), int16(at.Y), r.cogs, r.echoes}
}

// scout is the runner of a survey. It records each hop from one spot to the next.
type scout struct {
	Runner
	scouting
}

// scouting is all that a scout has besides its runner.
type scouting struct {
	recordsHops bool
	at, from    spot
	arrival     int // the cost on arriving at the spot
	hop         int // the cost since the previous spot, on the tick of arriving or winning; otherwise 0
}

// scoutCell gives each hop a cell of its own, so that the search keeps the cheapest of each.
type scoutCell struct {
	Situation
	from spot // nowhere, unless it is a hop
}

func (s *scout) Clone() *scout {
	c := new(scout)
	c.become(s)
	return c
}

func (s *scout) become(from *scout) {
	s.Become(&from.Runner)
	s.scouting = from.scouting
}

func (s *scout) Step(f input.Frame) {
	s.Runner.Step(f)
	s.hop = 0
	if s.recordsHops && s.Player.Grounded && s.spot() != s.at || s.Fate == world.Won {
		s.from, s.at, s.hop, s.arrival = s.at, s.spot(), s.Cost-s.arrival, s.Cost
	}
}

func (s *scout) Ending() replay.Ending { return s.kindOfEnding() }

func (s *scout) cell() scoutCell {
	switch {
	case s.isLost():
		return scoutCell{}
	case s.hop > 0:
		return scoutCell{Situation{x: s.at.x, y: s.at.y, echoes: s.Situation().echoes}, s.from}
	default:
		return scoutCell{s.Situation(), nowhere}
	}
}

func (s *scout) cost() int {
	if s.hop > 0 && s.Fate == world.Alive {
		return s.hop
	}
	return s.Cost
}
