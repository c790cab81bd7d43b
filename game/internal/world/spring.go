package world

import "example.com/oncemore/game/internal/level"

const (
	springDepth = 5   // pixels from its base
	springTicks = 12  // how long it stays stretched
	springLift  = 170 // pixels a second upwards, from one that faces sideways
)

// spring throws the player and gives the dash back. It is Active while
// stretched, but works at any time.
type spring struct{ *level.Entity }

func (s *spring) start(_ *World, e *Entity) {
	e.Box = cellBox(cellOf(s.Entity))
	switch s.Facing {
	case level.Left:
		e.Box.X, e.Box.W = e.Box.Right()-springDepth, springDepth
	case level.Right:
		e.Box.W = springDepth
	default:
		e.Box.Y, e.Box.H = e.Box.Bottom()-springDepth, springDepth
	}
}

func (*spring) move(_ *World, e *Entity) {
	e.Age++
	if e.expired() {
		e.enter(Resting, 0)
	}
}

func (s *spring) touch(w *World, e *Entity) {
	p := &w.Player
	dx, dy := s.Facing.Unit()
	if leaving := p.SpeedX*dx+p.SpeedY*dy > 0; leaving || !e.Box.Overlaps(p.Box()) {
		return
	}
	if dx == 0 {
		p.Launch(0, -s.Speed, w.Tuning())
	} else {
		p.Launch(dx*s.Speed, -springLift, w.Tuning())
	}
	e.enter(Active, springTicks)
	w.emit(Sprung, e.Box)
}
