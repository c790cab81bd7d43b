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
	"example.com/oncemore/replay/explore"
)

// The limits of a survey. Its steps are those of an empty room: see [Affordable].
const (
	surveySteps = 30_000_000
	mostCells   = 600_000 // This bounds the memory.
	// A survey has settled after a quiet period with no new place. The period grows with the cells found.
	quietSteps, quietStepsPerCell = 400_000, 30
	// usualPatience is long, since one hard move may be all that a win is missing.
	usualPatience = 8
	// A survey chooses its aim again at intervals. They are longer in a large level, whose distances are slow to measure.
	aimSteps, aimStepsPerTile = 100_000, 6
	thoroughness              = 3 // How many times as long a thorough search goes on.
	surveyTrips               = 64
)

// Options say which runs to look for.
type Options struct {
	Cogs   bool  // a win counts only with every cog
	Avoid  Gates // and only if it uses none of these
	Fall   *Fall // If set, the win is a death that leaves its body in nearly the same place.
	NoDash bool
	Costs  *Costs // nil for the usual costs
	AnyWin bool   // Stop at the first win. Such a survey cannot guide a plan.

	// Thorough takes several times as many steps, to make the win and the hops cheap. It applies to plans too.
	Thorough bool

	// From has runs from the start. The survey goes on from all along each.
	From [][]input.Frame
	// ToGoal, if set, leads the survey in place of the level's own distances.
	ToGoal *Distances
	// Patience, if set, makes the survey give up after so many quiet periods in which it gets no nearer to the goal.
	Patience int

	// Won, if set, is called as soon as there is a win.
	Won func()
	// Spent, if set, is told of the steps simulated, a few thousand at a time.
	Spent func(steps int)
}

// Survey is what a search of a whole level has found.
type Survey struct {
	Win []input.Frame // the cheapest, or nil
	// ToCogs is the way that has taken the most cogs. It may be about to die.
	ToCogs *explore.Way
	ToGoal *Distances
	// Settled is whether the survey stopped finding new places. If not, it ran out of budget or stopped at a win.
	Settled bool
	// Arrivals has each place that was reached, in the order of finding.
	Arrivals []Arrival

	options     Options
	start       *world.World
	floors      grid[floor]
	longestWait int
	winCost     int
	nearest     int // the least distance to the goal so far
	planSteps   int // taken by all the plans that it has guided
	legSpares   *explore.Spares[*legRunner]
	mostCogs    int16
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
	s := &Survey{
		ToGoal: o.ToGoal, nearest: Unreachable, options: o, start: start.Clone(), floors: findFloors(start),
		arrivalAt: map[level.Cell]int{}, hops: hopGraph{}, longestWait: LongestWait(start),
		legSpares: &explore.Spares[*legRunner]{Copy: (*legRunner).become},
	}
	switch {
	case s.ToGoal != nil:
	case o.Fall != nil:
		s.ToGoal = MeasureDistancesTo(start, []level.Cell{o.Fall.Cell()})
	default:
		s.ToGoal = MeasureDistances(start)
	}
	lead := newLead(start, s.ToGoal, o.Cogs)
	search := s.newSearch(lead)

	budget, interval := Affordable(start, surveySteps), aimSteps+aimStepsPerTile*len(s.floors.values)
	var cells, lastNewPlace, quiet, intervals int
	for search.Steps() < budget && cells < mostCells && !search.Exhausted() && !s.isOver(quiet) {
		for find := range Round(search, o.Spent) {
			if s.record(find) {
				lastNewPlace = search.Steps()
			}
			if find.First {
				cells++
			}
		}
		quiet = (search.Steps() - lastNewPlace) / (quietSteps + quietStepsPerCell*cells)
		if search.Steps()/interval > intervals && !s.isOver(quiet) {
			intervals++
			lead.toNew = s.aimAtNew(intervals)
			search.Rerank()
		}
	}
	s.Settled = search.Exhausted() || quiet > 0
	return s
}

