package route

import (
	"example.com/oncemore/game/internal/world"
)

const (
	// keepEvery trades the memory of worlds against the time to play them again.
	keepEvery = 4
	// reopenCost is how much cheaper a run must be to go through a key again.
	reopenCost cost = 100
	// retryCost holds back a leg for each one that was measured to the same place.
	retryCost cost = 20
	// stepsPerCost holds it back further, by how long those took to measure.
	stepsPerCost = 500
)

// search is a greedy best-first search over held inputs. Each time that a run
// comes to a safe footing, its last leg is polished and priced by its windows.
type search struct {
	*Planner
	prices
	pass
	open     queue[*node]
	closed   map[key]cost
	measured map[key]cost // the surcharge of each rough place
	leg      leg
	furthest *node

	here, next world.World
	steps      int
	deadline   int // of steps; progress puts it off
	patience   int
}

// newSearch starts from an anchor, which may be another search's.
func newSearch(p *Planner, from *node, how pass, patience int) *search {
	root := *from
	root.dashing = false
	s := &search{
		Planner: p, prices: p.Style.prices(), pass: how, closed: map[key]cost{}, measured: map[key]cost{},
		leg: leg{floors: p.terrain.floors}, furthest: &root, deadline: patience * p.Effort, patience: patience * p.Effort,
	}
	s.finish(&root, root.world)
	s.open.push(&root, 0)
	return s
}

// run returns the winning node, or nil.
func (s *search) run() *node {
	for len(s.open.items) > 0 && s.steps+s.leg.steps < s.deadline {
		n, _ := s.open.pop()
		switch {
		case n.won && !n.arriving:
			return n
		case n.dashing:
			s.steps += n.restore(&s.here)
			s.expandDashes(n)
		case !s.beaten(n) && !s.deferred(n):
			s.visit(n)
		}
	}
	return nil
}

func (s *search) visit(n *node) {
	s.steps += n.restore(&s.here)
	if n.arriving && (n.won || s.here.OnSafeFooting(&s.next)) {
		s.settle(n)
		return
	}
	s.closed[n.key] = n.cost
	if n.replays >= keepEvery {
		n.world, n.replays = s.here.Clone(), 0
	}
	if n.anchor != nil && n.beyond(s.furthest) {
		s.furthest, s.deadline = n, s.steps+s.leg.steps+s.patience
	}
	s.expand(n)
}

func (s *search) rank(n *node) cost {
	return n.cost + n.guess/10*s.greed + n.strain*s.caution + n.surcharge
}

// beaten reports whether a run about as cheap has been through n's coarse state.
func (s *search) beaten(n *node) bool {
	if known, ok := s.closed[n.key]; ok && n.cost+reopenCost > known {
		return true
	}
	if !n.arriving {
		return false
	}
	settled := n.key
	settled.flags &^= flownFlag
	known, ok := s.closed[settled]
	return ok && n.cost+reopenCost > known
}

// deferred puts n back if many legs have been measured to about the same place.
// Without it, every way over one hard gap would be measured before any went on.
func (s *search) deferred(n *node) bool {
	surcharge := s.measured[n.key.rough()]
	if !n.arriving || surcharge <= n.surcharge+4*retryCost {
		return false
	}
	n.surcharge = surcharge
	s.open.push(n, s.rank(n))
	return true
}

// settle replaces the nodes since the last footing with one for the whole leg:
// as found, and polished. The first is there for when the second's timing leads nowhere.
func (s *search) settle(n *node) {
	from, steps := n.lastAnchor(), s.leg.steps
	if !s.leg.play(from.anchor.onward, n.framesAfter(from)) {
		return
	}
	if s.Style == Steady && n.section == from.section && s.leg.idleHop() {
		return // The run that stays on the ground is still in the queue.
	}
	found := s.anchorLeg(from)
	if s.Style == Steady {
		if s.leg.polish(comfort + 4) {
			if found != nil {
				found.cost += offCentreCost
			}
			s.offer(s.anchorLeg(from))
		}
		s.measured[n.key.rough()] += retryCost + cost((s.leg.steps-steps)/stepsPerCost)
	}
	s.offer(found)
}

// anchorLeg returns the node at the end of s.leg, or nil if that leads nowhere.
func (s *search) anchorLeg(from *node) *node {
	n := from.child()
	n.anchor, n.world, n.replays = &anchor{s.leg.own(), s.leg.onward()}, from.world.Clone(), 0
	for _, f := range n.anchor.frames {
		s.step(&n, n.world, f)
	}
	n.stride, n.arriving = stride{}, false
	if !s.finish(&n, n.world) {
		return nil
	}
	if s.Style == Steady {
		strain := tightCost(s.leg.tightest(comfort), s.terrain.level.Area)
		n.cost, n.strain = n.cost+strain, n.strain+strain
	}
	return &n
}

func (s *search) offer(n *node) {
	if n != nil {
		s.open.push(n, s.rank(n))
	}
}
