package profile

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/base/storage"
)

// Shelf is the folder of the player's levels. Its methods are for the game's goroutine, unless they say that they block.
type Shelf struct {
	folder storage.Folder
	saves  *background.Queue
	fail   func(heading string, err error) // tells the player

	open    *Work          // the level that is being edited or played
	pending []*Work        // the levels whose last save has not come back, or has failed
	timing  map[*Work]bool // the levels whose wins are being timed
	updates int
	edits   int // since the game started
}

// NewShelf returns the shelf in folder, which is written on saves.
func NewShelf(folder storage.Folder, saves *background.Queue, fail func(heading string, err error)) *Shelf {
	return &Shelf{folder: folder, saves: saves, fail: fail, timing: map[*Work]bool{}}
}

// lock covers every level and run, wherever the level is. Release 1.1.0 takes the lock of this name too.
func (s *Shelf) lock() storage.Lock { return storage.Lock{Folder: s.folder, Name: "names"} }

// ShelfEntry is a level in the list.
type ShelfEntry struct {
	// File is zero for a level that has never been saved.
	File storage.File
	// Err is why it cannot be opened. It then has no Level and no Best.
	Err   error
	Level level.Level
	Best  Record

	modified time.Time
	// These are set for a level that could not be saved.
	work       *Work
	last, best *world.Replay
}

// Name returns the level's name, or else its file's name.
func (e ShelfEntry) Name() string { return cmp.Or(e.Level.Name, stem(e.File)) }

// Unsaved reports whether the level is newer than its file, because saving it has failed.
func (e ShelfEntry) Unsaved() bool { return e.work != nil }

func stem(file storage.File) string {
	return strings.TrimSuffix(path.Base(file.Name), path.Ext(file.Name))
}

// Lister returns a function that blocks, and lists the levels as they are once all saves so far are done. The newest is first.
// The level that was open is closed, so its file is no longer written again if it goes.
func (s *Shelf) Lister() func(context.Context) []ShelfEntry {
	list := s.snapshot()
	s.open = nil
	return func(ctx context.Context) []ShelfEntry {
		entries := list()
		for i := range entries {
			entries[i].read(ctx, s)
		}
		slices.SortStableFunc(entries, func(a, b ShelfEntry) int { return b.modified.Compare(a.modified) })
		return entries
	}
}

// snapshot tries every save once more. It returns a function that blocks until they are done, and
// then lists the levels that are still unsaved and, by their files alone, all the others.
func (s *Shelf) snapshot() func() []ShelfEntry {
	s.Close()
	var unsaved []ShelfEntry
	for _, w := range s.pending {
		unsaved = append(unsaved, ShelfEntry{Level: w.Level(), modified: time.Now(), work: w, last: w.lastReplay, best: w.clearReplay()})
	}
	s.saves.Do(func() func() {
		unsaved = slices.DeleteFunc(unsaved, func(e ShelfEntry) bool { return e.work.file.unsaved == nil })
		for i := range unsaved {
			unsaved[i].File = unsaved[i].work.file.File
		}
		return nil
	})
	saved := s.saves.Drained()
	return func() []ShelfEntry {
		<-saved
		entries := slices.Clone(unsaved)
		for _, file := range s.levelFiles() {
			if !slices.ContainsFunc(unsaved, func(e ShelfEntry) bool { return e.File == file }) {
				entries = append(entries, ShelfEntry{File: file})
			}
		}
		return entries
	}
}

// read fills in the rest of an entry of a snapshot.
func (e *ShelfEntry) read(ctx context.Context, s *Shelf) {
	best := e.best
	if !e.Unsaved() {
		e.modified, _ = e.File.Folder.Modified(e.File.Name) // Without it, the entry comes last.
		e.Level, e.Err = storage.Parse(e.File, level.ReadDraft)
		best, _ = s.readRun(e.File, bestClear)
	}
	if e.Err != nil {
		e.Level = level.Level{}
		return
	}
	e.Best = timeOn(ctx, e.Level, best)
}

// Reopen opens a level of the list. It reads the file again, since that may have changed, and so it blocks.
func (s *Shelf) Reopen(e ShelfEntry) (*Work, error) {
	if e.Unsaved() {
		return e.work, nil
	}
	return s.Open(e.File)
}

// Delete removes a level of the list, and its runs.
func (s *Shelf) Delete(e ShelfEntry) {
	if e.Unsaved() {
		e.work.deleted = true
		s.settle(e.work)
	}
	s.saves.Do(func() func() {
		file := e.File
		if e.Unsaved() {
			file = e.work.file.File // It may have been saved since it was listed.
		}
		if file.Folder == nil {
			return nil
		}
		if err := file.Folder.Remove(file.Name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return func() { s.fail("The level was not deleted", err) }
		}
		s.removeRuns(file)
		return nil
	})
}

func (s *Shelf) settle(w *Work) {
	s.pending = slices.DeleteFunc(s.pending, func(other *Work) bool { return other == w })
}

// Unsaved returns the levels whose last save has failed.
func (s *Shelf) Unsaved() (works []*Work) {
	for _, w := range s.pending {
		if w.failed {
			works = append(works, w)
		}
	}
	return works
}

// Update does the work of levels whose editor may have been left. It times their wins, and now and then retries a
// failed save.
func (s *Shelf) Update() {
	s.updates++
	maps.DeleteFunc(s.timing, func(w *Work, _ bool) bool { return w.advanceTiming() })
	for _, w := range s.pending {
		if s.updates%pollUpdates == 0 && w.syncing == 0 {
			w.sync()
		}
	}
}

// Close tries once more to save whatever could not be saved, and writes the open level again if its file has gone.
func (s *Shelf) Close() {
	if s.open != nil {
		s.open.sync()
	}
	for _, w := range s.pending {
		if w != s.open {
			w.sync()
		}
	}
}
