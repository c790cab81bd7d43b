package route

import (
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/player"
)

// FootingTest asks whether a player who is on the ground is still standing a moment later.
type FootingTest struct {
	Ticks   int
	Hold    input.Frame // The zero Frame lets go of everything.
	MaySlip bool        // The player may leave the ground, but must be back on it in time.
}

// SafeFooting gives a player a quarter of a second to react. Every leg ends on a safe footing.
var SafeFooting = FootingTest{Ticks: 15, MaySlip: true}

// Passes runs the test on a copy of w. It leaves that copy in scratch, so that a search need not allocate.
func (t FootingTest) Passes(w, scratch *world.World) bool {
	scratch.CopyFrom(w)
	for n := 0; n < t.Ticks && scratch.Fate == world.Alive && (scratch.Player.Grounded || t.MaySlip); n++ {
		scratch.Step(t.Hold)
	}
	return !scratch.Fate.Dead() && scratch.Player.Grounded
}

// AtRest reports whether the player stands still, and is not pushing against a wall.
func AtRest(w *world.World, held input.Frame) bool {
	return w.Player.Grounded && w.Player.SpeedX == 0 && held.Axis(world.X) == 0
}

// footing is where a leg starts or ends.
type footing struct {
	floor floor
	x     int32 // pixels; on a platform or a body, from its left edge
	tick  int
	cogs  int
	still bool // reached by stopping, and not by landing
}

func footingOf(w *world.World, floors grid[floor]) footing {
	p := &w.Player
	f := footing{x: p.X, tick: int(w.Tick)}
	f.cogs, _ = w.Cogs()
	if !p.Grounded || w.Fate != world.Alive {
		return f
	}
	row := Place(p).Y
	f.floor = max(floors.at(p.X/cell, row), floors.at((p.X+player.Width-1)/cell, row))
	if f.floor != 0 {
		return f
	}
	if i := w.BodyUnder(p.Box()); i >= 0 {
		f.floor, f.x = floor(-1-len(w.Entities)-i), p.X-w.Selves()[i].Box.X
	}
	for i := range w.Entities {
		if e := &w.Entities[i]; e.Solid && e.Box.Overlaps(p.Box().Moved(0, 1)) {
			f.floor, f.x = floor(-1-i), p.X-e.Box.X
		}
	}
	return f
}

// stride is what the player has done since the last footing.
type stride struct{ flown, walked bool }

// endsLeg records a step, and reports whether the player has just landed or stopped.
func (s *stride) endsLeg(w *world.World, held input.Frame) bool {
	still := AtRest(w, held)
	s.flown = s.flown || !w.Player.Grounded
	s.walked = s.walked || !still
	return w.Player.Grounded && (s.flown || s.walked && still)
}
