package route

import (
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

const (
	// openingPause is how many ticks a steady run stands still at the start, as a person would.
	openingPause = 20
	// comfortableWindow is the width, in ticks, past which a wider window is no better.
	comfortableWindow = 12
	grazeCost         = 20
	harshWindow       = 4 // Most people cannot hit a narrower one.
	// See Plan.patience. The first is for any win, and the second for a wider window.
	firstPatience, wideningPatience = 2_000_000, 350_000
	steadySteps                     = 10_000_000 // Once all plans have taken this many, a win is widened no further.
	extraTries                      = 2
	retreatTicks                    = 100 // How much further back each new try begins.
	steadyWeight                    = 60  // see Plan.HeuristicWeight
)

// Steady returns a win as a careful player would make it: with few moves and wide windows, and each move in the
// middle of its window. It returns nil if it finds none. Which legs a search finds is a matter of luck, so Steady
// goes back to before the tightest move and searches for a wider one, for as long as that works within some tries, which may be 0.
func (s *Survey) Steady(tries int) []input.Frame {
	if s.Win == nil {
		return nil
	}
	plan := Plan{Start: s.start, Costs: UsualCosts(), HeuristicWeight: steadyWeight}
	plan.Costs.Graze = grazeCost
	pause := make([]input.Frame, openingPause)
	if paused := Play(s.start, pause); paused.Fate == world.Alive && SafeFooting.Passes(paused, new(world.World)) {
		plan.Opening = pause
	}
	plan.Judge, plan.patience = steadyJudge(0), firstPatience
	best := s.persist(plan, tries+extraTries)
	for best != nil && best.tightest < comfortableWindow && s.planSteps < s.effort(Affordable(s.start, steadySteps)) {
		plan.Seed++
		plan.Judge, plan.after, plan.patience = steadyJudge(best.tightest), best.beforeTightest().back(retreatTicks), wideningPatience
		widenings := tries
		if best.tightest < harshWindow { // Such a window would condemn the level, so it must not be bad luck.
			plan.patience, widenings = firstPatience/2, tries+extraTries
		}
		wider := s.persist(plan, widenings)
		if wider == nil {
			break
		}
		best = wider
	}
	return best.Frames()
}

// persist returns a win, or nil. Each time that its search stalls, it starts again from further back, with a greater heuristic weight.
func (s *Survey) persist(plan Plan, tries int) *Run {
	for n := range tries {
		run := s.furthest(plan)
		if run.end.Fate == world.Won {
			return run
		}
		plan.after, plan.Seed, plan.HeuristicWeight = run.back(retreatTicks*(1+n)), plan.Seed+1<<16, plan.HeuristicWeight+steadyWeight/2
	}
	return nil
}

// beforeTightest returns the part of a run before its first leg with the narrowest window.
func (r *Run) beforeTightest() *Run {
	for tightest := r.tightest; r.tightest == tightest; {
		r = r.before
	}
	return r
}

// back returns the run without as many of its last legs as fit in some ticks. It keeps the opening.
func (r *Run) back(ticks int) *Run {
	for r.before != nil && len(r.frames) <= ticks {
		r, ticks = r.before, ticks-len(r.frames)
	}
	return r
}

// steadyJudge centres a leg's moves, and charges for its tightest window, which must be wider than the one to beat.
func steadyJudge(windowToBeat int) Judge {
	return func(l *Leg) (window, penalty int, ok bool) {
		if l.isNeedlessHop() {
			return 0, 0, false
		}
		l.Polish(comfortableWindow + 4)
		window = l.Tightest(comfortableWindow)
		penalty = (comfortableWindow-window)*70 + max(0, 8-window)*350 + max(0, 4-window)*1000
		return window, penalty, window > windowToBeat
	}
}
