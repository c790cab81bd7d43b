// Package coach explains a death. It names the near misses, and searches the
// nearby inputs for the smallest change that survives. Every claim comes from a
// simulation.
package coach

import (
	"slices"

	"example.com/oncemore/game/internal/ghost"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

const (
	// lookback is how many ticks before the death a change may come.
	lookback = 240
	// Horizon is how many ticks after the death a fix must still be alive.
	Horizon = 60
)

// Report is what the coach has to say.
type Report struct {
	Misses []string // near misses, the latest first
	Fix    *Fix     // nil if none was found
}

// Fix is a change of input that survives.
type Fix struct {
	Advice string // in a player's words
	Reach  Reach
	Tick   int           // the first whose frame is changed
	Frames []input.Frame // from Tick on, to the goal or the horizon

	Ghost *ghost.Track
	// Aftermath is the entities of the surviving run, on each tick after the death.
	Aftermath [][]world.Entity
}

// Apply returns the fatal attempt's frames with the fix in place.
func (f *Fix) Apply(fatal []input.Frame) []input.Frame {
	return slices.Concat(fatal[:f.Tick-1], f.Frames)
}

// Search looks for the fix of one death. The work can be spread over many calls of
// Advance, and the result does not depend on their budgets.
type Search struct {
	fatal     fatalRun
	edits     []edit // those still to try, the smallest first
	outlived  []edit // edits that outlived the recorded frames, to try again with a new move
	overspent int    // ticks simulated beyond the budgets given so far
	trial     trial
	best      score
	report    Report
	done      bool
}

// NewSearch prepares to explain the death at the end of a playback of frames.
// It does no searching yet, and leaves the playback where it was.
func NewSearch(p *world.Playback, frames []input.Frame) *Search {
	defer p.Seek(p.Tick())
	p.Seek(p.Len() - lookback)
	return &Search{fatal: fatalRun{frames: frames[p.Tick():p.Len()], worlds: []*world.World{p.World().Clone()}}}
}

// Advance searches for about budget ticks, and reports whether the search is
// over. It finishes the change that it is trying, a few hundred ticks at most,
// and takes those off the next budget.
func (s *Search) Advance(budget int) (done bool) {
	s.overspent -= budget
	for s.overspent < 0 && !s.done {
		switch {
		case len(s.fatal.worlds) <= len(s.fatal.frames):
			s.fatal.simulateNext()
			s.overspent += 2 // A step and a clone.
		case s.edits == nil:
			s.report.Misses, s.edits = s.fatal.nearMisses(), s.fatal.edits()
			s.fatal.findTakeOff()
			s.overspent += len(s.edits) + len(s.fatal.toGoal.values)/8 // Roughly the cost of this work, in ticks.
		case s.best == landedPast || len(s.edits)+len(s.outlived) == 0:
			s.done = true
		case len(s.outlived) == 0 || len(s.edits) > 0 && s.edits[0].cost <= s.outlived[0].cost+followUpCost:
			outlived := s.try(&s.edits[0], holdUntilLanded, keepHolding)
			if outlived {
				s.outlived = append(s.outlived, s.edits[0])
			}
			s.edits = s.edits[1:]
		default:
			s.try(&s.outlived[0], jumpAgain, letGo)
			s.outlived = s.outlived[1:]
		}
	}
	return s.done
}

// Report returns the findings. Until the search is over, it holds no fix.
func (s *Search) Report() Report {
	if !s.done {
		return Report{Misses: s.report.Misses}
	}
	return s.report
}

// Trying returns the attempt's frames with the change that is being tried, or nil.
// If the search has run into a bug in the simulation, they reproduce it.
func (s *Search) Trying(fatal []input.Frame) []input.Frame {
	if s.done || s.trial.edit == nil {
		return nil
	}
	return slices.Concat(fatal[:s.fatal.worlds[s.trial.edit.from].Tick], s.trial.frames)
}

// try runs e with each follow-up, and keeps the result if it is the best so far. It
// reports whether the player is still alive when the recorded frames run out.
func (s *Search) try(e *edit, followUps ...followUp) bool {
	t := &s.trial
	defer func() { s.overspent += t.ticks }()
	alive := t.begin(&s.fatal, e)
	if !alive {
		return false
	}
	for _, how := range followUps {
		result := t.finish(how)
		if result > s.best {
			s.best = result
			s.report.Fix = t.fix(how)
		}
		if s.best == landedPast {
			break
		}
	}
	return true
}

// Explain runs a whole search on the death at the end of a playback of frames. It
// calls eachTick about once for each tick that it simulates.
func Explain(p *world.Playback, frames []input.Frame, eachTick func()) Report {
	s := NewSearch(p, frames)
	for !s.Advance(1) {
		eachTick()
	}
	return s.Report()
}
