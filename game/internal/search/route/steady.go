package route

import (
	"math"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// This file chains legs into a steady run, best first. legs.go finds those from one footing.

const (
	passSteps = 7_000_000 // in an empty room
	// openingPause is how many ticks a steady run stands still at the start, as a person would.
	openingPause = 20
	// comfort is the window, in ticks, past which a wider one is no better.
	comfort = 12
	// triesPerSpot is from how many runs a pass goes on, at one spot and moment.
	triesPerSpot = 2
	// Each further look for legs from one footing takes longer, and so waits for more regret.
	mostLooks, lookRegret = 4, 500
)

// Steady returns a win as a careful player would make it: with few moves and wide windows,
// and each move in the middle of its window. Which one a pass finds is a matter of luck,
// so it takes the best of several. It returns nil if none finds one.
func (s *Survey) Steady(passes int) []input.Frame {
	var best *partial
	for n := 0; n < passes && s.Win != nil; n++ {
		p := s.newPass(uint64(n), 30)
		if best == nil {
			p.haste = 60 << n
		} else {
			p.toBeat = min(best.tightest, comfort-1)
		}
		if run := p.search(); run != nil && (best == nil || run.isSteadierThan(best)) {
			best = run
		}
	}
	return best.allFrames()
}

// partial is a run as far as a footing.
type partial struct {
	before *partial
	frames []input.Frame // of its last leg
	// regret adds up, leg by leg, the effort beyond the best leg on offer, and the price of tight
	// windows. Unlike the effort itself, it lets runs of any length be compared.
	regret int

	// These are set once the last leg has been polished.
	end      *Runner
	onward   approach
	tightest int // window, in the whole run

	looks int // for the next leg, so far
	par   int // the best outlook among those that were found
}

func (r *partial) allFrames() []input.Frame {
	if r == nil {
		return nil
	}
	return append(r.before.allFrames(), r.frames...)
}

func (r *partial) isSteadierThan(other *partial) bool {
	return r.tightest > other.tightest || r.tightest == other.tightest && r.end.Effort < other.end.Effort
}

// pass is one search for a steady run.
type pass struct {
	*Survey
	seed   uint64
	haste  int // the regret that it accepts for 100 less effort to the goal
	toBeat int // the tightest window of an earlier pass
	least  int // in a hurry, the narrowest window allowed. Any wider is then no better.

	leg       leg
	remaining map[spot]int
	open      queue[*partial]
	tries     map[scoutCell]int
	steps     int
}

func (s *Survey) newPass(seed uint64, haste int) *pass {
	return &pass{Survey: s, seed: seed, haste: haste, leg: leg{floors: findFloors(s.start.Level())}, remaining: s.ways.remaining(), tries: map[scoutCell]int{}}
}

func (p *pass) search() *partial {
	root := p.opening()
	p.open.push(root, 0)
	for budget := Affordable(p.start, passSteps); len(p.open.items) > 0 && p.steps < budget; {
		switch run, _ := p.open.pop(); {
		case run.end == nil:
			p.polish(run)
		case run.end.Fate == world.Won:
			return run
		default:
			p.extend(run)
		}
	}
	return nil
}

func (p *pass) opening() *partial {
	idle := make([]input.Frame, openingPause)
	if paused := Play(p.start, idle); p.least > 0 || paused.Fate != world.Alive || !paused.OnSafeFooting(new(world.World)) {
		idle = nil
	}
	end := NewRunner(Play(p.start, idle), input.Frame{})
	end.countsCogs, end.hurry, end.wary = p.options.Cogs, p.options.Hurry, p.least == 0
	return &partial{frames: idle, end: end, onward: approach{world: p.start, frames: idle}, tightest: comfort}
}

// extend queues the legs that go on from a run, and the run itself for a longer look.
func (p *pass) extend(run *partial) {
	if run.looks == 0 {
		now := run.end.Situation()
		place := scoutCell{Situation: Situation{Moment: now.Moment, Stage: now.Stage}, from: p.spotOf(run.end)}
		if p.tries[place] == triesPerSpot {
			return
		}
		p.tries[place]++
		run.par = math.MaxInt
	}
	legs := p.legsFrom(run)
	for _, l := range legs {
		run.par = min(run.par, p.outlook(l.end))
	}
	for _, l := range legs {
		p.offer(&partial{before: run, frames: l.way.Frames(), regret: run.regret + p.outlook(l.end) - run.par}, l.end, 0)
	}
	run.looks++
	if run.looks < mostLooks {
		p.offer(run, run.end, run.looks*run.looks*lookRegret)
	}
}

// polish centres the moves of a run's last leg, and queues it again with the price of its
// tightest window. That is slow, so it is left until the leg seems the best there is.
func (p *pass) polish(run *partial) {
	l, before := &p.leg, run.before
	l.steps = 0
	defer func() { p.spend(l.steps) }()
	if !l.play(before.onward, run.frames) {
		return
	}
	price, fit := p.refine(run)
	if !fit {
		return
	}
	run.frames, run.onward, run.end = l.own(), l.onward(), before.end.Clone()
	for _, f := range run.frames {
		run.end.Step(f)
	}
	run.regret = before.regret + max(0, p.outlook(run.end)-before.par) + price
	p.offer(run, run.end, 0)
}

// refine works on the leg that has been played for a run. In a hurry it leaves alone one whose windows are wide enough.
func (p *pass) refine(run *partial) (price int, fit bool) {
	l := &p.leg
	if p.least > 0 {
		return 0, l.tightest(p.least) == p.least || l.polish(p.least+2) && l.tightest(p.least) == p.least
	}
	if l.idleHop() {
		return 0, false
	}
	l.polish(comfort + 4)
	window := l.tightest(comfort)
	run.tightest = min(run.before.tightest, window)
	return p.priceOf(window), true
}

// priceOf returns the regret for a leg's tightest window.
func (p *pass) priceOf(window int) int {
	price := (comfort-window)*70 + max(0, 8-window)*350 + max(0, 4-window)*1000
	if window <= p.toBeat {
		price += 400
	}
	return price
}

// offer queues a run that ends at r, if that leads on.
func (p *pass) offer(run *partial, r *Runner, regret int) {
	if p.leadsOn(r) {
		p.open.push(run, run.regret+regret+p.remaining[p.spotOf(r)]*p.haste/100)
	}
}

// leadsOn reports whether r has won, or stands where the survey found a way to the goal.
func (p *pass) leadsOn(r *Runner) bool {
	at := p.spotOf(r)
	_, known := p.remaining[at]
	return at == goal() || known && r.Fate == world.Alive
}

// outlook guesses the effort of a whole run by way of r. The survey's easiest hops seldom fit together, so it allows for more.
func (p *pass) outlook(r *Runner) int { return r.Effort + p.remaining[p.spotOf(r)]*115/100 }

func (p *pass) spotOf(r *Runner) spot {
	if r.Fate == world.Won && p.counts(&r.World) {
		return goal()
	}
	return r.spot()
}

func (p *pass) spend(steps int) {
	p.steps += steps
	if p.options.Spent != nil {
		p.options.Spent(steps)
	}
}
