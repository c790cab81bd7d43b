package store

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"example.com/oncemore/internal/textfile"
)

// Disk is a Folder in the file system.
type Disk string

// Read implements Folder.
func (d Disk) Read(name string) ([]byte, error) {
	file, err := os.Open(d.Path(name))
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return textfile.Read(file)
}

// Write implements Folder.
func (d Disk) Write(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(d.Path(name)), 0o755); err != nil {
		return err
	}
	return WriteFile(d.Path(name), data)
}

// Remove implements Folder.
func (d Disk) Remove(name string) error { return os.Remove(d.Path(name)) }

// Rename implements Folder.
func (d Disk) Rename(from, to string) error { return os.Rename(d.Path(from), d.Path(to)) }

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

// Path implements Folder.
func (d Disk) Path(name string) string { return filepath.Join(string(d), filepath.FromSlash(name)) }

// Lock implements Folder. Saving matters more than the lock, so it gives up on
// one that cannot be had in a second.
func (d Disk) Lock(name string) func() {
	_ = os.MkdirAll(string(d), 0o755) // The write that follows reports this fault.
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	lock := flock.New(d.Path("." + name + ".lock"))
	_, _ = lock.TryLockContext(ctx, 5*time.Millisecond)
	return func() { _ = lock.Close() }
}

// WriteFile replaces the file at path whole, or leaves it as it was.
func WriteFile(path string, data []byte) error {
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() {
		return os.WriteFile(path, data, 0o644) // A device or a pipe must not be renamed over.
	}
	isNew := errors.Is(err, fs.ErrNotExist)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := atomic.WriteFile(path, bytes.NewReader(data)); err != nil {
		return err
	}
	if folder, err := os.Stat(filepath.Dir(path)); isNew && err == nil {
		// It was made private, and becomes as readable as its folder. Some file systems have no modes.
		_ = os.Chmod(path, 0o600|folder.Mode()&0o044)
	}
	return nil
}
