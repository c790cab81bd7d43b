package storage

import (
	"bytes"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"sync"
	"time"
)

// Memory is a Folder that lasts as long as the program does. The zero Memory is empty.
type Memory struct {
	mu     sync.Mutex
	files  map[string]memoryFile
	locked sync.Map // The names of the locks that are held.
}

type memoryFile struct {
	data     []byte
	modified time.Time
}

func (m *Memory) find(name string) (memoryFile, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	file, found := m.files[name]
	if !found {
		return file, fs.ErrNotExist
	}
	return file, nil
}

// Open implements Folder.
func (m *Memory) Open(name string) (io.ReadCloser, error) {
	file, err := m.find(name)
	if err != nil {
		return nil, err
	}
	return io.NopCloser(bytes.NewReader(file.data)), nil
}

// Write implements Folder.
func (m *Memory) Write(name string, data []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.files == nil {
		m.files = map[string]memoryFile{}
	}
	m.files[name] = memoryFile{slices.Clone(data), time.Now()}
	return nil
}

// Append implements Folder.
func (m *Memory) Append(name string, data []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	file, found := m.files[name]
	if !found {
		return fs.ErrNotExist
	}
	m.files[name] = memoryFile{append(file.data, data...), time.Now()}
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

// List implements Folder.
func (m *Memory) List(dir string) []string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.DeleteFunc(slices.Sorted(maps.Keys(m.files)), func(name string) bool { return path.Dir(name) != dir })
}

// Modified implements Folder.
func (m *Memory) Modified(name string) (time.Time, error) {
	file, err := m.find(name)
	return file.modified, err
}

// TryLock implements Folder.
func (m *Memory) TryLock(name string) (func(), error) {
	_, taken := m.locked.LoadOrStore(name, true)
	if taken {
		return nil, ErrLocked
	}
	return func() { m.locked.Delete(name) }, nil
}

// Path implements Folder.
func (*Memory) Path(name string) string { return name }
