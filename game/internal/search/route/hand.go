package route

import (
	"math/rand/v2"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// Hand chooses a search's random input. It presses only what could do something, and
// mostly keeps to what it holds, so that few of its trips are wasted.
type Hand struct {
	Quickest int // the fewest ticks between two changes
	Patience int // the longest wait for something to come by, in ticks
	NoDash   bool
}

// aimTicks is how long a dash is held with its direction.
const aimTicks = 10

// Move is for explore.Options.
func (h Hand) Move(r *Runner, random *rand.Rand) input.Line {
	chance := func(percent int) bool { return random.IntN(100) < percent }
	p, ticks := &r.Player, h.Quickest+random.IntN(20)
	if p.Grounded && h.Patience > 0 && random.IntN(h.Patience) < 3 { // The longer the rarer, so that waits take few of the steps.
		return input.Line{Ticks: 1 + random.IntN(h.Patience)}
	}
	if p.CanDash && !p.DashHeld && !h.NoDash && (p.Grounded && chance(4) || !p.Grounded && chance(22)) {
		return input.Line{Ticks: aimTicks, Frame: r.dashFrame(random)}
	}
	x := r.held.Axis(world.X)
	if x == 0 && chance(65) || chance(35) {
		x = [...]int32{-1, -1, 0, 1, 1}[random.IntN(5)] * input.Full
	}
	var jumps bool
	switch {
	case p.JumpHeld:
		jumps = p.SpeedY < 0 && chance(75)
	case p.Grounded || p.Coyote > 1:
		jumps = chance(45)
	case byWall(&r.World):
		jumps = chance(70)
	}
	if jumps && !p.JumpHeld && chance(60) {
		ticks = max(ticks, 13+random.IntN(16)) // A full jump
	}
	return input.Line{Ticks: ticks, Frame: input.Frame{}.WithAxis(world.X, x).WithButton(world.Jump, jumps)}
}

// dashFrame aims a dash, most often ahead or upwards.
func (r *Runner) dashFrame(random *rand.Rand) input.Frame {
	aims := [...]struct{ ahead, down int32 }{
		{1, 0}, {1, 0}, {1, 0}, {1, 0}, {1, -1}, {1, -1}, {1, -1}, {1, -1}, {0, -1}, {0, -1}, {0, -1}, {-1, 0}, {-1, -1}, {1, 1},
	}
	aim := aims[random.IntN(len(aims))]
	return input.Frame{}.WithButton(world.Dash, true).
		WithAxis(world.X, aim.ahead*r.Player.Facing*input.Full).WithAxis(world.Y, aim.down*input.Full)
}

// byWall reports whether a jump, with the ticks that a press waits, could kick off a wall.
func byWall(w *world.World) bool {
	b := w.Player.Box()
	return w.Solid(b.Moved(cell-1, 0)) || w.Solid(b.Moved(1-cell, 0))
}
