package route

import (
	"fmt"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// This file searches over crowds, best first. Each crowd gets a probe, and each useful fall that the probe finds makes a larger crowd.

const (
	briefProbes = 8 // the most in a plan that is not exhaustive
	mostLooks   = 4 // at one crowd, in one that is
	// A crowd's penalty is its parent's, and one more for each likelier fall. These add to it.
	platePenalty, noGainPenalty, secondLookPenalty = 1, 6, 5
)

// CrowdPlan looks for the falls that take a crowd to a win.
type CrowdPlan struct {
	Root *Probe // of the life after the given crowd; nil if the level cannot keep that
	Won  bool
	// First is the first new fall that the win needs. Failing a win, it is the first with which the next life got further.
	First *Fall

	planner *CrowdPlanner
	open    queue[*branch]
	queued  map[string]bool
	current *branch
	probe   *Probe // of current
	probes  int
	best    *Probe // which has won, or else got nearest
	isShaky bool   // A probe may have failed by chance.
	// needed says, for each self of the win that has been tested, whether the win fails without it.
	needed []bool
	test   *Rehearsal
}

// branch is a crowd that a plan may try.
type branch struct {
	crowd          Crowd
	seed           []input.Frame // a life that shows the way, as far as it gets
	parent         *Probe        // of the life before; nil for a crowd that was given
	penalty, looks int
}

// Plan returns a plan for the life after a crowd. seed is a life that shows the way, as far as it gets.
func (p *CrowdPlanner) Plan(crowd Crowd, seed []input.Frame) *CrowdPlan {
	plan := &CrowdPlan{planner: p, queued: map[string]bool{}}
	plan.begin(&branch{crowd: crowd, seed: seed})
	plan.Root, plan.best = plan.probe, plan.probe
	return plan
}

// Advance does a little, and reports whether the plan is over.
func (p *CrowdPlan) Advance() (done bool) {
	switch {
	case p.Won:
		return true
	case p.probe == nil:
		if len(p.open) == 0 || p.planner.isSpent() || p.probes >= briefProbes && !p.planner.exhaustive {
			return true
		}
		next, _ := p.open.pop()
		p.begin(next)
	case !p.probe.Advance():
	case p.probe.Reached:
		p.best = p.probe
		p.testSelves()
	default:
		p.branchOut(p.current, p.probe)
		p.probe = nil
	}
	return false
}

// NeedsLastSelf reports whether the plan has won, and could not have without the last self that it was given.
func (p *CrowdPlan) NeedsLastSelf() bool { return p.Won && p.needed[len(p.Root.Crowd)-1] }

// IsConclusive reports whether a plan that has failed is unlikely to have done so by chance. It has tried every likely
// fall, and none needed timing against a self: that leaves a search too many moments to fall at.
func (p *CrowdPlan) IsConclusive() bool { return len(p.open) == 0 && !p.isShaky }

func (p *CrowdPlan) begin(b *branch) {
	life := p.planner.Rehearse(b.crowd.Earlier(), b.seed)
	if life == nil {
		return
	}
	if b.looks > 0 {
		p.planner.Seed++
	}
	p.current, p.probe, p.probes = b, newProbe(b.crowd, life), p.probes+1
	for range b.looks {
		p.probe.Persist()
	}
}

// branchOut queues what follows from a probe that has not won.
func (p *CrowdPlan) branchOut(b *branch, probe *Probe) {
	p.isShaky = p.isShaky || !probe.IsThorough() || probe.isTimed()
	if probe.nearest < p.best.nearest {
		p.best = probe
	}
	if b.looks == 0 && b.parent != nil {
		_, before := b.parent.Crowd.plates()
		switch _, worked := b.crowd.plates(); {
		case probe.GainsOn(b.parent):
			b.penalty /= 2
			if p.First == nil {
				p.First = &b.crowd[len(p.Root.Crowd)]
			}
		case worked != before || b.crowd[len(b.crowd)-1].Held != 0: // A gate may need several plates.
			b.penalty += platePenalty
		default:
			b.penalty += noGainPenalty
		}
	}
	var falls []Fall
	if p.planner.exhaustive {
		falls = append(probe.likelyFalls(), probe.otherFalls()...)
	} else if b.penalty < noGainPenalty {
		falls = probe.likelyFalls()
	}
	p.planner.Work += sortWork * len(probe.falls)
	penalty := b.penalty
	for _, f := range falls {
		if p.add(&branch{crowd: b.crowd.With(f), seed: f.Frames, parent: probe, penalty: penalty}) {
			penalty++
		}
	}
	b.looks++
	if p.planner.exhaustive && b.looks < mostLooks {
		p.push(b, b.penalty+secondLookPenalty*b.looks*b.looks)
	}
	if probe != p.Root { // The caller may go on with the root. Of another, only the places are still needed.
		probe.search.Close()
		probe.search, probe.falls, probe.fallAt = nil, nil, nil
	}
}

// add queues a crowd, unless one with like falls in any order has been queued.
func (p *CrowdPlan) add(b *branch) (isNew bool) {
	var keys []string
	for _, f := range b.crowd {
		seconds := min(f.Trodden.count(), 1) * len(f.Frames) / world.TicksPerSecond // It matters when a plate is trodden.
		keys = append(keys, fmt.Sprint(f.key(), seconds))
	}
	slices.Sort(keys)
	key := fmt.Sprint(keys)
	if p.queued[key] {
		return false
	}
	p.queued[key] = true
	p.push(b, b.penalty)
	return true
}

// push gives the larger of two crowds the first turn, since it builds on a gain.
func (p *CrowdPlan) push(b *branch, penalty int) {
	p.open.push(b, penalty*(level.MaxSelves+1)-len(b.crowd))
}

// testSelves plays a little more of the win without one of its selves, since a plan may keep a fall that it never uses.
func (p *CrowdPlan) testSelves() {
	crowd, given := p.best.Crowd, len(p.Root.Crowd)
	switch {
	case len(p.needed) == len(crowd):
		p.Won, p.First = true, nil
		if n := slices.Index(p.needed[given:], true); n >= 0 {
			p.First = &crowd[given+n]
		}
	case p.test == nil:
		earlier := crowd.Earlier()
		earlier[len(p.needed)] = nil // It is absent, and the others keep their head starts.
		p.test = p.planner.Rehearse(earlier, p.best.way)
		if p.test == nil {
			p.needed = append(p.needed, true)
		}
	case p.test.Advance():
		p.needed, p.test = append(p.needed, p.test.Fate != world.Won), nil
	}
}
