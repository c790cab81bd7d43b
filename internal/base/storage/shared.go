package storage

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"time"
)

// Lock keeps other games from changing the files that it stands for. It is freed when its game dies.
type Lock struct {
	Folder Folder
	Name   string
}

// How long a game waits for another's lock, and how often it tries.
const (
	lockPatience = 2 * time.Second
	lockPause    = 2 * time.Millisecond
)

// hold calls use with the lock held. If another game keeps the lock for too long, it returns ErrLocked instead.
func (l Lock) hold(use func() error) error {
	for giveUp := time.Now().Add(lockPatience); ; time.Sleep(lockPause) {
		unlock, err := l.Folder.TryLock("." + l.Name + ".lock")
		switch {
		case err == nil:
			defer unlock()
			return use()
		case !errors.Is(err, ErrLocked):
			return use() // The folder has no locks or cannot be written, and a write reports the latter.
		case time.Now().After(giveUp):
			return err
		}
	}
}

// Update is the one way to write a file that another game may be writing too. With the lock held, it hands merge
// what the file holds, or nil if there is no file, and writes the result unless that is nil or the same.
func (l Lock) Update(file File, merge func(stored []byte) ([]byte, error)) error {
	return l.hold(func() error {
		stored, err := file.ReadIfThere()
		if err != nil {
			return err
		}
		merged, err := merge(stored)
		if err != nil || merged == nil || stored != nil && bytes.Equal(merged, stored) {
			return err
		}
		return file.Write(merged)
	})
}

// ErrUnreadable marks the error for a file that exists and cannot be read. It must not be written over.
var ErrUnreadable = errors.New("cannot be read, and is left alone")

// ReadIfThere is Read, except that it returns nil for a file that does not exist. An empty file is not nil.
func (f File) ReadIfThere() ([]byte, error) {
	data, err := f.Read()
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, fmt.Errorf("%s %w: %w", f.Path(), ErrUnreadable, err)
	default:
		return data, nil
	}
}

// Create writes a new file: the one given or, if its name is taken, one with a number after that name.
// taken has the names that are known to be, and gets the new one.
func (l Lock) Create(file File, data []byte, taken Names) (File, error) {
	first, extension := file.Name, path.Ext(file.Name)
	for {
		file.Name = taken.Take(first, func(n int) string { return fmt.Sprintf("%s-%d%s", strings.TrimSuffix(first, extension), n, extension) })
		exists := false
		err := l.Update(file, func(stored []byte) ([]byte, error) {
			exists = stored != nil
			if exists {
				return nil, nil
			}
			return data, nil
		})
		if !exists {
			return file, err
		}
	}
}
