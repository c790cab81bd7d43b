package coach

import (
	"math/rand/v2"
	"slices"

	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/replay/explore"
)

const (
	// Budgets, in steps of an empty room.
	continuationSteps = 60_000  // for the rest of the way from one foothold
	freeSteps         = 700_000 // when no small change gets on
	earlierSteps      = 80_000  // for each search from before a tight change
	// After its first find, a search takes as long again to look for a cheaper one, within these bounds.
	minExtraSteps, maxExtraSteps = 10_000, 40_000

	maxContinuations = 5
	// longestFix is how many ticks after the death a fix may take to reach its footing.
	longestFix = 7 * world.TicksPerSecond
)

// onward is a search for a firm footing further on.
type onward struct {
	search *explore.Search[*route.Runner, route.Situation]
	budget int
	lead   *candidate // whose foothold it starts from, or nil if it starts from all along the fatal run
	began  int32      // the tick of the world that the present trip leads back to
	found  *candidate
	cost   int // The cost of found.
	// tidied counts the controls that tidy has looked at, frame by frame.
	tidied int
}

func (s *Search) newOnward(lead *candidate, budget int) *onward {
	o, f := &onward{lead: lead}, &s.fatal
	moves := route.RandomInput{MinHold: 5, NoDash: f.noDash || lead != nil && lead.result.foothold == onCourse} // A long fall calls for steering only.
	o.search = explore.New(explore.Options[*route.Runner, route.Situation]{
		Cell: (*route.Runner).Situation,
		Cost: func(r *route.Runner) int { return r.Cost },
		Move: func(r *route.Runner, random *rand.Rand) input.Line {
			o.began = r.Began // Trying needs this. Only one trip runs at a time.
			return moves.Next(r, random)
		},
		Rank: func(r *route.Runner) int {
			if r.Tick > f.death().Tick+longestFix {
				return explore.Never
			}
			return f.distance(&r.World) / (2 * route.CellDistance)
		},
		Seed:   s.Seed,
		Worlds: route.WorldsKept(f.death()) / 4,
	})
	o.budget = route.Affordable(f.death(), budget)
	return o
}

// footholdOf plays c as far as its foothold.
func (s *Search) footholdOf(c *candidate) *route.Runner {
	t := &s.trial
	t.begin(&change{from: c.from})
	for _, f := range c.frames {
		t.step(f)
	}
	return route.NewRunner(&t.world, c.frames[len(c.frames)-1])
}

// continueFrom starts a search from a lead's foothold.
func (s *Search) continueFrom(lead *candidate, from *route.Runner) *onward {
	o := s.newOnward(lead, continuationSteps)
	o.search.Add(from)
	return o
}

// fromAnywhere starts a search from all along the fatal run, up to an index. A later start is cheaper, since it changes less.
func (s *Search) fromAnywhere(latest, budget int) *onward {
	const costPerTick = 12 // a little more than running costs
	o, f := s.newOnward(nil, budget), &s.fatal
	for i := latest; i >= 0; i -= addEvery {
		r := route.NewRunner(f.worlds[i], f.heldBefore(i))
		r.Cost = (len(f.frames) - i) * costPerTick
		o.search.Add(r)
		s.trial.steps += 3 * cloneWork
	}
	return o
}

// advance makes one trip, or tries one find, and reports whether the search is over. After the first success, it looks
// a little longer for a cheaper one.
func (s *Search) advance(o *onward) (done bool) {
	before := o.search.Steps()
	if before >= o.budget || o.search.Exhausted() {
		return true
	}
	defer func() { s.trial.steps += tripStepWork * (o.search.Steps() - before) }()
	for find := range o.search.Run(1) {
		r := find.World
		arrives := s.fatal.isOverWell(&r.World) || r.Fate == world.Alive && s.fatal.footholdAt(&r.World) == onLooseGround && onLastingGround(&r.World)
		if !arrives || o.found != nil && r.Cost >= o.cost {
			continue
		}
		if c := s.confirm(o, r.Began, find.Way.Frames()); c != nil {
			if o.found == nil {
				o.budget = min(o.budget, o.search.Steps()+min(o.search.Steps()+minExtraSteps, maxExtraSteps))
			}
			o.found, o.cost = c, r.Cost
		}
		break
	}
	return false
}

// whole returns a search's frames from the world at a tick, as a change to the fatal run.
func (o *onward) whole(f *fatalRun, began int32, frames []input.Frame) change {
	if o.lead != nil {
		return change{from: o.lead.from, script: slices.Concat(o.lead.frames, frames)}
	}
	return change{from: int(began - f.worlds[0].Tick), script: frames}
}

// asEdit turns a run that a search chose into an edit, which begins where that run leaves the fatal one.
func (f *fatalRun) asEdit(c *candidate) *candidate {
	for len(c.frames) > 1 && c.from < len(f.frames)-1 && c.frames[0] == f.frames[c.from] {
		c.from, c.frames = c.from+1, c.frames[1:]
	}
	c.edit = edit{kind: replace, cost: replaceCost, at: c.from}
	return c
}

// confirm returns the candidate for a find, if the footing that it ends on is firm.
func (s *Search) confirm(o *onward, began int32, frames []input.Frame) *candidate {
	whole := o.whole(&s.fatal, began, append(frames, input.Frame{}))
	got := s.trial.playOnward(edit{kind: replace}, &whole)
	if got.foothold != onFirmFooting {
		return nil
	}
	c := candidate{result: got, from: whole.from}
	if o.lead != nil {
		c = *o.lead
	}
	c.frames = slices.Clone(s.trial.frames)
	return &c
}
