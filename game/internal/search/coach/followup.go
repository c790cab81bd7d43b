package coach

import (
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// This file looks for a fix in a level that keeps earlier selves, and follows each one up before it is advised.

// maxRounds is how many fixes are followed up, before the coach makes do without one.
const maxRounds = 3

// findWayOn starts the usual search for a fix. If this life should end in a fall, that takes the place of the goal.
func (s *Search) findWayOn(target *fall) {
	v := s.selves
	s.explanation.Misses = s.fatal.nearMisses()
	if target == nil {
		s.then(s.measureToPlates)
	} else {
		s.fatal.target = newTarget(v.now.root, target, &v.death)
		_, rows := v.alone.Level().Size()
		s.fatal.toGoal = s.distancesTo([]level.Cell{{X: target.place.X, Y: min(target.place.Y, rows-1)}})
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
			s.decide(s.checkFix)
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
	v.player = newScout(v.now.root.start)
	s.then(func() bool {
		v.work += v.player.playOn(frames)
		return v.player.hasPlayed(frames)
	})
}

// checkFix follows a fix up, since a firm footing may be a dead end, and a fall near the target may be of no use.
func (s *Search) checkFix() {
	v, end, target := s.selves, s.selves.player, s.fatal.target
	switch {
	case end.Fate == world.Won:
		s.acceptFix()
	case end.Fate.Dead():
		f := fallOf(&end.World)
		f.frames, f.trodden = end.lead, end.trodden
		after := v.planFor(v.crowd.with(f), &f)
		s.then(after.advance)
		s.decide(func() {
			if after.needsLastSelf() || !v.now.won && after.root != nil && after.root.gainsOn(v.now.root) {
				s.then(s.replayFix)
				s.decide(func() { s.adviseFall(&f) })
				return
			}
			target.narrow()
			s.tryAgain()
		})
	default:
		onward := v.newOutlook(v.crowd, v.now.root.start, end)
		onward.seeds = append(onward.seeds, slices.Concat(end.lead, make([]input.Frame, settlingWait(&end.World))))
		if target != nil {
			onward.enough = target.isMetBy
		}
		onward.persist()
		s.then(onward.advance)
		s.decide(func() {
			if onward.reached || !onward.isThorough() {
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
		s.adviseFall(target.fall)
		return
	}
	s.keepDeathOr(func() { s.then(s.settleForShort, s.tryEdits, s.replayFix) })
}

// keepDeathOr advises keeping the death if this life could have won, but the next can too.
func (s *Search) keepDeathOr(otherwise func()) {
	v := s.selves
	s.planWithDeath()
	s.decide(func() {
		if v.now.root.reached && v.deathWins() && v.next.first == nil {
			s.keepDeath()
		} else {
			otherwise()
		}
	})
}

func (s *Search) adviseFall(f *fall) {
	s.explanation.Self = adviceAbout(f, FallHere, s.selves.now.root.useOf(f))
}
