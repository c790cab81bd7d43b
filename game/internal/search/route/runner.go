package route

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/player"
	"example.com/oncemore/replay"
)

// TickCost is the cost of a tick in motion. All other costs are relative to it.
const TickCost = 10

// Costs prices what a player does. A search keeps the cheapest run to each cell.
type Costs struct {
	Steer, Jump, Dash int // for each move
	Graze             int // for each tick close to a hazard. Checking is slow, and 0 skips it.
	// Wait prices a tick of standing still, given how long the player has stood and the world's tick.
	Wait func(stood int, tick int32) int
}

// UsualCosts lead to runs that a person might play. A jump or a dash costs more than
// the time that it saves, or a run would hop and dash along flat ground.
func UsualCosts() Costs { return Costs{Steer: 60, Jump: 160, Dash: 600, Wait: usualWaitCost} }

// SwiftCosts favour a quick run: moves are cheaper by a percentage, and waiting costs as much as running.
func SwiftCosts(discount int) *Costs {
	usual := UsualCosts()
	return &Costs{
		Steer: usual.Steer * (100 - discount) / 100, Jump: usual.Jump * (100 - discount) / 100, Dash: usual.Dash * (100 - discount) / 100,
		Wait: func(int, int32) int { return TickCost },
	}
}

// usualWaitCost makes a long wait little worse than a short one, since the level forces it on the player.
func usualWaitCost(stood int, tick int32) int {
	switch {
	case stood < world.TicksPerSecond:
		return 6
	case tick%4 == 0:
		return 1
	default:
		return 0
	}
}

// Runner is a world that adds up the cost of its input.
type Runner struct {
	world.World
	tally
}

// tally is all that a runner has besides its world.
type tally struct {
	Cost  int
	Began int32 // the tick from which the cost counts

	costs      *Costs
	held       input.Frame
	entities   *entityIndex
	stood      int // ticks at rest
	footprint  footprint
	trodden    PlateSet
	fall       *Fall  // see Options.Fall
	worked     uint16 // see hashWorked
	echoes     uint16 // see noteEchoes; 0 in a level with no echo or gate
	avoid      Gates
	strayed    bool // It has used one of those or missed its fall, which loses as a death would.
	countsCogs bool
	taken      int16 // the cogs taken so far
	cogs       int16 // the same if countsCogs is set, and otherwise 0
}

// NewRunner returns a runner with the usual costs and a copy of w. held is the frame that led to w.
func NewRunner(w *world.World, held input.Frame) *Runner {
	r := &Runner{tally: tally{Began: w.Tick, costs: new(UsualCosts()), held: held, entities: indexEntities(w)}}
	r.CopyFrom(w)
	r.worked = r.hashWorked()
	r.echoes = r.worked
	return r
}

// Clone implements replay.World.
func (r *Runner) Clone() *Runner {
	c := new(Runner)
	c.Become(r)
	return c
}

// Become is Clone into a runner that exists. It suits explore.Spares.
func (r *Runner) Become(from *Runner) {
	r.CopyFrom(&from.World)
	r.tally = from.tally
}

// kindOfEnding is Ending without the cause and the place, which are slow to put into words.
func (r *Runner) kindOfEnding() replay.Ending {
	switch {
	case r.isLost():
		return replay.Ending{Kind: replay.Death}
	case r.Fate == world.Won:
		return replay.Ending{Kind: replay.Goal}
	default:
		return replay.Ending{}
	}
}

func (r *Runner) isLost() bool { return r.strayed || r.Fate.Dead() }

// Step implements replay.World.
func (r *Runner) Step(f input.Frame) {
	r.World.Step(f)
	r.strayed = r.strayed || r.avoid != nil && r.avoid.usedBy(&r.World)
	if r.fall != nil && r.Fate != world.Alive {
		r.judgeFall()
	}
	if r.entities.plates != nil || r.entities.switched != nil {
		r.noteEchoes()
	}
	if AtRest(&r.World, f) {
		r.Cost, r.stood = r.Cost+r.costs.Wait(r.stood, r.Tick), r.stood+1
	} else {
		r.Cost, r.stood = r.Cost+TickCost, 0
	}
	if f != r.held {
		r.Cost += r.costOf(MoveBetween(int(r.Tick)-1, r.held, f))
		r.held = f
	}
	for _, e := range r.Events() {
		if e.Kind == world.Collected {
			r.collect()
		}
	}
	const every = 3 // ticks
	if r.costs.Graze > 0 && r.Tick%every == 0 && r.grazes() {
		r.Cost += every * r.costs.Graze
	}
}

// judgeFall turns the death that the runner aims at into its win, and any other ending into a loss.
func (r *Runner) judgeFall() {
	if r.fall.isMatchedBy(&r.World) {
		r.Fate = world.Won
	} else {
		r.strayed = true
	}
}

func (r *Runner) collect() {
	r.taken++
	if r.countsCogs {
		r.cogs = r.taken
	}
}

func (r *Runner) costOf(m Move) (cost int) {
	if m.Controls.Has(Steer) {
		cost += r.costs.Steer
	}
	if m.Presses(Jump) {
		cost += r.costs.Jump
		// A wall holds a player who pushes into it, and so forgives a late jump.
		if r.Player.WallJump > 0 && r.held.Axis(world.X) == 0 {
			cost += r.costs.Jump
		}
	}
	if m.Presses(Dash) {
		cost += r.costs.Dash
	}
	return cost
}

func grown(b player.Box, pixels int32) player.Box {
	return player.Box{X: b.X - pixels, Y: b.Y - pixels, W: b.W + 2*pixels, H: b.H + 2*pixels}
}

func (r *Runner) grazes() bool {
	const clearance = 3 // pixels
	b := grown(r.Player.HurtBox(), clearance)
	for _, i := range r.entities.active {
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
