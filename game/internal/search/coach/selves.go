package coach

import (
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// This file decides what to advise in a level that keeps earlier selves, where a death is often the right move. Each
// decision is a stage, which adds the stages that follow from it.

// noDashWork is how long the coach looks for a way with no dash, for a player who has made none and may not know how.
const noDashWork = 450_000

// selvesSearch is the part of a search that looks at the attempts to come.
type selvesSearch struct {
	planner
	replay *world.Replay
	frames []input.Frame // of the attempt that died

	crowd  crowd
	death  fall
	player *scout // plays each of those in turn

	now, next   *plan // without this death, and with it; next is nil until it is needed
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

func (s *Search) startAlone() bool {
	const cellsPerStep = 20 // in building a world
	v := s.selves
	v.alone, _ = world.New(v.replay.Setup.Before(0), v.replay.Seed, v.replay.Build.Rules) // It has started with its selves.
	columns, rows := v.alone.Level().Size()
	v.work += int(columns*rows) / cellsPerStep
	v.toGoal, v.seed, v.spares.Copy = s.fatal.toGoal, s.Seed, (*scout).become
	return true
}

// playLives plays a little more of the earlier selves and then of the attempt itself, to learn what each leaves.
func (s *Search) playLives() bool {
	v := s.selves
	earlier, frames := v.replay.Setup.Earlier, v.frames
	if len(v.crowd) < len(earlier) {
		frames = earlier[len(v.crowd)]
	}
	if v.player == nil {
		start, _ := v.alone.With(v.crowd.earlier()) // The attempt's own head start began in the same way.
		v.player, v.work = newScout(start), v.work+world.HeadStartWork(len(v.crowd))
	}
	v.work += v.player.playOn(frames)
	if !v.player.hasPlayed(frames) {
		return false
	}
	f := fallOf(&v.player.World)
	f.frames, f.trodden, v.player = frames, v.player.trodden, nil
	if len(v.crowd) < len(earlier) {
		v.crowd = append(v.crowd, f)
		return false
	}
	held, trodden := v.crowd.plates()
	v.death, s.fatal.served = f, held|trodden
	v.noDash = !signAsksForDash(s.fatal.death()) && !slices.ContainsFunc(v.crowd.with(f), func(f fall) bool { return f.holdsDash() })
	v.noDashUntil = v.work + noDashWork
	s.startPlanning()
	return true
}

func (s *Search) startPlanning() {
	v := s.selves
	v.now, v.next, s.fatal.noDash = v.planFor(v.crowd, &v.death), nil, v.noDash
	s.then(v.briefly(v.now.root.advance))
	s.decide(s.weighThisLife)
}

// briefly returns a stage that gives up once the look for a way with no dash has had its time.
func (v *selvesSearch) briefly(stage func() bool) func() bool {
	return func() bool { return v.noDash && !v.now.root.reached && v.work > v.noDashUntil || stage() }
}

// weighThisLife takes the death for a slip if the attempt could have won, and otherwise asks first whether it helps.
func (s *Search) weighThisLife() {
	v := s.selves
	if v.now.root.reached {
		s.findWayOn(nil)
		return
	}
	s.planWithDeath()
	s.decide(func() {
		if v.deathWins() && v.deathLeadsOn() {
			s.keepDeath()
			return
		}
		s.then(v.briefly(v.now.advance))
		s.decide(s.weighPlans)
	})
}

// planWithDeath plans for the attempt that keeps this one, if there is room and it could be of any use.
func (s *Search) planWithDeath() {
	v := s.selves
	if v.next == nil && v.hasRoom() && v.now.root.useOf(&v.death) != noUse {
		v.next = v.planFor(v.crowd.with(v.death), &v.death)
		s.then(v.briefly(v.next.advance))
	}
}

func (v *selvesSearch) hasRoom() bool { return len(v.crowd) < int(v.alone.Level().Selves) }

func (v *selvesSearch) deathWins() bool { return v.next != nil && v.next.needsLastSelf() }

// deathLeadsOn rules out a body in a pit that can be jumped, which a win may step on only because it is there.
func (v *selvesSearch) deathLeadsOn() bool {
	here := v.now.root
	if use := here.useOf(&v.death); use != Step && use != Ledge || here.isBeyond(&v.death) || v.next.root.reached {
		return true
	}
	at := v.death.cell()
	return slices.ContainsFunc(v.next.root.places, func(c level.Cell) bool { return max(abs(c.X-at.X), abs(c.Y-at.Y)) > 2 && !here.hasStoodAt(c) })
}

func (s *Search) weighPlans() {
	switch v := s.selves; {
	case v.now.won && v.now.first != nil && newTarget(v.now.root, v.now.first, &v.death).isEqualledBy(&v.death):
		s.keepDeath() // The plan with it has only been unlucky.
	case v.now.won:
		s.findWayOn(v.now.first)
	case v.noDash:
		v.noDash = false
		s.startPlanning()
	case v.seed == s.Seed && v.hasRoom() && v.isTimed(v.crowd.with(v.death)): // Such a plan fails by chance about one time in three.
		v.seed++
		s.startPlanning()
	default: // To give up a self is a large step, so this life gets a longer look first.
		v.now.root.persist()
		s.then(v.now.root.advance)
		s.decide(func() { s.weighFewerSelves(len(v.crowd) - 1) })
	}
}

// weighFewerSelves looks for a win that keeps only so many of the selves, or fewer still.
func (s *Search) weighFewerSelves(kept int) {
	v := s.selves
	switch here := v.now.root; {
	case here.reached || !here.isThorough(): // A level that is too large to explore gets the usual advice.
		s.findWayOn(nil)
	case kept >= 0:
		fewer := v.planFor(v.crowd[:kept], &v.crowd[kept])
		s.then(fewer.advance)
		s.decide(func() {
			if fewer.won {
				s.takeBack(kept)
			} else {
				s.weighFewerSelves(kept - 1)
			}
		})
	// No win was found at all, so getting further is all that there is to go by.
	case !v.hasRoom():
		s.takeBack(len(v.crowd) - 1)
	case v.next != nil && v.next.root != nil && v.next.root.gainsOn(here):
		s.keepDeath()
	case v.now.first != nil:
		s.findWayOn(v.now.first)
	default:
		s.then(s.listEdits)
		s.decide(s.doWithout)
	}
}

func (s *Search) keepDeath() {
	v := s.selves
	s.explanation = Explanation{Self: adviceAbout(&v.death, Keep, v.now.root.useOf(&v.death))}
}

func (s *Search) takeBack(kept int) {
	v := s.selves
	advice := adviceAbout(&v.crowd[kept], TakeBack, noUse)
	advice.Kept, advice.isLast = kept, !v.hasRoom() && kept == len(v.crowd)-1 // With room, this death is now the last self.
	s.explanation = Explanation{Self: advice}
}
