package coach

import (
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// climber kicks from wall to wall as a person does: into one wall, and a moment after
// meeting it, off towards the other.
type climber struct {
	way   int32 // -1 or 1
	delay int   // ticks

	touching int // ticks at this wall
	holding  int // ticks for which jump is still held
}

func (c *climber) next(w *world.World) input.Frame {
	const kickHold = 14 // ticks
	p := &w.Player
	c.holding--
	if !p.Grounded && w.Solid(p.Box().Moved(c.way, 0)) {
		c.touching, c.holding = c.touching+1, 0
	}
	if c.touching > c.delay && !p.JumpHeld {
		c.way, c.touching, c.holding = -c.way, 0, kickHold
	}
	return input.Frame{}.WithAxis(world.X, c.way*input.Full).WithButton(world.Jump, c.holding > 0)
}
