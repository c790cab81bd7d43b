package coach

import (
	"math/rand/v2"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/replay/explore"
)

// Budgets of an outlook's trips, in the work of an empty room.
const (
	outlookWork = 600_000
	// patience is how long it goes on after it last found anything new. It takes longer to try a move at every moment.
	patience, timedPatience = 80_000, 240_000
)

// outlook explores all that one life can do among some earlier selves: whether it wins, where it can stand, and how it can die.
type outlook struct {
	*planner
	crowd crowd
	start *world.World
	// enough, if set, says which deaths end the search as a win does.
	enough func(*fall) bool

	search *explore.Search[*scout, scoutCell]
	// Known attempts are filed before any trip is made. seeder has played the first of them so far, from origin.
	seeds          [][]input.Frame
	origin, seeder *scout
	tickWork       int // of the trip that was made last
	// The work of the trips: so far, and when they last found anything new.
	spent, lastNews int
	budget, wait    int // for all the trips, and for those after the last news

	reached    bool
	win        []input.Frame // if that is what was reached
	nearest    int           // the least distance to the goal at which the player has stood
	stood      map[level.Cell]bool
	places     []level.Cell // the keys of stood, in order
	ranges     []int32      // by entity, how many cells a turret's shots still fly once the selves lie
	falls      []fall
	known      map[fallKey]int // indexes of falls
	lain       map[level.Cell]bool
	firstThere map[level.Cell]int32 // the earliest tick at each place, if that matters
	trodden    plateSet             // in any of the falls
}

type scoutCell struct {
	route.Situation
	trodden plateSet
}

// fallKey tells apart the falls that may differ in their use.
type fallKey struct {
	cell          level.Cell
	trodden, held plateSet
}

// newOutlook returns a search from a scout, to which the caller may add seeds that begin with the scout's lead.
func (p *planner) newOutlook(c crowd, start *world.World, from *scout) *outlook {
	o := &outlook{
		planner: p, crowd: c, start: start, origin: from, nearest: route.Unreachable,
		budget: route.Affordable(p.alone, outlookWork), wait: route.Affordable(p.alone, patience),
		stood: map[level.Cell]bool{}, ranges: make([]int32, len(start.Entities)), known: map[fallKey]int{}, lain: map[level.Cell]bool{}, firstThere: map[level.Cell]int32{},
	}
	moves := route.RandomInput{MinHold: 5, NoDash: p.noDash}
	isTimed := p.isTimed(c)
	if isTimed {
		moves.MaxWait, o.wait = 2*world.TicksPerSecond, route.Affordable(p.alone, timedPatience)
	}
	home := p.toGoal.Of(route.Place(&start.Player))
	o.search = explore.New(explore.Options[*scout, scoutCell]{
		Cell: func(s *scout) scoutCell {
			if len(c) == int(start.Level().Selves) { // No later attempt will meet this one.
				return scoutCell{Situation: s.Situation()}
			}
			return scoutCell{s.Situation(), s.trodden &^ p.holdable}
		},
		Cost: func(s *scout) int { return s.Cost },
		Move: func(s *scout, random *rand.Rand) input.Line {
			o.tickWork = s.TickWork()
			return moves.Next(&s.Runner, random)
		},
		Rank:      func(s *scout) int { return o.rank(s, home, isTimed) },
		Seed:      p.seed,
		Worlds:    route.WorldsKept(start) / 4,
		KeepPicks: true,
		Spares:    &p.spares,
	})
	return o
}

// isTimed reports whether one of the selves matters by when it passes a plate.
func (p *planner) isTimed(c crowd) bool {
	_, trodden := c.plates()
	return trodden&^p.holdable != 0
}

// rank leads the search gently towards the goal, since the way on may lead away from it. Unless a self works a
// plate on its way, there is no need to try each move at each moment of its run.
func (o *outlook) rank(s *scout, home int, isTimed bool) int {
	const stages, inAir, offTime = 8, 2, 12 // picks
	const lateTicks = 10                    // for each pick
	rank := min(stages, stages*(o.toGoal.Of(route.Place(&s.Player))%route.WalledOff)/(home%route.WalledOff+1))
	if !s.Player.Grounded {
		rank += inAir
	}
	switch {
	case isTimed: // A player who is early can still wait.
		at := route.Place(&s.Player)
		if first, isKnown := o.firstThere[at]; !isKnown || s.Tick < first {
			o.firstThere[at] = s.Tick
		}
		rank += min(int(s.Tick-o.firstThere[at])/lateTicks, offTime)
	case !s.Settled():
		rank += offTime
	}
	return rank
}

