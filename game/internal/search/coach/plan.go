package coach

import (
	"cmp"
	"math/bits"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/replay/explore"
)

const (
	// planLives is how many lives one plan may explore.
	planLives = 8
	// plansWork is the work, in an empty room, after which no plan of a search tries another fall.
	plansWork = 8_000_000
)

// planner holds what all the plans of one search share.
type planner struct {
	alone  *world.World // at tick 0, with no earlier selves
	toGoal *route.Distances
	seed   uint64
	spares explore.Spares[*scout]
	work   int
	noDash bool // the outlooks only run and jump
	// holdable is the plates that a body has been seen to lie on. No self need time its way over those.
	holdable plateSet
}

// plan looks for the falls that take a crowd to a win. It explores a life, keeps the most promising fall of
// that, and explores the next. It goes back to another fall if a life gets no further, or the crowd is full.
type plan struct {
	*planner
	root  *outlook // nil if the level cannot keep the crowd
	lives []life   // the root, and one for each fall that is being tried
	left  int      // how many more lives may be explored

	won bool
	// needed says, for each self of the win that has been tested, whether the win fails without it. tester is playing the next test.
	needed []bool
	tester *scout
	// first is the first new fall that the win needs. Failing a win, it is the first with which the next life got further.
	first *fall
}

// life is an outlook, and its falls that have yet to be tried.
type life struct {
	*outlook
	listed  bool
	untried []fall
}

// planFor returns a plan for the attempt after a crowd. lead is an attempt that shows the way, as far as it got.
func (p *planner) planFor(c crowd, lead *fall) *plan {
	plan := &plan{planner: p, left: planLives}
	plan.root = plan.begin(c, lead)
	return plan
}

func (p *plan) begin(c crowd, lead *fall) *outlook {
	p.work += world.HeadStartWork(len(c))
	start, err := p.alone.With(c.earlier())
	if err != nil {
		return nil
	}
	o := p.newOutlook(c, start, newScout(start))
	o.follow(lead.frames)
	p.lives, p.left = append(p.lives, life{outlook: o}), p.left-1
	return o
}

// needsLastSelf reports whether the plan has won, and could not have without the last self that it was given.
func (p *plan) needsLastSelf() bool { return p.won && p.needed[len(p.root.crowd)-1] }

// testSelves plays a little more of the win without one of its selves, since a plan may keep a fall that it never uses.
func (p *plan) testSelves(last *outlook) {
	i := len(p.needed)
	switch {
	case i == len(last.crowd):
		p.won, p.first = true, nil
		if n := slices.Index(p.needed[len(p.root.crowd):], true); n >= 0 {
			p.first = &last.crowd[len(p.root.crowd)+n]
		}
	case p.tester == nil:
		earlier := last.crowd.earlier()
		earlier[i] = nil // It is absent, and the others keep their head starts.
		start, err := p.alone.With(earlier)
		p.work += world.HeadStartWork(len(earlier))
		if err != nil {
			p.needed = append(p.needed, true)
			return
		}
		p.tester = newScout(start)
	case p.tester.hasPlayed(last.win):
		p.needed, p.tester = append(p.needed, p.tester.Fate != world.Won), nil
	default:
		p.work += p.tester.playOn(last.win)
	}
}

// advance does a little, and reports whether the plan is over.
func (p *plan) advance() (done bool) {
	if p.won || len(p.lives) == 0 {
		return true
	}
	depth := len(p.lives) - 1
	l := &p.lives[depth]
	switch {
	case !l.isOver():
		l.advance()
	case l.reached:
		p.testSelves(l.outlook)
	case !l.listed:
		l.listed = true
		if depth == 0 || l.gainsOn(p.lives[depth-1].outlook) || l.crowd[len(l.crowd)-1].held != 0 { // A gate may need several plates.
			p.first, l.untried = cmp.Or(p.first, p.firstFall()), l.promisingFalls()
			p.work += sortWork * len(l.falls)
		}
	case len(l.untried) > 0 && p.left > 0 && p.work < route.Affordable(p.alone, plansWork):
		f := l.untried[0]
		l.untried = l.untried[1:]
		p.begin(l.crowd.with(f), &f)
	default:
		p.lives = p.lives[:depth]
	}
	if depth > 0 && l.isOver() {
		l.search.Close()
	}
	return false
}

func (p *plan) firstFall() *fall {
	if len(p.lives) == 1 {
		return nil
	}
	return &p.lives[1].crowd[len(p.root.crowd)]
}

// promisingFalls returns the best fall for each use, and for each plate and turret. The likeliest uses come first.
func (o *outlook) promisingFalls() (best []fall) {
	if len(o.crowd) == int(o.start.Level().Selves) {
		return nil
	}
	type purpose struct {
		held   plateSet
		turret *level.Entity
	}
	for _, use := range [...]Use{HoldsPlate, HoldsGate, TreadsPlate, StopsShots, Ledge, Step} {
		falls := slices.DeleteFunc(slices.Clone(o.falls), func(f fall) bool { return o.useOf(&f) != use })
		slices.SortStableFunc(falls, func(a, b fall) int {
			return cmp.Or(cmp.Compare(o.shortfall(&a, use), o.shortfall(&b, use)), cmp.Compare(a.cost, b.cost))
		})
		var served []purpose
		for _, f := range falls {
			if p := (purpose{f.held, o.turretStoppedBy(&f)}); !slices.Contains(served, p) {
				best, served = append(best, f), append(served, p)
			}
		}
		slices.SortStableFunc(best[len(best)-len(served):], func(a, b fall) int {
			return cmp.Or(cmp.Compare(o.bodiesInLineWith(&a), o.bodiesInLineWith(&b)), cmp.Compare(o.toGoal.Of(a.cell()), o.toGoal.Of(b.cell())))
		})
	}
	return best
}

// bodiesInLineWith counts the selves that already lie before the turret which a fall would stop.
func (o *outlook) bodiesInLineWith(f *fall) (n int) {
	turret := o.turretStoppedBy(f)
	if turret == nil {
		return 0
	}
	dx, _ := turret.Facing.Unit()
	for i := range o.crowd {
		if at := o.crowd[i].cell(); dx != 0 && at.Y == turret.Y || dx == 0 && at.X == turret.X {
			n++
		}
	}
	return n
}

// shortfall is lower for a fall that does more in its use.
func (o *outlook) shortfall(f *fall, use Use) int {
	switch at := f.cell(); use {
	case TreadsPlate:
		held, trodden := o.crowd.plates()
		return -bits.OnesCount64(uint64(f.trodden &^ (held | trodden)))
	case StopsShots:
		turret := o.turretStoppedBy(f)
		return int(abs(at.X-turret.X) + abs(at.Y-turret.Y))
	case HoldsPlate, HoldsGate:
		return 0
	default:
		return o.toGoal.Of(at)
	}
}
