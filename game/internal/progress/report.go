package progress

import (
	"fmt"
	"slices"
	"strings"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/storage"
)

// report is what a save found, on its way back to the game's goroutine.
type report struct {
	progress *progress
	runs     map[string]*world.Replay // the best of each level that was checked

	progressErr error
	runErrs     []error
	// The titles of the levels whose record and best run disagreed.
	restoredRecords, restoredRuns, lostRuns []string
}

// tell warns the player of all that went wrong, and all that was mended.
func (r report) tell(warn func(heading string, err error)) {
	warn(storage.Heading(r.progressErr, "Progress is not being saved"), r.progressErr)
	for _, err := range r.runErrs {
		warn(storage.Heading(err, "Best runs are not being saved"), err)
	}
	mended := func(heading string, levels []string, words string) {
		if len(levels) > 0 {
			warn(heading, fmt.Errorf("%s: %s", strings.Join(slices.Compact(levels), ", "), words))
		}
	}
	mended("Records restored", r.restoredRecords, "the times were read from your best runs.")
	mended("Best run restored", r.restoredRuns, "it was still among your replays.")
	mended("Best run lost", r.lostRuns, "the time stays on show, but is no longer the one to beat.")
}
