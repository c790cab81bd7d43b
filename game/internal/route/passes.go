package route

import (
	"cmp"
	"fmt"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// How many steps a search simulates without getting any further.
const (
	firstPatience = 10_000_000
	laterPatience = 3_000_000
)

// wideEnough is the tightest window from which a steady run is chosen by its cost alone.
const wideEnough = 10

// pause is how many ticks a steady run stands still at the start, as a person would.
const pause = 20

// pass is the settings of one search. A greedy search finds a fair run, but which one
// is a matter of luck, so a plan takes the best of several.
type pass struct {
	greed   cost // tenths: how far the guess outweighs the cost so far
	caution cost // how many more times narrow windows count, in choosing what to try
	hold    int  // the fewest ticks between two moves
}

var (
	// firstPasses are tried until one wins.
	firstPasses = []pass{{24, 0, 6}, {50, 0, 5}}
	// improvingPasses then start afresh, for a better run.
	improvingPasses = map[Style][]pass{
		Steady:  {{20, 3, 8}, {16, 1, 6}, {13, 0, 6}},
		Fastest: {{20, 0, 4}, {12, 0, 4}, {8, 0, 4}},
	}
	// wideningPasses start shortly before a steady run's tightest leg, while that is narrow.
	wideningPasses = []pass{{18, 3, 10}, {14, 2, 7}, {20, 6, 12}, {16, 4, 9}, {20, 8, 6}}
)

// Plan returns the frames of a winning run, or a *Stuck.
func (p *Planner) Plan(seed uint64) ([]input.Frame, error) {
	start, err := world.New(p.setup, seed, world.Rules)
	if err != nil {
		return nil, err
	}
	root := p.root(start)
	best, err := p.find(root)
	if err != nil {
		return nil, err
	}
	window := func(n *node) int { return min(Tightest(Measure(start, n.framesAfter(nil))), wideEnough) }
	challenge := func(from *node, how pass) {
		end := newSearch(p, from, how, laterPatience).run()
		switch {
		case end == nil:
		case p.Style == Fastest && end.world.Tick < best.world.Tick,
			p.Style == Steady && cmp.Or(cmp.Compare(window(best), window(end)), cmp.Compare(end.cost, best.cost)) < 0:
			best = end
		}
	}
	for _, how := range improvingPasses[p.Style] {
		challenge(root, how)
	}
	for _, how := range wideningPasses {
		if p.Style == Steady && window(best) < wideEnough {
			challenge(best.beforeTightest(), how)
		}
	}
	return best.framesAfter(nil), nil
}

func (p *Planner) root(start *world.World) *node {
	idle := make([]input.Frame, pause)
	if p.Style != Steady || !Play(start, idle).OnSafeFooting(new(world.World)) {
		idle = nil
	}
	return &node{anchor: &anchor{idle, approach{world: start, frames: idle}}, world: Play(start, idle), steady: longestHold}
}

func (p *Planner) find(root *node) (*node, error) {
	var furthest *search
	for _, how := range firstPasses {
		s := newSearch(p, root, how, firstPatience)
		end := s.run()
		if end != nil {
			return end, nil
		}
		if furthest == nil || s.furthest.beyond(furthest.furthest) {
			furthest = s
		}
	}
	return nil, furthest.stuck()
}

// Stuck is the error of a search that found no way.
type Stuck struct {
	Frames    []input.Frame // to the safe footing that seemed furthest along
	Cell      level.Cell    // where that is
	Target    string
	Exhausted bool // nothing was left to try
}

func (s *Stuck) Error() string {
	why := "gave up: ease what follows, name a detour with --via, or raise --effort"
	if s.Exhausted {
		why = "ran out of moves to try"
	}
	return fmt.Sprintf("no way to %s: got as far as cell %v at tick %d, and %s", s.Target, s.Cell, len(s.Frames), why)
}

func (s *search) stuck() *Stuck {
	stuck := &Stuck{s.furthest.framesAfter(nil), Place(&s.furthest.world.Player), "the goal", len(s.open.items) == 0}
	if i := int(s.furthest.section); i < len(s.Via) {
		stuck.Target = "cell " + s.Via[i].String()
	}
	return stuck
}
