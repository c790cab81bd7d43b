package mylevels

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/draft"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/progress"
	"example.com/oncemore/game/internal/trail"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/recording"
	"example.com/oncemore/internal/storage"
	"example.com/oncemore/replay"
)

// lookUpdates is the time between two looks at the file.
const lookUpdates = world.TicksPerSecond / 2

// Work is a level that is open, with its history and its runs.
type Work struct {
	*draft.History
	// Last is the last attempt, and Clear the best win from the spawn. Either may
	// be nil, and either may have been played on another version of the level.
	Last, Clear *trail.Run
	// Seed is that of every try, so that the runs can be compared.
	Seed uint64
	// File is where it is saved, or zero until then.
	File storage.File
	// Trouble is what keeps the file from matching the editor, or nil.
	Trouble error
	// Reloaded is set when a change from outside has become a step, for whoever tells the player to clear.
	Reloaded bool

	shelf   *Shelf
	file    *levelFile
	saved   draft.Draft // the version that has been given to the file, or taken from it
	updates int
	syncing int // jobs that have not come back yet
}

// New returns a level that gets a file on the shelf once it is changed or played.
func (s *Shelf) New(l level.Level) *Work {
	w := &Work{History: draft.NewHistory(l), Seed: rand.Uint64(), shelf: s, file: &levelFile{shelf: s}}
	w.saved = w.Kept()
	return w
}

// Open reads a level and its runs. It blocks. A file that does not exist yet begins as a new level.
func (s *Shelf) Open(file storage.File) (*Work, error) {
	l := draft.Starter(catalog.NameOfFile(file.Name))
	data, err := file.Read()
	if err == nil {
		l, err = level.ReadDraft(bytes.NewReader(data))
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: %w", file.Name, err)
	}
	w := s.New(l)
	w.File, w.file.File, w.file.known = file, file, data
	if err != nil {
		w.Save()
		return w, nil
	}
	w.Last, w.Clear = s.readRun(file, lastRun), s.readRun(file, bestClear)
	if run := cmp.Or(w.Clear, w.Last); run != nil {
		w.Seed = run.Seed
	}
	return w, nil
}

// SaveCopy puts a copy of the level and its runs on the shelf.
func (w *Work) SaveCopy(name string) {
	twin := w.shelf.New(w.Kept().Renamed(name).Level)
	twin.file.copyOf = w.File
	twin.Save()
}

// Name returns the level's, or else its file's.
func (w *Work) Name() string { return cmp.Or(w.Kept().Name, catalog.NameOfFile(w.File.Name), "Level") }

// Level returns the level as it is played and shared.
func (w *Work) Level() level.Level {
	l := w.Kept().Level
	l.Name = w.Name()
	return l
}

// Update saves a new step, and now and then looks for a change from outside. Call it at each update.
func (w *Work) Update() {
	w.updates++
	switch {
	case !w.Kept().Equal(w.saved):
		w.Save()
	case w.updates%lookUpdates == 0 && w.syncing == 0:
		w.sync()
	}
}

// Save writes the level in the background.
func (w *Work) Save() {
	w.saved = w.Kept()
	w.file.waiting.Store(new(w.saved.Level))
	w.sync()
}

func (w *Work) sync() {
	w.syncing++
	w.shelf.saves.Do(func() func() {
		found := w.file.sync()
		file := w.file.File
		return func() {
			w.syncing--
			w.File = file
			w.hear(found)
		}
	})
}

func (w *Work) hear(found news) {
	w.Trouble = nil
	failedBefore := w.shelf.unsaved[w]
	delete(w.shelf.unsaved, w)
	switch {
	case found.unsaved != nil:
		w.Trouble, w.shelf.unsaved[w] = fmt.Errorf("not saved: %w", found.unsaved), true
		if !failedBefore {
			w.shelf.fail("The level is not saved; Share can still send it", found.unsaved)
		}
	case found.moved != nil:
		w.shelf.fail("Your changes are in a copy, in My levels", found.moved)
	case found.changed != nil:
		w.reload(found.changed)
	}
}

// reload takes in a change from outside, as a step that can be undone.
func (w *Work) reload(data []byte) {
	l, err := level.ReadDraft(bytes.NewReader(data))
	if err != nil {
		w.Trouble = fmt.Errorf("the file was changed, and has a mistake: %w", err)
		return
	}
	if w.syncing > 0 || !w.Shown().Equal(w.saved) {
		return // The player has been quicker. Their save will find the change, and go round it.
	}
	w.shelf.saves.Do(func() func() {
		w.file.known = data
		return nil
	})
	w.Do(draft.Draft{Level: l, Shift: w.saved.Shift})
	w.saved = w.Kept()
	w.Reloaded = true
}

// Best returns the time of the clear, if that still wins.
func (w *Work) Best() progress.Record {
	return progress.Record{Ticks: trail.WinningTicks(w.Level(), w.Clear), Slowed: w.Clear != nil && w.Clear.Slowed}
}

// Played takes in an attempt at the level as it is now, and reports whether it is the best clear.
func (w *Work) Played(r *world.Replay) (best bool) {
	if recording.Idle(r) {
		return false
	}
	if w.File.Folder == nil {
		w.Save()
	}
	w.Last = trail.RunOf(r)
	w.saveRun(lastRun, r)
	whole := r.Outcome.Kind == replay.Goal && r.Setup.Start == nil && !slices.Contains(r.Marks, recording.TakenOver)
	best = whole && progress.Record{Ticks: r.Outcome.Tick, Slowed: w.Last.Slowed}.Beats(w.Best())
	if best {
		w.Clear = w.Last
		w.saveRun(bestClear, r)
	}
	return best
}

func (w *Work) saveRun(kind runKind, r *world.Replay) {
	w.shelf.saves.Do(func() func() {
		if w.file.Folder == nil {
			return nil // The level has no file, and the player has been told.
		}
		err := w.shelf.writeRun(w.file.File, kind, r)
		if err != nil && kind == bestClear {
			return func() { w.shelf.fail("The best time is not saved", err) }
		}
		return nil
	})
}
