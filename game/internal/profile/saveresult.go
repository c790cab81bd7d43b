package profile

import (
	"slices"
	"strings"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/storage"
)

// saveResult is what a save found, on its way back to the game's goroutine.
type saveResult struct {
	progress *progress
	runs     map[string]*world.Replay // the best of each level that was checked

	progressErr error
	runErrs     []error
	// The titles of the levels whose record and best run disagreed.
	restoredRecords, restoredRuns, lostRuns []string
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
	notify("Records restored", r.restoredRecords, "the times were read from your best runs.")
	notify("Best run restored", r.restoredRuns, "its file was missing, and a copy was among your replays.")
	notify("Best run lost", r.lostRuns, "its file is missing. The time stays on show, but is no longer the one to beat.")
}
