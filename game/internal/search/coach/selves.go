package coach

import (
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// This file decides what to advise in a level that keeps earlier selves, where a death is often the right move. Each
// decision is a stage, which adds the stages that follow from it.

// noDashWork is how long the coach looks for a way with no dash, for a player who has made none and may not know how.
const noDashWork = 450_000

// Time limits, in updates of the game.
const (
	planningUpdates = 300 // for all the plans, after which a death gets the usual advice
	mostUpdates     = 360 // for the whole search, after which the coach gives up
)

// selvesSearch is the part of a search that looks at the attempts to come.
type selvesSearch struct {
	planner *route.CrowdPlanner
	replay  *world.Replay
	frames  []input.Frame // of the attempt that died
	share   int           // the work of one update

	crowd route.Crowd
	death route.Fall

	now, next   *route.CrowdPlan // without this death, and with it; next is nil until it is needed
	isLastSpare bool             // The crowd is full, and its last self is of no evident use.
	round       int
	noDashUntil int // work
}

// decide adds a stage that takes no time.
func (s *Search) decide(decision func()) {
	s.then(func() bool {
		decision()
		return true
	})
}

func (s *Search) startAlone() {
	const cellsPerStep = 20 // in building a world
	v := s.selves
	alone, _ := world.New(v.replay.Setup.Before(0), v.replay.Seed, v.replay.Build.Rules) // It has started with its selves.
	columns, rows := alone.Level().Size()
	v.planner = route.NewCrowdPlanner(alone, s.fatal.toGoal, planningUpdates*v.share)
	v.planner.Seed, v.planner.Work = s.Seed, int(columns*rows)/cellsPerStep
	s.playLives(route.Lives{Earlier: v.replay.Setup.Earlier, Frames: v.frames}.All())
}

// playLives plays the earlier selves and then the attempt itself, to learn what each leaves.
func (s *Search) playLives(lives [][]input.Frame) {
	v := s.selves
	life := v.planner.Rehearse(v.crowd.Earlier(), lives[len(v.crowd)])
	s.then(life.Advance)
	s.decide(func() {
		if len(v.crowd) < len(lives)-1 {
			v.crowd = v.crowd.With(life.Fall())
			s.playLives(lives)
			return
		}
		v.death, v.noDashUntil = life.Fall(), v.planner.Work+noDashWork
		v.planner.NoDash = !signAsksForDash(s.fatal.death()) && !slices.ContainsFunc(lives, holdsDash)
		s.startPlanning()
	})
}

func holdsDash(frames []input.Frame) bool {
	return slices.ContainsFunc(frames, func(f input.Frame) bool { return f.Held(world.Dash) })
}

func (s *Search) startPlanning() {
	v := s.selves
	v.now, v.next, s.fatal.noDash = v.planner.Plan(v.crowd, v.frames), nil, v.planner.NoDash
	s.then(v.briefly(v.now.Root.Advance))
	s.decide(s.weighThisLife)
}

// briefly returns a stage that gives up once the look for a way with no dash has had its time.
func (v *selvesSearch) briefly(stage func() bool) func() bool {
	return func() bool {
		return v.planner.NoDash && !v.now.Root.Reached && v.planner.Work > v.noDashUntil || stage()
	}
}

// weighThisLife takes the death for a slip if the attempt could have won, and otherwise asks first whether it helps.
func (s *Search) weighThisLife() {
	v := s.selves
	if v.now.Root.Reached {
		s.findWayOn(nil)
		return
	}
	s.planWithDeath()
	s.decide(func() {
		if v.deathWins() && v.next.Root.LeadsOnFrom(v.now.Root) {
			s.keepDeath()
			return
		}
		s.then(v.briefly(v.now.Advance))
		s.decide(s.weighPlans)
	})
}

// planWithDeath plans for the attempt that keeps this one, if there is room and it could be of any use.
func (s *Search) planWithDeath() {
	v := s.selves
	if life := v.now.Root; v.next == nil && life.HasRoom() && life.UseOf(&v.death) != route.NoUse {
		v.next = v.planner.Plan(v.crowd.With(v.death), v.frames)
		s.then(v.briefly(v.next.Advance))
	}
}

func (v *selvesSearch) deathWins() bool { return v.next != nil && v.next.NeedsLastSelf() }

func (s *Search) weighPlans() {
	v := s.selves
	switch life := v.now.Root; {
	case v.now.Won && v.now.First != nil && life.DoesAsWell(&v.death, v.now.First, level.CellSize/2-1):
		s.keepDeath() // The plan with it has only been unlucky.
	case v.now.Won:
		s.findWayOn(v.now.First)
	case v.planner.NoDash:
		v.planner.NoDash = false
		s.startPlanning()
	default: // To give up a self is a large step, so this life gets a longer look first.
		life.Persist()
		s.then(life.Advance)
		s.decide(func() {
			if life.Reached || !life.IsThorough() { // A level that is too large to explore gets the usual advice.
				s.findWayOn(nil)
			} else {
				s.weighFewerSelves(v.now, len(v.crowd))
			}
		})
	}
}

// weighFewerSelves follows a failed plan with one that has a self fewer, until one wins. kept is how many of the oldest
// selves are not yet known to be in the way. A plan can fail by chance, so a self counts as in the way only if the
// failure is conclusive or the self does nothing.
func (s *Search) weighFewerSelves(failed *route.CrowdPlan, kept int) {
	v, last := s.selves, len(failed.Root.Crowd)-1
	if last < 0 {
		s.goByProgress()
		return
	}
	fewer := v.planner.Plan(v.crowd[:last], v.crowd[last].Frames)
	s.then(fewer.Root.Advance)
	s.decide(func() {
		switch self := &v.crowd[last]; {
		case !failed.Root.HasRoom() && fewer.Root.IsThorough() && fewer.Root.UseOf(self) == route.NoUse:
			kept, v.isLastSpare = last, true
		case kept == last+1 && (failed.IsConclusive() || fewer.Root.IsIdle(self)):
			kept = last
		}
		if kept == len(v.crowd) {
			s.goByProgress()
			return
		}
		s.then(fewer.Advance)
		s.decide(func() {
			if fewer.Won {
				s.takeBack(kept)
			} else {
				s.weighFewerSelves(fewer, kept)
			}
		})
	})
}

// goByProgress advises what makes room or gets the next life further, when no win has been found.
func (s *Search) goByProgress() {
	switch v := s.selves; {
	case v.isLastSpare:
		s.takeBack(len(v.crowd) - 1)
	case v.next != nil && v.next.Root != nil && v.next.Root.GainsOn(v.now.Root):
		s.keepDeath()
	case v.now.First != nil:
		s.findWayOn(v.now.First)
	default:
		s.then(s.listEdits)
		s.decide(s.doWithout)
	}
}

func (s *Search) keepDeath() {
	v := s.selves
	s.explanation = Explanation{Self: adviceAbout(&v.death, Keep, v.now.Root.UseOf(&v.death))}
}

func (s *Search) takeBack(kept int) {
	v := s.selves
	advice := adviceAbout(&v.crowd[kept], TakeBack, route.NoUse)
	advice.Kept, advice.isLast = kept, !v.now.Root.HasRoom() && kept == len(v.crowd)-1 // With room, this death is now the last self.
	s.explanation = Explanation{Self: advice}
}
