package route

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/replay/explore"
)

// The limits of a probe, in the work of an empty room.
const (
	probeWork, exhaustiveProbeWork = 600_000, 5_000_000
	// It ends after a quiet period with nothing new. It takes longer to try a move at every moment of a self's run.
	quietWork, timedQuietWork = 80_000, 240_000
	// effortGrowth is how many times as long a second look takes.
	effortGrowth = 3
)

// Probe explores all that one life can do beside a crowd: whether it wins, where it can stand, and how it can die.
type Probe struct {
	Crowd Crowd
	// Enough, if set, says which deaths end the search as a win does.
	Enough  func(*Fall) bool
	Reached bool // a win, or such a death

	planner *CrowdPlanner
	origin  *faller
	search  *explore.Search[*faller, probeCell]
	seeds   []*Rehearsal // known lives, which are filed before any trip is made
	// The work of the trips: for each step of the last, in all, and when they last found anything new.
	stepWork, spent, lastNews int
	budget, quiet             int
	firstThere                map[level.Cell]int32 // the earliest tick at each place, if the probe is timed

	way     []input.Frame        // to what it has reached
	nearest int                  // the least distance to the goal at which the player has stood
	stood   map[level.Cell]int16 // with how many cogs at most
	cogs    int16                // the most anywhere
	ranges  []int32              // by entity, how many cells a turret's shots still fly once the selves lie
	falls   []Fall               // the cheapest of those that are alike, which is the most like a person's
	fallAt  map[fallKey]int
	lain    map[level.Cell]bool
	trodden PlateSet // in any of the falls
}

// probeCell also tells apart the plates that a life has trodden. The count and the highest stand for the set, since a row
// of plates has too many subsets.
type probeCell struct {
	Situation
	plates, highest int
}

// newProbe returns a search from the present tick of a rehearsal, and from all along the rest of its input.
func newProbe(crowd Crowd, from *Rehearsal) *Probe {
	planner := from.planner
	p := &Probe{
		Crowd: crowd, planner: planner, origin: from.Clone(), seeds: []*Rehearsal{from}, nearest: Unreachable,
		budget: Affordable(planner.alone, probeWork), quiet: Affordable(planner.alone, quietWork), ranges: make([]int32, len(from.Entities)),
		stood: map[level.Cell]int16{}, fallAt: map[fallKey]int{}, lain: map[level.Cell]bool{},
	}
	if planner.exhaustive {
		p.budget = Affordable(planner.alone, exhaustiveProbeWork)
	}
	moves := RandomInput{MinHold: 5, NoDash: planner.NoDash}
	if p.isTimed() {
		moves.MaxWait, p.quiet, p.firstThere = 2*world.TicksPerSecond, Affordable(planner.alone, timedQuietWork), map[level.Cell]int32{}
	}
	p.search = explore.New(explore.Options[*faller, probeCell]{
		Cell: p.cellOf,
		Cost: func(f *faller) int { return f.Cost },
		Move: func(f *faller, random *rand.Rand) input.Line {
			p.stepWork = tripStepWork * f.TickWork()
			return moves.Next(&f.Runner, random)
		},
		Rank:      p.rank,
		Seed:      planner.Seed,
		Worlds:    WorldsKept(&from.World) / 4,
		KeepPicks: true,
		Spares:    &planner.spares,
	})
	if !from.Settled() { // Play the same input again, after a wait for the selves to lie still.
		rest := from.frames[from.Tick:]
		later := slices.Concat(from.before, make([]input.Frame, LongestWait(&from.World)), rest[idleTicks(rest):])
		p.seeds = append(p.seeds, &Rehearsal{from.Clone(), planner, later})
	}
	return p
}

// idleTicks returns how long it is until the first move.
func idleTicks(frames []input.Frame) int {
	return max(0, slices.IndexFunc(frames, func(f input.Frame) bool { return f != input.Frame{} }))
}

// From returns a probe of the same life, which goes on from the end of a rehearsal.
func (p *Probe) From(end *Rehearsal) *Probe { return newProbe(p.Crowd, end) }

// HasRoom reports whether the level would keep this life as another self.
func (p *Probe) HasRoom() bool { return len(p.Crowd) < int(p.origin.Level().Selves) }

// isTimed reports whether one of the selves matters by when it passes a plate.
func (p *Probe) isTimed() bool {
	held, worked := p.Crowd.plates()
	return !(held | p.planner.holdable).Covers(worked)
}

func (p *Probe) cellOf(f *faller) probeCell {
	if !p.HasRoom() {
		return probeCell{Situation: f.Situation()}
	}
	plates := f.trodden &^ p.planner.holdable
	return probeCell{f.Situation(), plates.count(), bits.Len64(uint64(plates))}
}

