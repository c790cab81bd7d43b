package storage

import (
	"errors"
	"io"
	"os"
	"path"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/robustio"
)

// Disk is a Folder in the file system. It holds nothing open but its locks, so
// it carries on if the folder is deleted.
type Disk string

// OnDisk returns the file at a path.
func OnDisk(path string) File {
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	return File{Disk(filepath.Dir(path)), filepath.Base(path)}
}

// ReadOnly reports whether the file is on disk, and marked as not to be written. Write does not ask.
func (f File) ReadOnly() bool {
	if _, onDisk := f.Folder.(Disk); !onDisk {
		return false
	}
	info, err := os.Stat(f.Path())
	return err == nil && info.Mode().Perm()&0o222 == 0
}

// Open implements Folder.
func (d Disk) Open(name string) (io.ReadCloser, error) { return os.Open(d.Path(name)) }

// Write implements Folder.
func (d Disk) Write(name string, data []byte) error {
	if err := d.makeFolderFor(name); err != nil {
		return err
	}
	return WriteFile(d.Path(name), data)
}

// Append implements Folder. The data reaches the system at once, and so outlives the game.
func (d Disk) Append(name string, data []byte) error {
	file, err := os.OpenFile(d.Path(name), os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}

// Remove implements Folder.
func (d Disk) Remove(name string) error { return os.Remove(d.Path(name)) }

// Rename implements Folder.
func (d Disk) Rename(from, to string) error { return robustio.Rename(d.Path(from), d.Path(to)) }

// List implements Folder.
func (d Disk) List(dir string) []string {
	entries, _ := os.ReadDir(d.Path(dir)) // A folder that is not there holds nothing.
	var names []string
	for _, entry := range entries {
		if !entry.IsDir() {
			names = append(names, path.Join(dir, entry.Name()))
		}
	}
	return names
}

// Modified implements Folder.
func (d Disk) Modified(name string) (time.Time, error) {
	info, err := os.Stat(d.Path(name))
	if err != nil {
		return time.Time{}, err
	}
	return info.ModTime(), nil
}

// TryLock implements Folder.
func (d Disk) TryLock(name string) (func(), error) {
	if err := d.makeFolderFor(name); err != nil {
		return nil, err
	}
	lock := flock.New(d.Path(name))
	taken, err := lock.TryLock()
	if err != nil {
		return nil, err
	}
	if !taken {
		return nil, ErrLocked
	}
	return func() { _ = lock.Close() }, nil
}

// Path implements Folder.
func (d Disk) Path(name string) string { return filepath.Join(string(d), filepath.FromSlash(name)) }

func (d Disk) makeFolderFor(name string) error {
	return os.MkdirAll(filepath.Dir(d.Path(name)), 0o777) // The umask narrows it.
}
