package profile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/replay"
)

// Shelf is the folder of the player's levels. Its methods are for the game's goroutine, unless they say that they block.
type Shelf struct {
	folder storage.Folder
	saves  *background.Queue
	fail   func(heading string, err error) // tells the player

	unsaved map[*Work]bool // the levels whose last save failed
	timing  map[*Work]bool // the levels whose wins are being timed
	updates int
}

// NewShelf returns the shelf in folder, which is written on saves.
func NewShelf(folder storage.Folder, saves *background.Queue, fail func(heading string, err error)) *Shelf {
	return &Shelf{folder: folder, saves: saves, fail: fail, unsaved: map[*Work]bool{}, timing: map[*Work]bool{}}
}

// ShelfEntry is a level in the list.
type ShelfEntry struct {
	File storage.File
	// Err is why it cannot be opened. It then has no Level and no Best.
	Err   error
	Level level.Level
	Best  Record

	modified time.Time
}

// Name returns the level's name, or else its file's name.
func (e ShelfEntry) Name() string { return cmp.Or(e.Level.Name, stem(e.File)) }

func stem(file storage.File) string {
	return strings.TrimSuffix(path.Base(file.Name), path.Ext(file.Name))
}

// Lister returns a function that blocks, and lists the levels as they are once all saves so far are done. The newest is first.
func (s *Shelf) Lister() func(context.Context) []ShelfEntry {
	saved := s.saves.Drained()
	return func(ctx context.Context) (entries []ShelfEntry) {
		<-saved
		for _, name := range s.folder.List(".") {
			if strings.EqualFold(path.Ext(name), ".json") && !strings.HasPrefix(name, ".") {
				entries = append(entries, s.entry(ctx, storage.File{Folder: s.folder, Name: name}))
			}
		}
		slices.SortStableFunc(entries, func(a, b ShelfEntry) int { return b.modified.Compare(a.modified) })
		return entries
	}
}

func (s *Shelf) entry(ctx context.Context, file storage.File) ShelfEntry {
	e := ShelfEntry{File: file}
	e.modified, _ = file.Folder.Modified(file.Name) // Without it, the entry comes last.
	e.Level, e.Err = storage.Parse(file, level.ReadDraft)
	if e.Err != nil {
		e.Level = level.Level{}
		return e
	}
	if r := s.readRun(file, bestClear); r != nil {
		run := trace.RunOf(r)
		if again, err := run.Record(ctx, e.Level, replay.MaxTicks); err == nil && again.Outcome.Kind == replay.Goal {
			e.Best = Record{Ticks: again.Outcome.Tick, Slowed: run.Slowed}
		}
	}
	return e
}

// Delete removes a level and its runs.
func (s *Shelf) Delete(file storage.File) {
	s.saves.Do(func() func() {
		if err := file.Folder.Remove(file.Name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return func() { s.fail("The level was not deleted", err) }
		}
		s.removeRuns(file)
		return nil
	})
}

// freeFile returns a file that does not exist yet, named for a level. It blocks.
func (s *Shelf) freeFile(levelName string) storage.File {
	taken := s.folder.List(".")
	slug := cmp.Or(storage.Slug(levelName), "level")
	name := slug + ".json"
	for n := 2; slices.ContainsFunc(taken, func(other string) bool { return strings.EqualFold(other, name) }); n++ {
		name = fmt.Sprintf("%s-%d.json", slug, n)
	}
	return storage.File{Folder: s.folder, Name: name}
}

// Update does the work of levels whose editor may have been left. It times their wins, and now and then retries a
// failed save.
func (s *Shelf) Update() {
	s.updates++
	maps.DeleteFunc(s.timing, func(w *Work, _ bool) bool { return w.advanceTiming() })
	for w := range s.unsaved {
		if s.updates%pollUpdates == 0 && w.syncing == 0 {
			w.sync()
		}
	}
}

// Close tries once more to save whatever could not be saved.
func (s *Shelf) Close() {
	for w := range s.unsaved {
		w.sync()
	}
}
