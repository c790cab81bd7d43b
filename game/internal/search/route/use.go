package route

import (
	"cmp"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/player"
)

// Use is what an earlier self does for the lives after it.
type Use string

// The uses.
const (
	NoUse       Use = ""
	HoldsPlate  Use = "holds a plate"
	HoldsGate   Use = "holds a gate"
	TreadsPlate Use = "treads on a plate"
	StopsShots  Use = "stops shots"
	Ledge       Use = "ledge"
	Step        Use = "step"
)

// UseOf returns what a fall could add to the life that p has explored. Only a search can tell whether that helps.
func (p *Probe) UseOf(f *Fall) Use {
	held, worked := p.Crowd.plates()
	at, treads := f.Cell(), !(worked | p.planner.holdable).Covers(f.Trodden)
	isBeside := func(other Fall) bool { return other.Lies() && f.PixelsFrom(&other) < f.Body.W }
	isNewFooting := f.Lies() && !p.hasStoodNear(at) && !slices.ContainsFunc(p.Crowd, isBeside) && (!treads || p.isBeyond(f))
	switch {
	case !held.Covers(f.Held):
		return HoldsPlate
	case p.gateHeldBy(f) != nil:
		return HoldsGate
	case p.turretStoppedBy(f) != nil:
		return StopsShots
	case isNewFooting && f.hooked:
		return Ledge
	case isNewFooting && p.origin.Level().At(at.X, at.Y) == level.SpikeUp:
		return Step
	case treads:
		return TreadsPlate
	default:
		return NoUse
	}
}

// IsIdle reports whether a fall surely adds nothing. One that treads on the same plates as another self may do so at a better time.
func (p *Probe) IsIdle(f *Fall) bool {
	return p.IsThorough() && p.UseOf(f) == NoUse && p.planner.holdable.Covers(f.Trodden)
}

// IsWorked reports whether one of the selves treads or lies on a plate, by its entity's index.
func (p *Probe) IsWorked(plate int) bool {
	_, worked := p.Crowd.plates()
	return worked.Covers(plateBit(slices.Index(p.origin.entities.plates, plate)))
}

// DoesAsWell reports whether a fall does all that another does, with its body within some pixels if the place matters.
func (p *Probe) DoesAsWell(f, other *Fall, within int32) bool {
	switch use := p.UseOf(other); {
	case use == HoldsPlate:
		return f.Held.Covers(other.Held)
	case use == TreadsPlate:
		return f.Trodden.Covers(other.Trodden)
	case p.UseOf(f) != use || p.turretStoppedBy(f) != p.turretStoppedBy(other):
		return false
	default:
		return f.PixelsFrom(other) <= within || use == StopsShots && p.shortfall(f, use) <= p.shortfall(other, use)
	}
}

// LeadsOnFrom reports whether the last self is more than a body in a pit that the life before can jump, which a win may
// step on only because it is there.
func (p *Probe) LeadsOnFrom(before *Probe) bool {
	self := &p.Crowd[len(p.Crowd)-1]
	at, use := self.Cell(), before.UseOf(self)
	isAway := func(c level.Cell) bool { return max(abs(c.X-at.X), abs(c.Y-at.Y)) > 2 }
	return use != Step && use != Ledge || before.isBeyond(self) || p.gainsWhere(before, isAway)
}

// isBeyond reports whether the top of a body is nearer the goal than anywhere that the player has stood.
func (p *Probe) isBeyond(f *Fall) bool {
	at := f.Cell()
	return p.planner.lead.toGoal.Of(level.Cell{X: at.X, Y: at.Y - 1}) < p.nearest
}

func (p *Probe) gateHeldBy(f *Fall) *level.Entity {
	for _, i := range p.origin.entities.switched {
		if gate := p.origin.Spec(i); p.origin.Kind(i).Roles.Has(level.Switched) && !gate.Bridge && f.Lies() && p.planner.alone.Entities[i].Box.Overlaps(f.Body) {
			return gate
		}
	}
	return nil
}

// turretStoppedBy returns the turret whose shots a body would stop well short of where they end now, or nil.
func (p *Probe) turretStoppedBy(f *Fall) *level.Entity {
	const shelter = 3 // cells
	for i, cells := range p.ranges {
		if cells <= shelter {
			continue
		}
		turret := p.origin.Spec(i)
		dx, dy := turret.Facing.Unit()
		middle := player.Box{X: turret.X*cell + cell/2, Y: turret.Y*cell + cell/2, W: 1, H: 1}
		end := middle.Moved(dx*(cells-shelter)*cell, dy*(cells-shelter)*cell)
		line := player.Box{X: min(middle.X, end.X), Y: min(middle.Y, end.Y), W: abs(end.X-middle.X) + 1, H: abs(end.Y-middle.Y) + 1}
		if f.Lies() && line.Overlaps(f.Body) {
			return turret
		}
	}
	return nil
}

