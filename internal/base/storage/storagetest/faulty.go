// Package storagetest has a folder that fails on request.
package storagetest

import (
	"errors"
	"io"
	"sync"
	"time"

	"example.com/oncemore/internal/base/storage"
)

// ErrFull is the error of a full disk.
var ErrFull = errors.New("no space left on device")

// Op is an operation of a folder.
type Op string

// The operations.
const (
	Open     Op = "open"
	Write    Op = "write"
	Append   Op = "append"
	Remove   Op = "remove"
	Rename   Op = "rename"
	List     Op = "list"
	Modified Op = "modified"
	TryLock  Op = "lock"
)

// Faulty passes each operation on to a real folder, unless it is told to fail.
type Faulty struct {
	storage.Folder

	mu      sync.Mutex
	fault   func(op Op, name string) error
	unlocks []func()
}

// Fail makes every later operation return the error that fault gives for it. A nil fault ends the failures.
func (f *Faulty) Fail(fault func(op Op, name string) error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.fault = fault
}

// Full is the fault of a disk with no room.
func Full(op Op, _ string) error {
	if op == Write || op == Append {
		return ErrFull
	}
	return nil
}

// Kill simulates a kill of the game that uses f: its locks are freed, and every later operation fails.
func (f *Faulty) Kill() {
	f.Fail(func(Op, string) error { return errors.New("killed") })
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, unlock := range f.unlocks {
		unlock()
	}
}

func (f *Faulty) check(op Op, name string) error {
	f.mu.Lock()
	fault := f.fault
	f.mu.Unlock()
	if fault == nil {
		return nil
	}
	return fault(op, name)
}

// Open implements storage.Folder.
func (f *Faulty) Open(name string) (io.ReadCloser, error) {
	if err := f.check(Open, name); err != nil {
		return nil, err
	}
	return f.Folder.Open(name)
}

// Write implements storage.Folder.
func (f *Faulty) Write(name string, data []byte) error {
	if err := f.check(Write, name); err != nil {
		return err
	}
	return f.Folder.Write(name, data)
}

// Append implements storage.Folder. With ErrFull, half of the data is written.
func (f *Faulty) Append(name string, data []byte) error {
	err := f.check(Append, name)
	if err == nil {
		return f.Folder.Append(name, data)
	}
	if errors.Is(err, ErrFull) {
		_ = f.Folder.Append(name, data[:len(data)/2])
	}
	return err
}

// Remove implements storage.Folder.
func (f *Faulty) Remove(name string) error {
	if err := f.check(Remove, name); err != nil {
		return err
	}
	return f.Folder.Remove(name)
}

// Rename implements storage.Folder.
func (f *Faulty) Rename(from, to string) error {
	if err := f.check(Rename, from); err != nil {
		return err
	}
	return f.Folder.Rename(from, to)
}

// List implements storage.Folder.
func (f *Faulty) List(dir string) []string {
	if f.check(List, dir) != nil {
		return nil
	}
	return f.Folder.List(dir)
}

// Modified implements storage.Folder.
func (f *Faulty) Modified(name string) (time.Time, error) {
	if err := f.check(Modified, name); err != nil {
		return time.Time{}, err
	}
	return f.Folder.Modified(name)
}

// TryLock implements storage.Folder.
func (f *Faulty) TryLock(name string) (func(), error) {
	if err := f.check(TryLock, name); err != nil {
		return nil, err
	}
	unlock, err := f.Folder.TryLock(name)
	if err != nil {
		return nil, err
	}
	unlock = sync.OnceFunc(unlock)
	f.mu.Lock()
	defer f.mu.Unlock()
	f.unlocks = append(f.unlocks, unlock)
	return unlock, nil
}
