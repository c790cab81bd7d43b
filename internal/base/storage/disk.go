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

// Disk is a Folder in the file system. It keeps no files open except its locks, so
// it still works after the folder has been deleted.
type Disk string

// OnDisk returns the file at a path.
func OnDisk(path string) File {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return File{Disk(filepath.Dir(path)), filepath.Base(path)}
}

// ReadOnly reports whether the file is on disk and has no write permission. Write ignores that permission.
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

// Append implements Folder. The data is not buffered, so it survives a kill of the game.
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
	entries, _ := os.ReadDir(d.Path(dir)) // A missing folder counts as empty.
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
	return os.MkdirAll(filepath.Dir(d.Path(name)), 0o777) // The umask narrows the mode.
}
