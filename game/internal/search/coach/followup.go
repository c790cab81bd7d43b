package coach

import (
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
)

// This file looks for a fix in a level that keeps earlier selves, and follows each one up before it is advised.

// maxRounds is how many fixes are followed up, before the coach makes do without one.
const maxRounds = 3

// findWayOn starts the usual search for a fix. If this life should end in a fall, that takes the place of the goal.
func (s *Search) findWayOn(target *route.Fall) {
	v := s.selves
	s.explanation.Misses, s.fatal.life = s.fatal.nearMisses(), v.now.Root
	if target == nil {
		s.then(s.measureToPlates)
	} else {
		s.fatal.target = newTarget(v.now.Root, target, &v.death)
		_, rows := s.fatal.death().Level().Size()
		s.fatal.toGoal = s.distancesTo([]level.Cell{{X: target.Place.X, Y: min(target.Place.Y, rows-1)}})
		s.then(func() bool { return s.measure(s.fatal.toGoal) })
	}
	s.then(s.listEdits)
	s.startRound()
}

func (s *Search) startRound() {
	s.selves.round++
	s.next, s.judged, s.leads, s.searchedFrom, s.best, s.fixed = 0, nil, nil, nil, nil, run{}
	s.then(s.fixStages()...)
	s.decide(func() {
		switch {
		case s.best != nil:
			s.playFix()
		case s.fatal.noDash && s.fatal.target == nil:
			s.fatal.noDash = false
			s.keepDeathOr(s.startRound)
		default:
			s.doWithout()
		}
	})
}

// playFix plays the attempt from its start with the best fix, to learn which plates that treads on.
func (s *Search) playFix() {
	v := s.selves
	frames := slices.Concat(v.frames[:s.fatal.worlds[s.best.from].Tick], s.best.frames)
	fix := v.planner.Rehearse(v.crowd.Earlier(), frames)
	s.then(fix.Advance)
	s.decide(func() { s.checkFix(fix) })
}

// checkFix follows a fix up, since a firm footing may be a dead end, and a fall near the target may be of no use.
func (s *Search) checkFix(end *route.Rehearsal) {
	v, target := s.selves, s.fatal.target
	switch {
	case end.Fate == world.Won:
		s.acceptFix()
	case end.Fate.Dead():
		f := end.Fall()
		after := v.planner.Plan(v.crowd.With(f), f.Frames)
		s.then(after.Advance)
		s.decide(func() {
			if life := after.Root; after.NeedsLastSelf() || life != nil && (!life.IsThorough() || !v.now.Won && life.GainsOn(v.now.Root)) {
				s.then(s.replayFix)
				s.decide(func() { s.adviseFall(&f) })
				return
			}
			target.narrow()
			s.tryAgain()
		})
	default:
		onward := v.now.Root.From(end)
		if target != nil {
			onward.Enough = target.isMetBy
		}
		onward.Persist()
		s.then(onward.Advance)
		s.decide(func() {
			if onward.Reached || !onward.IsThorough() {
				s.acceptFix()
				return
			}
			s.fatal.deadEnds = append(s.fatal.deadEnds, onward)
			s.tryAgain()
		})
	}
}

func (s *Search) tryAgain() {
	if s.selves.round < maxRounds {
		s.startRound()
		return
	}
	s.best, s.fixed = nil, run{}
	s.doWithout()
}

// acceptFix gives a fix that leads on, unless it is a hard one and the death offers another way.
func (s *Search) acceptFix() {
	if s.best.window() < HumanWindow || s.best.edit.kind == replace || s.best.edit.addsDash() {
		s.keepDeathOr(func() { s.then(s.replayFix) })
		return
	}
	s.then(s.replayFix)
}

// doWithout advises what it can when no fix leads on.
func (s *Search) doWithout() {
	if target := s.fatal.target; target != nil {
		s.adviseFall(target.Fall)
		return
	}
	s.keepDeathOr(func() { s.then(s.settleForShort, s.tryEdits, s.replayFix) })
}

// keepDeathOr advises keeping the death if this life could have won, but the next can too.
func (s *Search) keepDeathOr(otherwise func()) {
	v := s.selves
	s.planWithDeath()
	s.decide(func() {
		if v.now.Root.Reached && v.deathWins() && v.next.First == nil {
			s.keepDeath()
		} else {
			otherwise()
		}
	})
}

func (s *Search) adviseFall(f *route.Fall) {
	s.explanation.Self = adviceAbout(f, FallHere, s.selves.now.Root.UseOf(f))
}
