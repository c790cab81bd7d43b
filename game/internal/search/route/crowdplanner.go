package route

import (
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/explore"
)

// CrowdPlanner finds the earlier selves that a win needs. A [Probe] explores one life, and a [CrowdPlan] searches life after life.
// Each has a method Advance, which does a little and reports whether it is over, so that a game can spread them over its updates.
type CrowdPlanner struct {
	Options // It heeds Cogs, NoDash and Spent.
	Seed    uint64
	// Work is what all its searches have cost, in steps of a world with no earlier selves.
	Work int

	budget int          // the work at which they all stop
	alone  *world.World // at tick 0, with no earlier selves
	lead   *lead
	spares explore.Spares[*faller]
	// exhaustive makes a plan go on until the budget is spent, with unlikely falls and second looks.
	exhaustive bool
	// holdable is the plates that a body has been seen to lie on. No self need time its way over those.
	holdable PlateSet
}

// The work of a step of explore with its cell, of a copy of a world, and of sorting one fall.
const tripStepWork, cloneWork, sortWork = 2, 4, 3

// NewCrowdPlanner returns a planner for a level with a budget of work. toGoal has been measured.
func NewCrowdPlanner(alone *world.World, toGoal *Distances, budget int) *CrowdPlanner {
	return &CrowdPlanner{alone: alone, lead: &lead{toGoal: toGoal}, budget: budget, spares: explore.Spares[*faller]{Copy: (*faller).become}}
}

func (p *CrowdPlanner) spend(steps, workOfEach int) {
	p.Work += steps * workOfEach
	if p.Spent != nil {
		p.Spent(steps)
	}
}

func (p *CrowdPlanner) isSpent() bool { return p.Work >= p.budget }

// faller is the runner of a probe.
type faller struct {
	Runner
	// before is the input from tick 0 to where it was added to the search, whose ways begin there.
	before []input.Frame
}

func (f *faller) Clone() *faller {
	c := new(faller)
	c.become(f)
	return c
}

func (f *faller) become(from *faller) {
	f.Become(&from.Runner)
	f.before = from.before
}

func (f *faller) Ending() replay.Ending { return f.kindOfEnding() }

// Rehearsal plays a life's input a piece at a time, so that a long life holds up no update.
type Rehearsal struct {
	*faller
	planner *CrowdPlanner
	frames  []input.Frame
}

// Rehearse returns a life at tick 0. It is nil if an earlier life is too long to keep, or their head start is fatal.
func (p *CrowdPlanner) Rehearse(earlier world.Earlier, frames []input.Frame) *Rehearsal {
	p.Work += world.HeadStartWork(len(earlier))
	start, err := p.alone.With(earlier)
	if err != nil {
		return nil
	}
	r := &Rehearsal{&faller{Runner: *NewRunner(start, input.Frame{})}, p, frames}
	r.countsCogs = p.Cogs
	return r
}

// Advance plays the next piece, and reports whether the life or its input is over.
func (r *Rehearsal) Advance() (done bool) {
	piece := r.nextPiece()
	r.planner.spend(len(piece), r.TickWork())
	for i := 0; i < len(piece) && r.Fate == world.Alive; i++ {
		r.Step(piece[i])
	}
	r.before = r.frames[:r.Tick]
	return r.Fate != world.Alive || len(r.before) == len(r.frames)
}

func (r *Rehearsal) nextPiece() []input.Frame {
	const ticks = 64
	return r.frames[r.Tick:min(int(r.Tick)+ticks, len(r.frames))]
}

// Fall describes a rehearsal that is over.
func (r *Rehearsal) Fall() Fall { return r.fallOf(r.before) }
