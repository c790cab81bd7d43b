// Package storage keeps files for any game, on disk or in a browser.
package storage

import (
	"errors"
	"io"
	"time"

	"example.com/oncemore/internal/base/textfile"
)

// Folder is a place for files: a directory, or the browser's storage. Names use
// forward slashes. Its methods may block, so a game calls them in the background.
// Folders are compared with ==.
type Folder interface {
	// Open returns a file's content, or an error that is fs.ErrNotExist.
	Open(name string) (io.ReadCloser, error)
	// Write replaces a file atomically, making its folder if need be.
	Write(name string, data []byte) error
	// Append adds to a file that exists. If it fails, part of data may have been written.
	Append(name string, data []byte) error
	Remove(name string) error
	Rename(from, to string) error
	// List returns the names of the files directly in dir, in order. "." is the root.
	List(dir string) []string
	// Modified returns when a file was last written, or an error that is fs.ErrNotExist.
	Modified(name string) (time.Time, error)
	// TryLock takes the lock called name, or returns ErrLocked at once. A lock
	// is freed when its game dies. It may leave an empty file of that name.
	TryLock(name string) (unlock func(), err error)
	// Path returns where a file is, for a person to read.
	Path(name string) string
}

// ErrLocked is the error for a lock that another game holds.
var ErrLocked = errors.New("another game is using it")

// File is a name in a folder.
type File struct {
	Folder Folder
	Name   string
}

// Path returns where the file is, for a person to read.
func (f File) Path() string { return f.Folder.Path(f.Name) }

// Read returns the file's text as UTF-8, and refuses one past the size limit.
func (f File) Read() ([]byte, error) { return Parse(f, textfile.Read) }

// Parse opens a file, and hands it to parse.
func Parse[T any](f File, parse func(io.Reader) (T, error)) (value T, err error) {
	content, err := f.Folder.Open(f.Name)
	if err != nil {
		return value, err
	}
	defer func() { _ = content.Close() }()
	return parse(content)
}

// Write replaces the file atomically.
func (f File) Write(data []byte) error { return f.Folder.Write(f.Name, data) }

// copyAndRemove renames a file in a Folder that has no rename of its own.
func copyAndRemove(f Folder, from, to string) error {
	data, err := Parse(File{f, from}, io.ReadAll)
	if err != nil {
		return err
	}
	if err := f.Write(to, data); err != nil {
		return err
	}
	return f.Remove(from)
}