// rank leads the search gently towards the goal, since the way on may lead away from it. Unless the probe is timed,
// there is no need to try each move at each moment of a self's run.
func (p *Probe) rank(f *faller) int {
	const stages, inAir, offTime, perCog = 8, 2, 12, 4 // picks
	const lateTicks = 10                               // for each pick
	lead := p.planner.lead
	rank := min(stages, stages*lead.left(&f.Runner)/(lead.left(&p.origin.Runner)+1)) - perCog*int(f.cogs)
	if !f.Player.Grounded {
		rank += inAir
	}
	switch {
	case p.firstThere != nil: // A player who is early can still wait.
		at := Place(&f.Player)
		if first, isKnown := p.firstThere[at]; !isKnown || f.Tick < first {
			p.firstThere[at] = f.Tick
		}
		rank += min(int(f.Tick-p.firstThere[at])/lateTicks, offTime)
	case !f.Settled():
		rank += offTime
	}
	return rank
}

// Advance files a piece of a seed or makes one trip, and reports whether the search is over.
func (p *Probe) Advance() (done bool) {
	switch before := p.search.Steps(); {
	case p.Reached || p.planner.isSpent():
		return true
	case len(p.seeds) > 0:
		seed := p.seeds[0]
		p.search.Add(seed.faller, seed.nextPiece()...)
		p.run(0)
		p.planner.Work += cloneWork
		p.planner.spend(p.search.Steps()-before, tripStepWork*seed.TickWork())
		if seed.Advance() {
			p.seeds = p.seeds[1:]
		}
	case p.spent >= p.budget || p.spent-p.lastNews >= p.quiet || p.search.Exhausted():
		return true
	default:
		p.run(1)
		p.spent += p.stepWork * (p.search.Steps() - before)
		p.planner.spend(p.search.Steps()-before, p.stepWork)
	}
	return false
}

// Persist gives the search more time.
func (p *Probe) Persist() { p.budget, p.quiet = p.budget+effortGrowth*p.quiet, effortGrowth*p.quiet }

// IsThorough reports whether a search that is over has seen enough of the level, so that what it lacks may well be impossible.
func (p *Probe) IsThorough() bool {
	const twoScreens = 2000 // cells, which the budget covers
	columns, rows := p.origin.Level().Size()
	return !p.planner.isSpent() && (p.spent < p.budget || columns*rows <= twoScreens)
}

func (p *Probe) run(steps int) {
	for find := range p.search.Run(steps) {
		f := find.World
		at := Place(&f.Player)
		switch cogs, hasStood := p.stood[at]; {
		case p.planner.isWin(&f.World):
			p.Reached, p.way = true, slices.Concat(f.before, find.Way.Frames())
		case f.Fate.Dead():
			p.noteFall(f, find.Way)
		case f.Player.Grounded && (!hasStood || f.cogs > cogs):
			p.stood[at], p.lastNews = f.cogs, p.spent
			p.nearest, p.cogs = min(p.nearest, p.planner.lead.toGoal.Of(at)), max(p.cogs, f.cogs)
		}
		if f.Settled() {
			p.noteShots(f)
		}
	}
}

func (p *Probe) noteShots(f *faller) {
	for _, i := range f.entities.active {
		if shot, turret := f.Entities[i].Box, f.Spec(i); turret.Kind == level.Turret && f.Deadly(i) {
			p.ranges[i] = max(p.ranges[i], abs(shot.X/cell-turret.X), abs(shot.Y/cell-turret.Y))
		}
	}
}

func (p *Probe) noteFall(dead *faller, way *explore.Way) {
	f := dead.fallOf(slices.Concat(dead.before, way.Frames()))
	if !p.Reached && p.Enough != nil && p.Enough(&f) {
		p.Reached, p.way = true, f.Frames
	}
	p.planner.holdable |= f.Held
	if dead.Tick > world.MaxEarlierTicks || !p.HasRoom() {
		return
	}
	if !p.lain[f.Cell()] || !p.trodden.Covers(f.Trodden) {
		p.lain[f.Cell()], p.trodden, p.lastNews = true, p.trodden|f.Trodden, p.spent
	}
	if i, isKnown := p.fallAt[f.key()]; !isKnown {
		p.fallAt[f.key()], p.falls = len(p.falls), append(p.falls, f)
	} else if f.cost < p.falls[i].cost {
		p.falls[i] = f
	}
}

// HasStoodIn reports whether the player has stood in a cell.
func (p *Probe) HasStoodIn(c level.Cell) bool {
	_, hasStood := p.stood[c]
	return hasStood
}

func (p *Probe) hasStoodNear(c level.Cell) bool {
	for i := range int32(9) {
		if p.HasStoodIn(level.Cell{X: c.X - 1 + i%3, Y: c.Y - 1 + i/3}) {
			return true
		}
	}
	return false
}

// GainsOn reports whether this life gets somewhere that another does not.
func (p *Probe) GainsOn(other *Probe) bool {
	return p.gainsWhere(other, func(level.Cell) bool { return true })
}

func (p *Probe) gainsWhere(other *Probe, counts func(level.Cell) bool) bool {
	for c, cogs := range p.stood {
		if counts(c) && (cogs > other.cogs || !other.hasStoodNear(c)) {
			return true
		}
	}
	return p.Reached
}
