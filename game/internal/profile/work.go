package profile

import (
	"bytes"
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/report"
)

// pollUpdates is the number of updates between two checks of the file.
const pollUpdates = world.TicksPerSecond / 2

// Work is a level that is open, with its history and its runs.
type Work struct {
	*draft.History
	// Last is the last attempt, and Clear the best win from the spawn. Either may
	// be nil, and either may have been played on another version of the level.
	Last, Clear *trace.Run
	// Seed is that of every try, so that the runs can be compared.
	Seed uint64
	// File is where the level is saved. It is zero until the first save.
	File storage.File
	// Provisional keeps the present version out of the file. It is set while that lacks something
	// which the player has not yet chosen to lose, and which a closed tab would take for good.
	Provisional bool
	// Trouble is what keeps the file from matching the editor, or nil.
	Trouble error

	lastReplay *world.Replay // of Last, unless that was played in another level
	alias      alias
	failed     bool // the last save
	deleted    bool

	shelf   *Shelf
	file    *levelFile
	saved   draft.Draft  // the version that has been given to the file, or taken from it
	outside *outsideEdit // waits for Reload
	wins    []*win       // the last is the clear
	timedOn draft.Draft  // the version that the wins are timed on
	updates int
	syncing int // jobs that have not come back yet
}

// outsideEdit is a version that another program has written.
type outsideEdit struct {
	data  []byte
	level level.Level
}

// New returns a level that gets a file on the shelf once it is changed or played.
func (s *Shelf) New(l level.Level) *Work {
	w := &Work{History: draft.NewHistory(l), Seed: rand.Uint64(), shelf: s, file: &levelFile{shelf: s}}
	w.saved = w.Kept()
	return w
}

// Open reads a level and its runs. It blocks.
func (s *Shelf) Open(file storage.File) (*Work, error) {
	data, err := file.Read()
	if err != nil {
		return nil, err
	}
	l, err := level.ReadDraft(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file.Name, err)
	}
	w := s.New(l)
	w.File, w.file.File, w.file.known = file, file, data
	if file.Folder != s.folder {
		storage.Sweep(file.Folder, ".")
	}
	if r, text := s.readRun(file, lastRun); r != nil {
		w.Last, w.lastReplay, w.Seed, w.file.last.known = trace.RunOf(r), r, r.Seed, text
	}
	if r, text := s.readRun(file, bestClear); r != nil {
		w.Clear, w.Seed, w.file.best.known = trace.RunOf(r), r.Seed, text
		w.wins = []*win{{replay: r, run: w.Clear}}
	}
	return w, nil
}

// Create starts a new level in a file that is empty or does not exist.
func (s *Shelf) Create(file storage.File) *Work {
	w := s.New(draft.Starter(catalog.NameOfFile(file.Name)))
	w.File, w.file.File = file, file
	w.Save()
	return w
}

// SaveCopy puts a copy of the level and its runs on the shelf.
func (w *Work) SaveCopy(name string) {
	twin := w.shelf.New(w.Kept().Renamed(name).Level)
	twin.lastReplay = w.lastReplay
	twin.file.last.waiting.Store(w.lastReplay)
	if r := w.clearReplay(); r != nil {
		twin.setClear(&win{replay: r, run: w.Clear})
	}
	twin.Save()
}

// Name returns the level's name, or else its file's name.
func (w *Work) Name() string {
	return cmp.Or(w.alias.of(w.Kept().Name), catalog.NameOfFile(w.File.Name), "Level")
}

// Level returns the level as it is played and shared.
func (w *Work) Level() level.Level {
	l := w.Kept().Level
	l.Name = w.Name()
	return l
}

// Update saves a new step, and now and then looks for a change from outside. Call it at each update.
func (w *Work) Update() {
	w.updates++
	w.shelf.open = w
	w.TimeClears()
	switch {
	case !w.Provisional && !w.Kept().Equal(w.saved):
		w.Save()
	case w.updates%pollUpdates == 0 && w.syncing == 0:
		w.startSync(true)
	}
}

// Save writes the level in the background.
func (w *Work) Save() {
	w.saved, w.outside = w.Kept(), nil
	w.file.level.Store(new(w.saved.Level))
	w.shelf.edits++
	w.sync()
}

func (w *Work) sync() { w.startSync(false) }

func (w *Work) startSync(poll bool) {
	if w.deleted {
		return
	}
	w.syncing++
	if !slices.Contains(w.shelf.pending, w) {
		w.shelf.pending = append(w.shelf.pending, w)
	}
	w.shelf.saves.Do(func() func() {
		found := w.file.sync(poll)
		file, alias := w.file.File, w.file.alias
		return func() {
			w.syncing--
			w.File, w.alias = file, alias
			w.afterSync(found)
		}
	})
}

func (w *Work) afterSync(found syncResult) {
	failedBefore := w.failed
	w.Trouble, w.outside, w.failed = nil, nil, found.unsaved != nil
	if !w.failed && w.syncing == 0 {
		w.shelf.settle(w)
	}
	if found.betterClear != nil {
		w.addStoredClear(found.betterClear)
	}
	switch {
	case w.failed:
		w.Trouble = fmt.Errorf("not saved: %w", report.WithoutPath(found.unsaved)) // A path would push the cause off the line.
		if !failedBefore {
			w.shelf.fail("The level is not saved; Share can still send it", found.unsaved)
		}
	case found.moved != nil:
		w.shelf.fail("Your changes are in a copy, in My levels", found.moved)
	case found.outside != nil:
		l, err := level.ReadDraft(bytes.NewReader(found.outside))
		if err != nil {
			w.Trouble = fmt.Errorf("the file was changed, and has a mistake: %w", err)
			return
		}
		w.outside = &outsideEdit{found.outside, l}
	}
}

// Reload adds a change from outside to the history, and reports whether there was one. Call it only between edits. If
// the player edits first, their save finds the change and goes to a copy.
func (w *Work) Reload() bool {
	c := w.outside
	if c == nil || w.syncing > 0 || !w.Shown().Equal(w.saved) {
		return false
	}
	w.shelf.saves.Do(func() func() {
		w.file.known = c.data
		return nil
	})
	w.Do(draft.Draft{Level: c.level, Shift: w.saved.Shift})
	w.saved, w.outside = w.Kept(), nil
	return true
}

// SharedFile returns where to write a link to the level, or a copy of it to send.
func (w *Work) SharedFile(extension string) storage.File {
	return storage.File{Folder: w.shelf.folder, Name: "shared/" + storage.Stem(w.Name(), "level") + extension}
}
