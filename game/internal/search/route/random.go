package route

import (
	"math/rand/v2"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// RandomInput chooses a search's input. It presses only what could have an effect, and mostly keeps holding the same
// controls, so that few trips are wasted.
type RandomInput struct {
	MinHold int // the fewest ticks between two changes
	MaxWait int // the longest wait for something to come by, in ticks
	NoDash  bool
}

// aimTicks is how long a dash is held with its direction.
const aimTicks = 10

// Next returns what to hold next. It suits explore.Options.Move.
func (in RandomInput) Next(r *Runner, random *rand.Rand) input.Line {
	chance := func(percent int) bool { return random.IntN(100) < percent }
	p, ticks := &r.Player, in.MinHold+random.IntN(20)
	if p.Grounded && in.MaxWait > 0 && random.IntN(in.MaxWait) < 3 { // Longer waits are rarer, so that waiting takes few of the steps.
		return input.Line{Ticks: 1 + random.IntN(in.MaxWait)}
	}
	if p.CanDash && !p.DashHeld && !in.NoDash && (p.Grounded && chance(4) || !p.Grounded && chance(22)) {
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
		ticks = max(ticks, 13+random.IntN(16)) // Hold it for a full jump.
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

// byWall reports whether a wall is near enough for a buffered jump to kick off it.
func byWall(w *world.World) bool {
	b := w.Player.Box()
	return w.Solid(b.Moved(cell-1, 0)) || w.Solid(b.Moved(1-cell, 0))
}
