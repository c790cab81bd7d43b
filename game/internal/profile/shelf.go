package profile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/base/storage"
)

// Shelf is the folder of the player's levels. Its methods are for the game's goroutine, unless they say that they block.
type Shelf struct {
	folder storage.Folder
	saves  *background.Queue
	fail   func(heading string, err error) // tells the player

	unsaved map[*Work]bool // the last try failed
	updates int
}

// NewShelf returns the shelf in folder, which is written on saves.
func NewShelf(folder storage.Folder, saves *background.Queue, fail func(heading string, err error)) *Shelf {
	return &Shelf{folder: folder, saves: saves, fail: fail, unsaved: map[*Work]bool{}}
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

// Name returns the level's, or else its file's.
func (e ShelfEntry) Name() string { return cmp.Or(e.Level.Name, stem(e.File)) }

func stem(file storage.File) string {
	return strings.TrimSuffix(path.Base(file.Name), path.Ext(file.Name))
}

// Lister returns a function that blocks, and lists the levels as they are once all saves so far are done. The newest is first.
func (s *Shelf) Lister() func() []ShelfEntry {
	saved := s.saves.Drained()
	return func() (entries []ShelfEntry) {
		<-saved
		for _, name := range s.folder.List(".") {
			if strings.EqualFold(path.Ext(name), ".json") && !strings.HasPrefix(name, ".") {
				entries = append(entries, s.entry(storage.File{Folder: s.folder, Name: name}))
			}
		}
		slices.SortStableFunc(entries, func(a, b ShelfEntry) int { return b.modified.Compare(a.modified) })
		return entries
	}
}

func (s *Shelf) entry(file storage.File) ShelfEntry {
	e := ShelfEntry{File: file}
	e.modified, _ = file.Folder.Modified(file.Name) // Without it, the entry comes last.
	e.Level, e.Err = storage.Parse(file, level.ReadDraft)
	if e.Err != nil {
		e.Level = level.Level{}
		return e
	}
	if r := s.readRun(file, bestClear); r != nil {
		e.Best = recordOn(e.Level, trace.RunOf(r))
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

// freeFile returns one that does not exist, named for a level. It blocks.
func (s *Shelf) freeFile(levelName string) storage.File {
	taken := s.folder.List(".")
	slug := cmp.Or(storage.Slug(levelName), "level")
	name := slug + ".json"
	for n := 2; slices.ContainsFunc(taken, func(other string) bool { return strings.EqualFold(other, name) }); n++ {
		name = fmt.Sprintf("%s-%d.json", slug, n)
	}
	return storage.File{Folder: s.folder, Name: name}
}

// Update now and then tries again to save what could not be saved, even after its editor has been left.
func (s *Shelf) Update() {
	s.updates++
	for w := range s.unsaved {
		if s.updates%lookUpdates == 0 && w.syncing == 0 {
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
