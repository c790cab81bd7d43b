// Package route finds runs through a level with the search of package explore, and
// measures how exactly their moves must be timed.
package route

import (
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
	// It has settled once it has gone so long, and so much longer for each cell, with no new place.
	quietSteps, quietStepsPerCell = 100_000, 100
	keptBytes                     = 32 << 20 // of worlds
	surveyTrips                   = 128
)

// Options say which runs to look for.
type Options struct {
	Cogs   bool // a win counts only with every cog
	NoDash bool
	// Hurry is how much of the effort of moves is left out, in percent. At 100 only time counts.
	Hurry  int
	AnyWin bool // it stops at the first win, and is then of no use to Steady
	// Spent, if set, is told of the steps simulated, a few thousand at a time.
	Spent func(steps int)
}

// Survey is what a search of a whole level has found.
type Survey struct {
	Win      []input.Frame // the one of least effort, or nil
	StepsWon int           // simulated by the time of the first win
	Steps    int
	// Settled is whether it stopped finding new places. If not, it ran into its budget.
	Settled bool
	// Visits has each place that was reached, in the order of finding.
	Visits []Visit

	options   Options
	start     *world.World
	patience  int
	winEffort int
	quiet     int // how many times over it has gone long enough with no new place
	visitOf   map[level.Cell]int
	ways      waysInto
}

// Visit is the way of least effort to a cell that the player stands in, or is thrown from.
type Visit struct {
	Cell   level.Cell
	Way    *explore.Way
	effort int
}

// NewSurvey searches from start until it has a win and finds nothing new, or has spent its budget.
func NewSurvey(start *world.World, o Options) *Survey {
	s := &Survey{options: o, start: start.Clone(), visitOf: map[level.Cell]int{}, ways: waysInto{}, patience: Patience(start)}
	root := &scout{Runner: *NewRunner(start, input.Frame{}), notesHops: !o.AnyWin}
	root.at, root.countsCogs, root.hurry = root.spot(), o.Cogs, o.Hurry
	hand := Hand{Quickest: 3, Patience: s.patience, NoDash: o.NoDash}
	search := explore.New(explore.Options[*scout, scoutCell]{
		Cell:   (*scout).cell,
		Cost:   (*scout).cost,
		Move:   func(s *scout, random *rand.Rand) input.Line { return hand.Move(&s.Runner, random) },
		Rank:   (*scout).rank,
		Trips:  min(surveyTrips, WorldsKept(start)/64), // Each clones a dozen worlds or so.
		Worlds: WorldsKept(start),
	})
	search.Add(root)
	budget, cells, lastNews := Affordable(start, surveySteps), 0, 0
	for !s.isOver(budget) && !search.Exhausted() {
		for _, find := range Round(search, o.Spent) {
			if s.note(find, search.Steps()) {
				lastNews = search.Steps()
			}
			if find.First {
				cells++
			}
		}
		s.Steps = search.Steps()
		s.quiet = (s.Steps - lastNews) / (quietSteps + quietStepsPerCell*cells)
	}
	s.Settled = search.Exhausted() || s.quiet > 0
	return s
}

// isOver allows a survey with no win much longer, since the way on may be one hard move.
func (s *Survey) isOver(budget int) bool {
	const quietWithNoWin = 8
	return s.Steps >= budget || s.quiet >= quietWithNoWin || s.Win != nil && (s.quiet > 0 || s.options.AnyWin)
}

// note takes in a find, and reports whether it is a new place or the first win.
func (s *Survey) note(find explore.Find[*scout, scoutCell], steps int) (news bool) {
	w := find.World
	switch {
	case w.Fate == world.Won && s.counts(&w.World):
		s.ways.add(w.from, goal(), w.hop)
		news = s.Win == nil
		if news {
			s.StepsWon = steps
		}
		if news || w.Effort < s.winEffort {
			s.Win, s.winEffort = find.Way.Frames(), w.Effort
		}
	case w.Fate != world.Alive:
	case w.hop > 0:
		s.ways.add(w.from, w.at, w.hop)
	case w.Player.Grounded || w.Did(world.Sprung):
		visit := Visit{Place(&w.Player), find.Way, w.Effort}
		i, known := s.visitOf[visit.Cell]
		if !known {
			s.visitOf[visit.Cell], s.Visits = len(s.Visits), append(s.Visits, visit)
		} else if visit.effort < s.Visits[i].effort {
			s.Visits[i] = visit
		}
		news = !known || find.First && find.Cell.cogs > 0 && find.Cell.Moment == 0
	}
	return news
}

// counts reports whether a win has all that was asked for.
func (s *Survey) counts(w *world.World) bool {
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

// Patience returns the most ticks that a player could have to wait for a thing to come round.
func Patience(w *world.World) (ticks int) {
	for i := range w.Entities {
		spec := w.Spec(i)
		ticks = max(ticks, int(spec.Respawn+spec.MaxWait+spec.Warning+spec.Delay), w.RoundTicks(i))
	}
	const tenMinutes = 10 * 60 * world.TicksPerSecond // which is the longest respawn
	return min(ticks, tenMinutes)
}
