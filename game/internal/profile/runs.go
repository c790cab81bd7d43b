package profile

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"sync/atomic"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/textfile"
	"example.com/oncemore/replay"
)

// This file stores a level's runs, as ordinary replays. All its functions block.

// runKind is which of a level's two runs is meant.
type runKind string

const (
	lastRun   runKind = "last"
	bestClear runKind = "clear"
)

// storedRun is one of the runs of a level that is open.
type storedRun struct {
	// waiting is the newest run, if that has not been written yet. The game's goroutine sets it.
	waiting atomic.Pointer[world.Replay]
	// known is what the run's file last held, from which it is written again if it goes.
	known []byte
}

// refuseForeign returns an error if the run's file holds a newer version's run. What this game has stored is not decoded again.
func (run *storedRun) refuseForeign(stored []byte) error {
	if bytes.Equal(stored, run.known) {
		return nil
	}
	if _, err := world.Decode(bytes.NewReader(stored)); errors.Is(err, textfile.ErrForeign) {
		return err
	}
	return nil
}

// keyOf returns the prefix of the names of a level's runs. It is unique to the level.
func (s *Shelf) keyOf(level storage.File) string {
	if level.Folder == s.folder {
		return stem(level)
	}
	sum := sha256.Sum256([]byte(level.Path()))
	return fmt.Sprintf("%s-%x", storage.Slug(stem(level)), sum[:6])
}

// runFile is on the shelf even for a level that is kept elsewhere, so that the level's own folder stays clean.
func (s *Shelf) runFile(level storage.File, kind runKind) storage.File {
	return storage.File{Folder: s.folder, Name: fmt.Sprintf("runs/%s-%s.json", s.keyOf(level), kind)}
}

// readRun returns a run and the text of its file, or nil if the run is missing or cannot be read.
func (s *Shelf) readRun(level storage.File, kind runKind) (*world.Replay, []byte) {
	text, _ := s.runFile(level, kind).Read()
	if r := decodeRun(text); r != nil {
		return r, text
	}
	return nil, nil
}

// decodeRun returns nil unless text is a replay.
func decodeRun(text []byte) *world.Replay {
	r, err := world.Decode(bytes.NewReader(text))
	if err != nil {
		return nil
	}
	return r
}

// timeOn returns the time in which the inputs of r win a level, or none. r may be nil.
func timeOn(ctx context.Context, l level.Level, r *world.Replay) Record {
	if r == nil {
		return Record{}
	}
	run := trace.RunOf(r)
	again, err := run.Record(ctx, l, replay.MaxTicks)
	if err != nil || again.Outcome.Kind != replay.Goal {
		return Record{}
	}
	return Record{Ticks: world.Time(again), Slowed: run.Slowed}
}

// saveRuns stores the last run and the clear. If another game has stored a better clear, it
// leaves that and returns it. outside is what the level's file holds, unless that is known.
func (f *levelFile) saveRuns(outside []byte) (better *world.Replay, _ error) {
	lastErr := f.saveRun(lastRun, &f.last, func(_, _ []byte, isNew bool) bool { return !isNew })
	clearErr := f.saveRun(bestClear, &f.best, func(stored, mine []byte, isNew bool) bool {
		l, err := level.ReadDraft(bytes.NewReader(outside))
		if err != nil {
			l, _ = level.ReadDraft(bytes.NewReader(f.known)) // It has been read or written before.
		}
		other := decodeRun(stored)
		theirs, ours := timeOn(context.Background(), l, other), timeOn(context.Background(), l, decodeRun(mine))
		if theirs.Beats(ours) || !isNew && !ours.Beats(theirs) {
			better = other
		}
		return better != nil
	})
	return better, cmp.Or(clearErr, lastErr)
}

// saveRun writes a run that is waiting, or one whose file has gone. If the file has another run, keepStored
// decides, but a newer version's run always stays.
func (f *levelFile) saveRun(kind runKind, run *storedRun, keepStored func(stored, mine []byte, isNew bool) bool) (err error) {
	waiting, text := run.waiting.Load(), run.known
	if waiting != nil {
		text, err = world.Game().Encode(waiting)
		if err != nil {
			return err
		}
	}
	err = f.shelf.lock().Update(f.shelf.runFile(f.File, kind), func(stored []byte) ([]byte, error) {
		if stored == nil || bytes.Equal(stored, text) {
			return text, nil
		}
		if err := run.refuseForeign(stored); err != nil {
			if kind == bestClear && text != nil {
				return nil, fmt.Errorf("its stored clear is left alone: %w", err)
			}
			return nil, nil
		}
		if keepStored(stored, text, waiting != nil) {
			text = stored
		}
		return text, nil
	})
	if err == nil {
		run.known = text
		run.waiting.CompareAndSwap(waiting, nil)
	}
	return err
}

func (s *Shelf) removeRuns(level storage.File) {
	for _, kind := range []runKind{lastRun, bestClear} {
		_ = s.folder.Remove(s.runFile(level, kind).Name) // Most levels have no such run.
	}
}
