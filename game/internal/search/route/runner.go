package route

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/player"
)

// The effort of each thing that a player does. A jump or a dash costs more than the time
// that it saves, or a run would hop and dash along flat ground.
const (
	tickEffort  = 10
	waitEffort  = 6  // for a tick of standing still
	grazeEffort = 20 // more, for a tick that is close to a hazard
	steerEffort = 60
	jumpEffort  = 160
	dashEffort  = 600
)

// Runner is a world that adds up the effort of the input that it gets. A search that keeps
// the least effort to each cell ends up with runs that a person might play.
type Runner struct {
	world.World
	Effort int
	Began  int32 // the tick from which the effort counts

	held       input.Frame
	parts      *movingParts
	stood      int // ticks
	footprint  footprint
	hurry      int // see Options
	countsCogs bool
	cogs       int16 // taken, if they count
	wary       bool  // a graze counts, which is slow to look for
}

// NewRunner returns a runner with a copy of w, to which held was the last frame.
func NewRunner(w *world.World, held input.Frame) *Runner {
	r := &Runner{Began: w.Tick, held: held, parts: findMovingParts(w)}
	r.CopyFrom(w)
	return r
}

// Clone implements replay.World.
func (r *Runner) Clone() *Runner {
	c := r.copy()
	return &c
}

func (r *Runner) copy() Runner {
	c := *r
	c.World = world.World{}
	c.CopyFrom(&r.World)
	return c
}

// Step implements replay.World.
func (r *Runner) Step(f input.Frame) {
	r.World.Step(f)
	if r.parts.plates != nil {
		r.leaveFootprints()
	}
	switch {
	case r.hurry > 0 || !standing(&r.World, f):
		r.Effort, r.stood = r.Effort+tickEffort, 0
	case r.stood < world.TicksPerSecond:
		r.Effort, r.stood = r.Effort+waitEffort, r.stood+1
	case r.Tick%4 == 0: // A long wait is the level's doing, and little worse than a short one.
		r.Effort++
	}
	if f != r.held {
		r.Effort += r.effortOf(move{controls: changed(r.held, f), frame: f}) * (100 - r.hurry) / 100
		r.held = f
	}
	for _, e := range r.Events() {
		if r.countsCogs && e.Kind == world.Collected {
			r.cogs++
		}
	}
	const every = 3 // ticks
	if r.wary && r.Tick%every == 0 && r.grazes() {
		r.Effort += every * grazeEffort
	}
}

func (r *Runner) effortOf(m move) (effort int) {
	if m.controls&steer != 0 {
		effort += steerEffort
	}
	if m.presses()&jump != 0 {
		effort += jumpEffort
		// A wall holds a player who pushes into it, and so forgives a late jump.
		if r.Player.WallJump > 0 && r.held.Axis(world.X) == 0 {
			effort += jumpEffort
		}
	}
	if m.presses()&dash != 0 {
		effort += dashEffort
	}
	return effort
}

func grown(b player.Box, pixels int32) player.Box {
	return player.Box{X: b.X - pixels, Y: b.Y - pixels, W: b.W + 2*pixels, H: b.H + 2*pixels}
}

func (r *Runner) grazes() bool {
	const clearance = 3 // pixels
	b := grown(r.Player.HurtBox(), clearance)
	for _, i := range r.parts.active {
		if r.Entities[i].Box.Overlaps(b) && r.Deadly(i) {
			return true
		}
	}
	for y := b.Y / cell; y <= b.Bottom()/cell; y++ {
		for x := b.X / cell; x <= b.Right()/cell; x++ {
			if spike, ok := world.SpikeBox(r.Level().At(x, y), level.Cell{X: x, Y: y}); ok && spike.Overlaps(b) {
				return true
			}
		}
	}
	return false
}

// Affordable returns how many steps of a search in w's level take as long as so many do in an empty room.
func Affordable(w *world.World, steps int) int {
	// In entities that move. One at rest costs only when the world is cloned.
	const searchCost, restingPerMover = 32, 8
	parts := findMovingParts(w)
	return steps / (searchCost + len(parts.active) + len(parts.plates) + len(parts.switched) + len(w.Entities)/restingPerMover) * searchCost
}