// follow seeds the search with an attempt: as it was played, and after a wait for the selves to lie still.
func (o *outlook) follow(frames []input.Frame) {
	o.seeds = append(o.seeds, frames)
	if wait := settlingWait(o.start); wait > 0 {
		moved := max(0, slices.IndexFunc(frames, func(f input.Frame) bool { return f != input.Frame{} }))
		o.seeds = append(o.seeds, slices.Concat(make([]input.Frame, wait), frames[moved:]))
	}
}

// advance files a piece of a seed or makes one trip, and reports whether the search is over.
func (o *outlook) advance() (done bool) {
	switch before := o.search.Steps(); {
	case o.isOver():
		return true
	case len(o.seeds) > 0:
		o.fileSeed()
	default:
		for find := range o.search.Run(1) {
			o.note(find)
		}
		work := tripStepWork * o.tickWork * (o.search.Steps() - before)
		o.spent, o.work = o.spent+work, o.work+work
	}
	return false
}

func (o *outlook) fileSeed() {
	if o.seeder == nil {
		o.seeder = o.origin.Clone()
	}
	seed := o.seeds[0]
	o.search.Add(o.seeder, o.seeder.nextOf(seed)...)
	for find := range o.search.Run(0) {
		o.note(find)
	}
	o.work += cloneWork + (1+tripStepWork)*o.seeder.playOn(seed)
	if o.seeder.hasPlayed(seed) {
		o.seeds, o.seeder = o.seeds[1:], nil
	}
}

func (o *outlook) isOver() bool {
	return o.reached || len(o.seeds) == 0 && (o.spent >= o.budget || o.spent-o.lastNews >= o.wait || o.search.Exhausted())
}

// isThorough reports whether a search that is over has seen enough of the level, so that what it lacks may well be impossible.
func (o *outlook) isThorough() bool {
	const twoScreens = 2000 // cells, which the budget covers
	columns, rows := o.start.Level().Size()
	return o.spent < o.budget || columns*rows <= twoScreens
}

// persist gives the search more time.
func (o *outlook) persist() {
	const times = 3
	o.budget, o.wait = o.budget+times*o.wait, times*o.wait
}

func (o *outlook) note(find explore.Find[*scout, scoutCell]) {
	s := find.World
	switch at := route.Place(&s.Player); {
	case s.Fate == world.Won:
		o.reached, o.win = true, slices.Concat(s.lead, find.Way.Frames())
	case s.Fate.Dead():
		o.noteFall(s, find.Way)
	case s.Player.Grounded && !o.stood[at]:
		o.stood[at], o.places, o.lastNews = true, append(o.places, at), o.spent
		o.nearest = min(o.nearest, o.toGoal.Of(at))
	}
	if !s.Settled() {
		return
	}
	for i := range s.Entities {
		if b := s.Entities[i].Box; s.Deadly(i) && s.Spec(i).Kind == level.Turret {
			o.ranges[i] = max(o.ranges[i], abs(b.X/level.CellSize-s.Spec(i).X), abs(b.Y/level.CellSize-s.Spec(i).Y))
		}
	}
}

// noteFall keeps the cheapest of the falls that are alike, which is the most like a person's.
func (o *outlook) noteFall(s *scout, way *explore.Way) {
	f := fallOf(&s.World)
	f.trodden, f.cost = s.trodden, s.Cost
	o.reached = o.reached || o.enough != nil && o.enough(&f)
	o.holdable |= f.held
	if s.Tick > world.MaxEarlierTicks || len(o.crowd) == int(s.Level().Selves) {
		return
	}
	if !o.lain[f.cell()] || f.trodden&^o.trodden != 0 {
		o.lain[f.cell()], o.trodden, o.lastNews = true, o.trodden|f.trodden, o.spent
	}
	f.frames = slices.Concat(s.lead, way.Frames())
	key := fallKey{f.cell(), f.trodden, f.held}
	i, isKnown := o.known[key]
	switch {
	case !isKnown:
		o.known[key], o.falls = len(o.falls), append(o.falls, f)
	case f.cost < o.falls[i].cost:
		o.falls[i] = f
	}
}

// hasStoodAt reports whether the player has stood in a cell or next to it.
func (o *outlook) hasStoodAt(c level.Cell) bool {
	for y := c.Y - 1; y <= c.Y+1; y++ {
		for x := c.X - 1; x <= c.X+1; x++ {
			if o.stood[level.Cell{X: x, Y: y}] {
				return true
			}
		}
	}
	return false
}

// gainsOn reports whether this life gets somewhere that another does not.
func (o *outlook) gainsOn(other *outlook) bool {
	return o.reached || slices.ContainsFunc(o.places, func(c level.Cell) bool { return !other.hasStoodAt(c) })
}

// settlingWait returns ticks after which every earlier self lies still.
func settlingWait(w *world.World) int {
	if w.Settled() {
		return 0
	}
	return route.LongestWait(w)
}