func (s *Survey) newSearch(lead *lead) *explore.Search[*scout, scoutCell] {
	o := &s.options
	root := &scout{*NewRunner(s.start, input.Frame{}), scouting{recordsHops: !o.AnyWin}}
	root.at, root.countsCogs, root.avoid, root.costs = root.spot(), o.Cogs, o.Avoid, cmp.Or(o.Costs, root.costs)
	root.fall = o.Fall
	moves := RandomInput{MinHold: 3, MaxWait: s.longestWait, NoDash: o.NoDash}
	search := explore.New(explore.Options[*scout, scoutCell]{
		Cell:      (*scout).cell,
		Cost:      (*scout).cost,
		Move:      func(s *scout, random *rand.Rand) input.Line { return moves.Next(&s.Runner, random) },
		Rank:      lead.rank,
		KeepPicks: !o.Thorough,
		Spares:    &explore.Spares[*scout]{Copy: (*scout).become},
		Trips:     min(surveyTrips, WorldsKept(s.start)/64), // Each trip clones about a dozen worlds.
		Worlds:    WorldsKept(s.start),
	})
	search.Add(root)
	for _, frames := range o.From {
		search.Add(root, frames...)
	}
	return search
}

func (s *Survey) isOver(quiet int) bool {
	if s.Win == nil {
		return quiet >= cmp.Or(s.options.Patience, usualPatience)
	}
	return quiet >= s.effort(1) || s.options.AnyWin
}

// effort scales an amount of work by how thorough the survey is.
func (s *Survey) effort(usual int) int {
	if s.options.Thorough {
		return usual * thoroughness
	}
	return usual
}

// aimAtNew returns the distances to the places that have yet to be reached, or nil to aim at the goal. After
// two intervals with no win, the aims take turns, since the way on may begin by leading away from the goal.
func (s *Survey) aimAtNew(interval int) *Distances {
	if s.Win == nil && interval%2 == 1 {
		return nil
	}
	var unreached []level.Cell
	for y := range s.floors.rows {
		for x := range s.floors.columns {
			if at := (level.Cell{X: x, Y: y}); s.floors.at(x, y) != 0 && !s.hasReached(at) {
				unreached = append(unreached, at)
			}
		}
	}
	return MeasureDistancesTo(s.start, unreached)
}

// NearestFirst returns the arrivals by their distance from the goal.
func (s *Survey) NearestFirst() []Arrival {
	return slices.SortedStableFunc(slices.Values(s.Arrivals), func(a, b Arrival) int { return s.ToGoal.Of(a.Cell) - s.ToGoal.Of(b.Cell) })
}

func (s *Survey) hasReached(c level.Cell) bool {
	_, known := s.arrivalAt[c]
	return known
}

// record files a find, and reports whether it is progress: a new place on a floor, or the first win.
func (s *Survey) record(find explore.Find[*scout, scoutCell]) (isNew bool) {
	w := find.World
	if w.taken > s.mostCogs && !w.isLost() {
		s.ToCogs, s.mostCogs = find.Way, w.taken
	}
	switch {
	case w.isLost():
	case s.options.isWin(&w.World):
		return s.recordWin(w, find.Way)
	case w.Fate == world.Won:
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
		return !known && s.isProgress(arrival.Cell) || find.First && w.cogs > 0 && find.Cell.phase == 0 && s.options.Patience == 0
	}
	return false
}

// isProgress reports whether a new place ends a quiet period.
func (s *Survey) isProgress(place level.Cell) bool {
	if s.options.Patience == 0 { // A ride on a platform counts only while it may be the way to a win.
		return s.Win == nil || s.floors.at(place.X, place.Y) != 0
	}
	before := s.nearest
	s.nearest = min(before, s.ToGoal.Of(place))
	return s.nearest < before
}

func (s *Survey) recordWin(w *scout, way *explore.Way) (isFirst bool) {
	s.hops.add(w.from, goalSpot, w.hop)
	isFirst = s.Win == nil
	if isFirst || w.Cost < s.winCost {
		s.Win, s.winCost = way.Frames(), w.Cost
	}
	if isFirst && s.options.Won != nil {
		s.options.Won()
	}
	return isFirst
}

// isWin reports whether w has been won with all that the options ask for.
func (o *Options) isWin(w *world.World) bool {
	if w.Fate != world.Won {
		return false
	}
	taken, all := w.Cogs()
	return !o.Cogs || taken == all
}
