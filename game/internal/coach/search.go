// Package coach explains a death. It names the near misses, and searches the
// nearby inputs for the smallest change that survives. Every claim comes from a
// simulation.
package coach

import (
	"errors"
	"slices"

	"example.com/oncemore/game/internal/ghost"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/replay"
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

// Search is the work on one death. It can be spread over many frames, and finds
// the same whatever the size of its slices.
type Search struct {
	fatal  fatalRun
	edits  []edit // those still to try, the smallest first
	again  []edit // those that outlived the death, to try with a further move
	debt   int    // ticks spent beyond the budgets so far
	trial  trial
	best   score
	report Report
	done   bool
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
	s.debt -= budget
	for s.debt < 0 && !s.done {
		switch {
		case len(s.fatal.worlds) <= len(s.fatal.frames):
			s.fatal.extend()
			s.debt += 2 // A step and a clone.
		case s.edits == nil:
			s.report.Misses, s.edits = s.fatal.nearMisses(), s.fatal.edits()
			s.fatal.survey()
			s.debt += len(s.edits) + len(s.fatal.toGoal.steps)/8 // About what these cost in ticks.
		case s.best == firmlyPast || len(s.edits)+len(s.again) == 0:
			s.done = true
		case len(s.again) == 0 || len(s.edits) > 0 && s.edits[0].cost <= s.again[0].cost+sequelCost:
			outlived := s.try(&s.edits[0], holdUntilLanded, keepHolding)
			if outlived {
				s.again = append(s.again, s.edits[0])
			}
			s.edits = s.edits[1:]
		default:
			s.try(&s.again[0], jumpAgain, letGo)
			s.again = s.again[1:]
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

// try runs e with some ways of going on, and keeps it if it is the best so far.
// It reports whether e outlives the recorded frames.
func (s *Search) try(e *edit, sequels ...sequel) bool {
	t := &s.trial
	defer func() { s.debt += t.ticks }()
	alive := t.begin(&s.fatal, e)
	if !alive {
		return false
	}
	for _, how := range sequels {
		result := t.finish(how)
		if result > s.best {
			s.best = result
			s.report.Fix = t.fix(how)
		}
		if s.best == firmlyPast {
			break
		}
	}
	return true
}

// Explain runs a whole search on a replay. It judges the attempt as this build plays it.
func Explain(r *world.Replay) (Report, error) {
	playback, err := world.Game().Play(nil, r)
	if err != nil {
		return Report{}, err
	}
	playback.Seek(playback.Len())
	if playback.World().Ending().Kind != replay.Death {
		return Report{}, errors.New("the attempt does not end in a death, so there is nothing to explain")
	}
	s := NewSearch(playback, r.Frames)
	for !s.Advance(1 << 20) {
		continue
	}
	return s.Report(), nil
}
