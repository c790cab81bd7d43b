// Package route finds runs through a level with the search of package explore, and
// measures how exactly their moves must be timed.
package route

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/explore"
)

// The limits of a survey. Its steps are those of an empty room: see [Affordable].
const (
	surveySteps = 30_000_000
	// A survey has settled after a quiet period with no new place. The period grows with the cells found.
	quietSteps, quietStepsPerCell = 100_000, 100
	keptBytes                     = 32 << 20 // the memory for a search's worlds
	surveyTrips                   = 128
)

// Options say which runs to look for.
type Options struct {
	Cogs   bool // a win counts only with every cog
	NoDash bool
	Costs  *Costs // nil for the usual costs
	AnyWin bool   // Stop at the first win. Such a survey cannot guide a plan.
	// Spent, if set, is told of the steps simulated, a few thousand at a time.
	Spent func(steps int)
}

// Survey is what a search of a whole level has found.
type Survey struct {
	Win      []input.Frame // the cheapest, or nil
	StepsWon int           // simulated by the time of the first win
	Steps    int
	// Settled is whether the survey stopped finding new places. If not, it ran out of budget.
	Settled bool
	// Arrivals has each place that was reached, in the order of finding.
	Arrivals []Arrival

	options     Options
	start       *world.World
	longestWait int
	winCost     int
	quiet       int // the quiet periods since the last new place
	arrivalAt   map[level.Cell]int
	hops        hopGraph
}

// Arrival is the cheapest way to a cell that the player stands in, or is thrown from.
type Arrival struct {
	Cell level.Cell
	Way  *explore.Way
	cost int
}

// NewSurvey searches from start until it has a win and finds nothing new, or has spent its budget.
func NewSurvey(start *world.World, o Options) *Survey {
	s := &Survey{options: o, start: start.Clone(), arrivalAt: map[level.Cell]int{}, hops: hopGraph{}, longestWait: LongestWait(start)}
	root := &scout{Runner: *NewRunner(start, input.Frame{}), recordsHops: !o.AnyWin}
	root.at, root.countsCogs, root.costs = root.spot(), o.Cogs, cmp.Or(o.Costs, root.costs)
	moves := RandomInput{MinHold: 3, MaxWait: s.longestWait, NoDash: o.NoDash}
	search := explore.New(explore.Options[*scout, scoutCell]{
		Cell:   (*scout).cell,
		Cost:   (*scout).cost,
		Move:   func(s *scout, random *rand.Rand) input.Line { return moves.Next(&s.Runner, random) },
		Rank:   (*scout).rank,
		Trips:  min(surveyTrips, WorldsKept(start)/64), // Each trip clones about a dozen worlds.
		Worlds: WorldsKept(start),
	})
	search.Add(root)
	budget, cells, lastNewPlace := Affordable(start, surveySteps), 0, 0
	for !s.isOver(budget) && !search.Exhausted() {
		for _, find := range Round(search, o.Spent) {
			if s.record(find, search.Steps()) {
				lastNewPlace = search.Steps()
			}
			if find.First {
				cells++
			}
		}
		s.Steps = search.Steps()
		s.quiet = (s.Steps - lastNewPlace) / (quietSteps + quietStepsPerCell*cells)
	}
	s.Settled = search.Exhausted() || s.quiet > 0
	return s
}

// isOver gives a survey much longer while it has no win, since one hard move may be all that is missing.
func (s *Survey) isOver(budget int) bool {
	const quietWithNoWin = 8
	return s.Steps >= budget || s.quiet >= quietWithNoWin || s.Win != nil && (s.quiet > 0 || s.options.AnyWin)
}

// record files a find, and reports whether it is a new place or the first win.
func (s *Survey) record(find explore.Find[*scout, scoutCell], steps int) (isNew bool) {
	w := find.World
	switch {
	case s.isWin(&w.World):
		s.hops.add(w.from, goalSpot, w.hop)
		isNew = s.Win == nil
		if isNew {
			s.StepsWon = steps
		}
		if isNew || w.Cost < s.winCost {
			s.Win, s.winCost = find.Way.Frames(), w.Cost
		}
	case w.Fate != world.Alive:
	case w.hop > 0:
		s.hops.add(w.from, w.at, w.hop)
	case w.Player.Grounded || w.Boost() != nil && w.Boost().Roles.Has(level.Throws):
		arrival := Arrival{Place(&w.Player), find.Way, w.Cost}
		i, known := s.arrivalAt[arrival.Cell]
		if !known {
			s.arrivalAt[arrival.Cell], s.Arrivals = len(s.Arrivals), append(s.Arrivals, arrival)
		} else if arrival.cost < s.Arrivals[i].cost {
			s.Arrivals[i] = arrival
		}
		isNew = !known || find.First && find.Cell.cogs > 0 && find.Cell.Moment == 0
	}
	return isNew
}

// isWin reports whether w has been won with all that the options ask for.
func (s *Survey) isWin(w *world.World) bool {
	if w.Fate != world.Won {
		return false
	}
	taken, all := w.Cogs()
	return !s.options.Cogs || taken == all
}

// Round makes one round of a search's trips, and tells spent, if it is set, of the steps.
func Round[W replay.World[W], C comparable](search *explore.Search[W, C], spent func(int)) []explore.Find[W, C] {
	before := search.Steps()
	finds := slices.Collect(search.Run(1))
	if spent != nil {
		spent(search.Steps() - before)
	}
	return finds
}

// WorldsKept returns how many worlds of a level a search has the memory for.
func WorldsKept(w *world.World) int {
	const worldBytes, entityBytes, figureBytes = 800, 44, 4
	return keptBytes / (worldBytes + entityBytes*len(w.Entities) + figureBytes*int(w.PastTicks()))
}

// LongestWait returns the most ticks that a player could have to wait for a thing to come round.
func LongestWait(w *world.World) (ticks int) {
	for i := range w.Entities {
		spec := w.Spec(i)
		ticks = max(ticks, int(spec.Respawn+spec.MaxWait+spec.Warning+spec.Delay), w.RoundTicks(i))
	}
	const tenMinutes = 10 * 60 * world.TicksPerSecond // which is the longest respawn
	return min(ticks, tenMinutes)
}
