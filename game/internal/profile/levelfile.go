package profile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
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
	// copyOf is the file whose runs a new one gets, or zero.
	copyOf storage.File
	// The newest level and runs that have not been written yet. The game's goroutine sets them.
	level              atomic.Pointer[level.Level]
	lastRun, bestClear atomic.Pointer[world.Replay]
}

// syncResult is what a check of the file found. The zero value means that all is well.
type syncResult struct {
	outside []byte // what another program has written, while the editor had nothing to write
	moved   error  // why the level has gone on in a new file
	unsaved error
}

// sync writes what is waiting, but never over a change from outside.
func (f *levelFile) sync() (s syncResult) {
	outside, unreadable := f.changeFromOutside()
	mine := f.level.Load()
	if mine == nil {
		s.outside = outside
	} else {
		s.moved, s.unsaved = f.save(mine, outside, unreadable)
	}
	if s.unsaved == nil {
		f.level.CompareAndSwap(mine, nil)
		s.unsaved = errors.Join(f.saveRun(lastRun, &f.lastRun), f.saveRun(bestClear, &f.bestClear))
	}
	return s
}

// save writes the level to its file or, if that must be left alone, to a new one on the shelf.
func (f *levelFile) save(l *level.Level, outside []byte, unreadable error) (moved, err error) {
	why := unreadable
	switch {
	case f.Folder == nil:
		return nil, f.writeAsNew(l)
	case outside != nil:
		why = errors.New("it was changed outside the editor")
	case f.ReadOnly():
		why = errors.New("it is read-only")
	case why == nil:
		why = f.write(f.File, l)
		if why == nil || f.Folder == f.shelf.folder { // If the shelf cannot be written, a copy would fail too.
			return nil, why
		}
	}
	f.copyOf = f.File
	return fmt.Errorf("%s is left alone: %w", f.copyOf.Name, why), f.writeAsNew(l)
}

func (f *levelFile) saveRun(kind runKind, waiting *atomic.Pointer[world.Replay]) error {
	r := waiting.Load()
	if r == nil || f.Folder == nil {
		return nil
	}
	err := f.shelf.writeRun(f.File, kind, r)
	if err == nil {
		waiting.CompareAndSwap(r, nil)
	}
	return err
}

// changeFromOutside returns what the file holds, unless that is known or there is no file.
func (f *levelFile) changeFromOutside() ([]byte, error) {
	if f.Folder == nil {
		return nil, nil
	}
	data, err := f.Read()
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil || bytes.Equal(data, f.known):
		return nil, err
	default:
		return append([]byte{}, data...), nil // Not nil, even for an empty file.
	}
}

func (f *levelFile) writeAsNew(l *level.Level) error {
	defer storage.Lock(f.shelf.folder, "names")()
	file := f.shelf.freeFile(l.Name)
	if err := f.write(file, l); err != nil {
		return err
	}
	f.shelf.copyRuns(f.copyOf, file)
	return nil
}

// write keeps the "$schema" and the line ends that the file had.
func (f *levelFile) write(file storage.File, l *level.Level) error {
	var had struct {
		Schema string `json:"$schema"`
	}
	_ = textfile.Decode(f.known, &had) // This fails for a new file, which has no schema to keep.
	data := l.File(had.Schema)
	if bytes.Contains(f.known, []byte("\r\n")) {
		data = bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))
	}
	if err := file.Write(data); err != nil {
		return err
	}
	f.File, f.known = file, data
	return nil
}
