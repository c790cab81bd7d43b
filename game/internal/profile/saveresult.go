package profile

import (
	"errors"
	"slices"
	"strings"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/storage"
)

// saveResult is what a save found, on its way back to the game's goroutine.
type saveResult struct {
	progress *progress
	runs     map[string]*world.Replay // the best of each level that was checked

	unsaved     bool // something is still waiting to be written
	progressErr error
	runErrs     []error
	// The titles of the levels whose record and best run disagreed.
	restoredRecords, restoredRuns, lostRuns []string
}

// saveRun saves and returns the run of a contest, or nil. certain is false if the run's file could not be read or written.
func (r *saveResult) saveRun(store *bests, contest string) (run *world.Replay, certain bool) {
	run, err := store.Save(contest)
	if err != nil {
		r.runErrs = append(r.runErrs, err)
	}
	return run, err == nil || errors.Is(err, storage.ErrSetAside)
}

// after adds what an earlier step of the same job has to tell.
func (r saveResult) after(earlier saveResult) saveResult {
	r.runErrs, r.restoredRecords = append(r.runErrs, earlier.runErrs...), append(r.restoredRecords, earlier.restoredRecords...)
	return r
}

// Messenger is how the player hears of a save.
type Messenger interface {
	// Warn tells of a failure, and does nothing for a nil error.
	Warn(heading string, err error)
	// Notify tells of something that has been put right.
	Notify(heading, detail string)
}

func (r saveResult) tell(player Messenger) {
	player.Warn(storage.Heading(r.progressErr, "Progress is not being saved"), r.progressErr)
	for _, err := range r.runErrs {
		player.Warn(storage.Heading(err, "Best runs are not being saved"), err)
	}
	notify := func(heading string, levels []string, words string) {
		if len(levels) > 0 {
			player.Notify(heading, strings.Join(slices.Compact(levels), ", ")+": "+words)
		}
	}
	notify("Records restored", r.restoredRecords, "read again from your stored runs.")
	notify("Best run restored", r.restoredRuns, "its file was missing, and a copy was among your replays.")
	notify("Best run lost", r.lostRuns, "its file is missing. The time stays on show, but is no longer the one to beat.")
}
