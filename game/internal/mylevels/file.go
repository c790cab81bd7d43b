package mylevels

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"sync/atomic"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/internal/storage"
	"example.com/oncemore/internal/textfile"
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
	// waiting is the newest version that has not been written. The game's goroutine sets it.
	waiting atomic.Pointer[level.Level]
}

// news is what a look at the file found. The zero news is that all is well.
type news struct {
	changed []byte // by another program, while the editor had nothing to write
	moved   error  // why the level has gone on in a new file
	unsaved error
}

// sync writes what is waiting, but never over a change from outside.
func (f *levelFile) sync() news {
	mine := f.waiting.Swap(nil)
	outside, err := f.changeFromOutside()
	if mine == nil {
		return news{changed: outside}
	}
	if outside != nil {
		err = errors.New("it was changed outside the editor")
	}
	var moved error
	if f.Folder != nil {
		if err == nil {
			err = f.write(f.File, mine)
			if err == nil || f.Folder == f.shelf.folder { // If the shelf takes no file, it takes no copy.
				return f.saved(mine, nil, err)
			}
		}
		f.copyOf, moved = f.File, fmt.Errorf("%s is left alone: %w", f.Name, err)
	}
	return f.saved(mine, moved, f.writeAsNew(mine))
}

func (f *levelFile) saved(mine *level.Level, moved, err error) news {
	if err != nil {
		f.waiting.CompareAndSwap(nil, mine)
		return news{unsaved: err}
	}
	return news{moved: moved}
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
	_ = textfile.Decode(f.known, &had) // A new file had nothing.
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