// likelyFalls returns the best fall for each use, and for each plate, gate and turret. The likeliest come first.
func (p *Probe) likelyFalls() (best []Fall) {
	type purpose struct {
		held         PlateSet
		gate, turret *level.Entity
	}
	byUse := map[Use][]Fall{}
	for _, f := range p.falls {
		use := p.UseOf(&f)
		byUse[use] = append(byUse[use], f)
	}
	for _, use := range [...]Use{HoldsPlate, HoldsGate, TreadsPlate, StopsShots, Ledge, Step} {
		served := map[purpose]bool{}
		sortBy(byUse[use], func(f *Fall) (int, int) { return p.shortfall(f, use), f.cost })
		if falls := byUse[use]; p.planner.exhaustive && (use == Ledge || use == Step) {
			// The very furthest takes perfect play, and so makes a poor win. It is among the other falls.
			byUse[use] = falls[max(0, slices.IndexFunc(falls, func(f Fall) bool { return f.PixelsFrom(&falls[0]) >= cell })):]
		}
		for _, f := range byUse[use] {
			if purpose := (purpose{f.Held, p.gateHeldBy(&f), p.turretStoppedBy(&f)}); !served[purpose] {
				best, served[purpose] = append(best, f), true
			}
		}
		sortBy(best[len(best)-len(served):], func(f *Fall) (int, int) { return p.bodiesInLineWith(f), p.aim().Of(f.Cell()) })
	}
	return best
}

// sortBy sorts falls by one number and then by another, the lowest first.
func sortBy(falls []Fall, numbers func(*Fall) (int, int)) {
	slices.SortStableFunc(falls, func(a, b Fall) int {
		a1, a2 := numbers(&a)
		b1, b2 := numbers(&b)
		return cmp.Or(cmp.Compare(a1, b1), cmp.Compare(a2, b2))
	})
}

// aim returns the distances to what the life has yet to reach.
func (p *Probe) aim() *Distances {
	if lead := p.planner.lead; lead.toFirstCog != nil && p.cogs == 0 {
		return lead.toFirstCog
	}
	return p.planner.lead.toGoal
}

// shortfall is lower for a fall that does more in its use.
func (p *Probe) shortfall(f *Fall, use Use) int {
	switch at := f.Cell(); use {
	case TreadsPlate:
		_, worked := p.Crowd.plates()
		return -(f.Trodden &^ worked).count()
	case StopsShots:
		turret := p.turretStoppedBy(f)
		return int(abs(at.X-turret.X) + abs(at.Y-turret.Y))
	case HoldsPlate, HoldsGate:
		return 0
	default:
		return p.aim().Of(at)
	}
}

// bodiesInLineWith counts the selves that already lie before the turret which a fall would stop.
func (p *Probe) bodiesInLineWith(f *Fall) (n int) {
	turret := p.turretStoppedBy(f)
	if turret == nil {
		return 0
	}
	dx, _ := turret.Facing.Unit()
	for i := range p.Crowd {
		if at := p.Crowd[i].Cell(); dx != 0 && at.Y == turret.Y || dx == 0 && at.X == turret.X {
			n++
		}
	}
	return n
}

// otherFalls returns falls that may help in no known use. Two sorts take turns: any body, the nearest to the aim first and
// spread apart, and a life for each set of plates, the most first and with a wait on each.
func (p *Probe) otherFalls() (others []Fall) {
	const most = 12 // of each sort
	var bodies, treaders []Fall
	falls, sets := slices.Clone(p.falls), map[PlateSet]bool{0: true}
	sortBy(falls, func(f *Fall) (int, int) { return p.shortfall(f, Step), f.cost })
	for _, pass := range [...]struct{ cellsApart, until int }{{2, 2}, {5, 6}, {1, most}} {
		for _, f := range falls {
			isNear := func(other Fall) bool { return int(f.PixelsFrom(&other)) < pass.cellsApart*cell }
			if f.Lies() && len(bodies) < pass.until && !slices.ContainsFunc(bodies, isNear) {
				bodies = append(bodies, f)
			}
		}
	}
	sortBy(falls, func(f *Fall) (int, int) { return p.shortfall(f, TreadsPlate), f.cost })
	for _, f := range falls {
		if !sets[f.Trodden] && len(treaders) < most {
			sets[f.Trodden], treaders = true, append(treaders, p.lingering(f), f)
		}
	}
	for turn := range most {
		for _, sort := range [...][]Fall{treaders, bodies} {
			if turn < len(sort) {
				others = append(others, sort[turn])
			}
		}
	}
	return others
}

// lingering returns a life with a long wait on each plate that no self works yet, or on all if it treads on no other.
// It returns the life as it was if it would then not die.
func (p *Probe) lingering(f Fall) Fall {
	const wait = 5 * world.TicksPerSecond
	_, skipped := p.Crowd.plates()
	if skipped.Covers(f.Trodden) {
		skipped = 0
	}
	r, frames := p.origin.Clone(), Lives{Frames: f.Frames}.Held(overtime).Frames
	for int(r.Tick) < len(frames) && r.Fate == world.Alive {
		r.Step(frames[r.Tick])
		if !skipped.Covers(r.trodden) {
			skipped, frames = skipped|r.trodden, slices.Insert(frames, int(r.Tick), make([]input.Frame, wait)...)
		}
	}
	if !r.Fate.Dead() {
		return f
	}
	return r.fallOf(frames[:r.Tick])
}
