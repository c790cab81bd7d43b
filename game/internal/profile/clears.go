package profile

import (
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/replay"
)

// This file decides which of the player's runs is a level's clear. An edit may break any of them,
// so each version of the level times them again, a share of ticks in each update.

const (
	// keptClears is how many wins an open level remembers, for the versions that undo may bring back.
	keptClears = 8
	// timingTicks is the share of one update, in an empty room with no earlier selves.
	timingTicks = 6000
)

// win is a run that has won some version of the level, and its time on the present version.
type win struct {
	replay *world.Replay
	run    *trace.Run

	world *world.World // Set while the run is being timed.
	timed bool
	ticks int // Once timed, the winning time, or 0 if the run no longer wins. Until then, the time so far.
}

// advance simulates up to so many more ticks of the run.
func (c *win) advance(l level.Level, ticks int) {
	if c.world == nil {
		start, err := c.run.Begin(l)
		c.world, c.timed = start, err != nil
	}
	for ; ticks > 0 && !c.timed; ticks-- {
		if c.world.Fate == world.Alive && int(c.world.Tick) < len(c.run.Frames) {
			c.world.Step(c.run.Frames[c.world.Tick])
			c.ticks = c.world.Time()
			continue
		}
		if c.world.Fate != world.Won {
			c.ticks = 0
		}
		c.world, c.timed = nil, true
	}
}

// record returns the run's time. Until the run has been timed, that is the best time that it could still have.
func (c *win) record() Record {
	if !c.timed {
		return Record{Ticks: max(1, c.ticks), Slowed: c.run.Slowed}
	}
	return Record{Ticks: c.ticks, Slowed: c.run.Slowed}
}

// Best returns the clear's time on the present version, and whether that is final.
// Until it is, the time is a lower bound.
func (w *Work) Best() (best Record, final bool) {
	w.TimeClears()
	if len(w.wins) == 0 {
		return Record{}, true
	}
	current := w.wins[len(w.wins)-1]
	return current.record(), current.timed
}

// TimeClears has the shelf time the level's wins on its present version, unless that is done or under way.
func (w *Work) TimeClears() {
	if w.Kept().PlaysLike(w.timedOn) {
		return
	}
	w.timedOn, w.shelf.timing[w] = w.Kept(), true
	for _, c := range w.wins {
		*c = win{replay: c.replay, run: c.run}
	}
}

// advanceTiming simulates one share, starting with the clear. Once every win is timed, it makes the best of them the clear.
func (w *Work) advanceTiming() (done bool) {
	var best *win
	for _, c := range slices.Backward(w.wins) {
		if !c.timed {
			c.advance(w.timedOn.Level, world.Affordable(timingTicks/int(1+w.timedOn.Selves), len(w.timedOn.Entities)))
			return false
		}
		if best == nil || c.record().Beats(best.record()) {
			best = c
		}
	}
	if best != nil && best.run != w.Clear {
		w.setClear(best)
		w.sync()
	}
	return true
}

// Played takes in an attempt at the level as it is now, and reports whether it is the best clear.
//
// Timing is hundreds of times as fast as play. So by the end of an attempt, the old clear has either been
// timed or is known to take longer. Only a slowed win may have to wait for the timing to judge it.
func (w *Work) Played(r *world.Replay) (isBest bool) {
	if recording.Idle(r) {
		return false
	}
	if w.File.Folder == nil {
		w.Save()
	}
	w.shelf.open, w.Last, w.lastReplay = w, trace.RunOf(r), r
	w.file.last.waiting.Store(r)
	if r.Outcome.Kind == replay.Goal && r.Setup.Start == nil && !slices.Contains(r.Marks, recording.TakenOver) {
		played := &win{replay: r, run: w.Last, timed: true, ticks: world.Time(r)}
		toBeat, final := w.Best()
		isBest = played.record().Beats(toBeat)
		if isBest && w.Provisional { // The clear would be lost without the version that it wins.
			w.Save()
		}
		if isBest {
			w.setClear(played)
		} else if !final {
			w.wins = slices.Insert(w.wins, len(w.wins)-1, played)
		}
	}
	w.sync()
	return isBest
}

func (w *Work) setClear(c *win) {
	all := append(slices.DeleteFunc(w.wins, func(other *win) bool { return other == c }), c)
	w.Clear, w.wins = c.run, all[max(0, len(all)-keptClears):]
	w.file.best.waiting.Store(c.replay)
}

// addStoredClear takes in the clear that another game has stored. The timing makes it the clear here too, if it is the best.
func (w *Work) addStoredClear(r *world.Replay) {
	w.wins = slices.Insert(w.wins, max(0, len(w.wins)-1), &win{replay: r, run: trace.RunOf(r)})
	w.TimeClears()
	w.shelf.timing[w] = true
}

// clearReplay returns the replay of the clear, or nil.
func (w *Work) clearReplay() *world.Replay {
	if len(w.wins) == 0 {
		return nil
	}
	return w.wins[len(w.wins)-1].replay
}

// Wins returns the runs that may be the clear of some version of the level.
func (w *Work) Wins() (runs []*trace.Run) {
	for _, c := range w.wins {
		runs = append(runs, c.run)
	}
	return runs
}
