package profile

import (
	"bytes"
	"errors"
	"fmt"
	"sync/atomic"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/textfile"
)

// levelFile is the file of a level that is being edited, which another program may be changing too.
// Its methods block, and only jobs on the queue may call them.
type levelFile struct {
	storage.File // zero until the first save of a new level
	shelf        *Shelf
	// known is what the file held when it was last read into the editor, or written from it.
	known []byte
	// level is the newest version, if that has not been written yet. The game's goroutine sets it.
	level      atomic.Pointer[level.Level]
	last, best storedRun
	alias      alias

	missing bool  // the last sync found no file, and left it at that
	unsaved error // why the last sync did not write everything
}

// alias is the name that a level goes by, because another level had the one that it came with.
type alias struct{ from, to string }

func (a alias) of(name string) string {
	if name == a.from {
		return a.to
	}
	return name
}

// syncResult is what a check of the file found. The zero value means that all is well.
type syncResult struct {
	outside     []byte        // what another program has written, while the editor had nothing to write
	betterClear *world.Replay // which another game has stored
	moved       error         // why the level has gone on in a new file
	unsaved     error
}

var (
	errChangedOutside = errors.New("it was changed outside the editor")
	errReadOnly       = errors.New("it is read-only")
)

// sync writes what is waiting or has gone, but never over a change from outside. A poll is the
// cheap check that is made while the level is idle, and looks at the runs only if it has cause to.
func (f *levelFile) sync(poll bool) (s syncResult) {
	mine := f.level.Load()
	checkRuns := !poll || f.missing || f.unsaved != nil
	switch {
	case f.Folder == nil && mine == nil:
		return s
	case f.Folder == nil:
		s.unsaved = f.create(mine)
	case mine == nil:
		s.outside, s.unsaved = f.watch(poll)
	default:
		s.moved, s.unsaved = f.save(mine)
	}
	if s.unsaved == nil {
		f.level.CompareAndSwap(mine, nil)
		if checkRuns {
			s.betterClear, s.unsaved = f.saveRuns(s.outside)
		}
	}
	f.unsaved = s.unsaved
	return s
}

// watch returns what another program has written to the file, if anything, and writes the file again if it has gone.
// A poll first gives it until the next one to come back, since some text editors remove a file in order to save it.
func (f *levelFile) watch(poll bool) (outside []byte, unsaved error) {
	patient, gone := poll && !f.missing && f.unsaved == nil, false
	err := f.shelf.lock().Update(f.File, func(stored []byte) ([]byte, error) {
		gone = stored == nil
		if gone && !patient {
			return f.known, nil
		}
		if !bytes.Equal(stored, f.known) {
			outside = stored
		}
		return nil, nil
	})
	f.missing = gone && patient
	if !gone && f.unsaved == nil {
		return outside, nil // A file that cannot be read just now has lost nothing.
	}
	return outside, err
}

// save writes the level to its file or, if that must be left alone, to a new one on the shelf.
func (f *levelFile) save(l *level.Level) (moved, unsaved error) {
	text := f.textOf(*l, f.alias)
	err := f.shelf.lock().Update(f.File, func(stored []byte) ([]byte, error) {
		switch {
		case stored == nil || bytes.Equal(stored, text):
		case !bytes.Equal(stored, f.known):
			return nil, errChangedOutside
		case f.ReadOnly():
			return nil, errReadOnly
		}
		return text, nil
	})
	leftAlone := errors.Is(err, errChangedOutside) || errors.Is(err, errReadOnly) || errors.Is(err, storage.ErrUnreadable)
	switch {
	case err == nil:
		f.known = text
		return nil, nil
	case !leftAlone && f.Folder == f.shelf.folder: // If the shelf cannot be written, a copy would fail too.
		return nil, err
	default:
		moved = fmt.Errorf("%s is left alone: %w", f.Name, err)
		return moved, f.create(l)
	}
}

// create puts the level in a new file on the shelf, under a name that no other level has.
func (f *levelFile) create(l *level.Level) error {
	inUse := f.shelf.namesInUse()
	renamed := alias{l.Name, inUse.freeName(l.Name)}
	text := f.textOf(*l, renamed)
	file, err := f.shelf.create(renamed.to, text, inUse)
	if err == nil {
		f.File, f.known, f.alias = file, text, renamed
	}
	return err
}

// textOf keeps the "$schema" and the line ends that the file had.
func (f *levelFile) textOf(l level.Level, a alias) []byte {
	var had struct {
		Schema string `json:"$schema"`
	}
	_ = textfile.Decode(f.known, &had) // This fails for a new file, which has no schema to keep.
	l.Name = a.of(l.Name)
	text := l.File(had.Schema)
	if bytes.Contains(f.known, []byte("\r\n")) {
		return bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))
	}
	return text
}
