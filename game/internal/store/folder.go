// Package store keeps what outlives a run of the game: settings, progress,
// replays and the log of the attempt in play.
package store

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"sync"
)

// Folder is a place for files: a directory, or the browser's storage. Names
// use forward slashes.
type Folder interface {
	// Read returns a file's content, or an error that is fs.ErrNotExist.
	Read(name string) ([]byte, error)
	// Write replaces a file whole or not at all, making its folder if need be.
	Write(name string, data []byte) error
	Remove(name string) error
	Rename(from, to string) error
	// List returns the names of the files directly in dir, in order. "." is the top.
	List(dir string) []string
	// Path returns where a file is, for a person to read.
	Path(name string) string
	// Lock keeps other games away from a file until unlock is called.
	Lock(name string) (unlock func())
}

// Memory is a Folder that lasts as long as the program does.
type Memory struct {
	mu    sync.Mutex
	files map[string][]byte
}

// Read implements Folder.
func (m *Memory) Read(name string) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	data, ok := m.files[name]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return data, nil
}

// Write implements Folder.
func (m *Memory) Write(name string, data []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.files == nil {
		m.files = map[string][]byte{}
	}
	m.files[name] = data
	return nil
}

// Remove implements Folder.
func (m *Memory) Remove(name string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.files, name)
	return nil
}

// Rename implements Folder.
func (m *Memory) Rename(from, to string) error { return copyAndRemove(m, from, to) }

// copyAndRemove renames in a Folder that has no better way.
func copyAndRemove(f Folder, from, to string) error {
	data, err := f.Read(from)
	if err == nil {
		err = f.Write(to, data)
	}
	if err != nil {
		return err
	}
	return f.Remove(from)
}

// List implements Folder.
func (m *Memory) List(dir string) []string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.DeleteFunc(slices.Sorted(maps.Keys(m.files)), func(name string) bool { return path.Dir(name) != dir })
}

// Path implements Folder.
func (*Memory) Path(name string) string { return name }

// Lock implements Folder. No other game can see this one's memory.
func (*Memory) Lock(string) func() { return func() {} }
