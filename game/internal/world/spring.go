package world

import "example.com/oncemore/game/internal/level"

const (
	springDepth = 5   // pixels from its base
	springTicks = 12  // how long it stays stretched
	springLift  = 170 // pixels a second upwards, from one that faces sideways
)

// Sprung is a throw by a spring.
const Sprung EventKind = "spring"

// spring throws the player and gives the dash back. It is Active while
// stretched, but works at any time.
type spring struct{ *level.Entity }

func (s *spring) start(_ *World, e *Entity) {
	e.Box = cellBox(s.Cell())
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
	if !e.Box.Overlaps(w.Player.Box()) || s.isBeingLeft(w, e) {
		return
	}
	if dx, _ := s.Facing.Unit(); dx == 0 {
		w.launch(0, -s.Speed)
	} else {
		w.launch(dx*s.Speed, -springLift)
	}
	e.enter(Active, springTicks)
	w.emit(Sprung, e.Box)
}

// isBeingLeft reports whether the player is already moving away from the spring, and needs no throw.
func (s *spring) isBeingLeft(w *World, e *Entity) bool {
	p := &w.Player
	dx, dy := s.Facing.Unit()
	away := (p.SpeedX+p.DriftX)*dx + p.SpeedY*dy
	if w.fixed.rules.launchesBeatJumps { // A jump or a run that is slower than the spring is not enough.
		enough := perTick(s.Speed)
		if p.Thrown {
			enough = enough * 3 / 4 // The next spring in a row threw the player a tick ago.
		}
		return away > 0 && (e.Phase == Active || away >= enough)
	}
	return away > 0
}
