package profile

import (
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/replay"
)

// This file is which of the player's runs is a level's clear.

// keptClears is how many are remembered while a level is open, for the versions that undo may bring back.
const keptClears = 8

// recordOn returns the time in which a run wins a level, if it does. run may be nil.
func recordOn(l level.Level, run *trace.Run) Record {
	return Record{Ticks: trace.WinningTicks(l, run), Slowed: run != nil && run.Slowed}
}

// Best returns the time of the clear, if that still wins.
func (w *Work) Best() Record { return recordOn(w.Level(), w.Clear) }

// Played takes in an attempt at the level as it is now, and reports whether it is the best clear.
func (w *Work) Played(r *world.Replay) (best bool) {
	if recording.Idle(r) {
		return false
	}
	if w.File.Folder == nil {
		w.Save()
	}
	w.Last = trace.RunOf(r)
	w.file.lastRun.Store(r)
	whole := r.Outcome.Kind == replay.Goal && r.Setup.Start == nil && !slices.Contains(r.Marks, recording.TakenOver)
	best = whole && Record{Ticks: r.Outcome.Tick, Slowed: w.Last.Slowed}.Beats(w.Best())
	if best {
		w.setClear(r, w.Last)
	}
	w.sync()
	return best
}

func (w *Work) setClear(r *world.Replay, run *trace.Run) {
	all := append(slices.DeleteFunc(w.clears, func(other *world.Replay) bool { return other == r }), r)
	w.Clear, w.clears = run, all[max(0, len(all)-keptClears):]
	w.file.bestClear.Store(r)
}

// chooseClear brings back an earlier clear, if that does better on this version.
func (w *Work) chooseClear() {
	if len(w.clears) < 2 {
		return
	}
	version, current, clears := w.Kept(), w.Clear, slices.Clone(w.clears)
	w.shelf.saves.Do(func() func() {
		var chosen *world.Replay
		best := recordOn(version.Level, current)
		for _, r := range clears[:len(clears)-1] {
			if record := recordOn(version.Level, trace.RunOf(r)); record.Exists() && record.Beats(best) {
				chosen, best = r, record
			}
		}
		return func() {
			if chosen != nil && w.Clear == current && w.Kept().PlaysLike(version) {
				w.setClear(chosen, trace.RunOf(chosen))
				w.sync()
			}
		}
	})
}
