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
)

// Steady returns a win as a careful player would make it: with few moves and wide windows,
// and each move in the middle of its window. Which win a search finds is a matter of luck,
// so Steady takes the best of several. It returns nil if none finds a win.
func (s *Survey) Steady(searches int) []input.Frame {
	plan := Plan{Start: s.start, Costs: UsualCosts()}
	plan.Costs.Graze = grazeCost
	pause := make([]input.Frame, openingPause)
	if paused := Play(s.start, pause); paused.Fate == world.Alive && SafeFooting.Passes(paused, new(world.World)) {
		plan.Opening = pause
	}
	var best *Run
	for n := 0; n < searches && s.Win != nil; n++ {
		plan.Seed, plan.HeuristicWeight, plan.Judge = uint64(n), 60<<n, steadyJudge(0)
		if best != nil { // With a win in hand, a search can afford to compare more runs.
			plan.HeuristicWeight, plan.Judge = 30, steadyJudge(min(best.tightest, comfortableWindow-1))
		}
		if run := s.Search(plan); run != nil && (best == nil || run.isSteadierThan(best)) {
			best = run
		}
	}
	return best.Frames()
}

// steadyJudge centres a leg's moves, and charges for its tightest window.
// It charges extra if that window is no wider than the one to beat.
func steadyJudge(windowToBeat int) Judge {
	return func(l *Leg) (window, penalty int, ok bool) {
		if l.isNeedlessHop() {
			return 0, 0, false
		}
		l.Polish(comfortableWindow + 4)
		window = l.Tightest(comfortableWindow)
		penalty = (comfortableWindow-window)*70 + max(0, 8-window)*350 + max(0, 4-window)*1000
		if window <= windowToBeat {
			penalty += 400
		}
		return window, penalty, true
	}
}

func (r *Run) isSteadierThan(other *Run) bool {
	return r.tightest > other.tightest || r.tightest == other.tightest && r.end.Cost < other.end.Cost
}
