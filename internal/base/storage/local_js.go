package storage

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"syscall/js"
	"time"
)

// localStorage is a Folder with a key for each file.
type localStorage struct {
	prefix string
	locks  *js.Value // A pointer, since folders are compared with ==.
}

func openLocalStorage(game string) localStorage {
	return localStorage{prefix: game + "/", locks: new(js.Global().Get("oncemore").Call("localLocks", openDatabase(game+"-locks").script))}
}

// withStorage calls use, and turns what the browser throws, when storage is full
// or forbidden, into an error.
func withStorage(use func(storage js.Value)) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = describeException(thrown)
		}
	}()
	// Even reading window.localStorage can throw, and Go can recover only from an exception in a call.
	use(js.Global().Get("Reflect").Call("get", js.Global(), "localStorage"))
	return nil
}

func (l localStorage) Open(name string) (io.ReadCloser, error) {
	var value js.Value
	if err := withStorage(func(s js.Value) { value = s.Call("getItem", l.Path(name)) }); err != nil {
		return nil, err
	}
	if value.IsNull() {
		return nil, fs.ErrNotExist
	}
	return io.NopCloser(strings.NewReader(value.String())), nil
}

func (l localStorage) Write(name string, data []byte) error {
	return withStorage(func(s js.Value) { s.Call("setItem", l.Path(name), string(data)) })
}

func (l localStorage) Remove(name string) error {
	return withStorage(func(s js.Value) { s.Call("removeItem", l.Path(name)) })
}

func (l localStorage) Rename(from, to string) error { return copyAndRemove(l, from, to) }

func (l localStorage) List(dir string) (names []string) {
	// Forbidden storage counts as empty.
	_ = withStorage(func(s js.Value) {
		for i := range s.Length() {
			name, ours := strings.CutPrefix(s.Call("key", i).String(), l.prefix)
			if ours && path.Dir(name) == dir {
				names = append(names, name)
			}
		}
	})
	slices.Sort(names)
	return names
}

// Append and Modified are needed only for logs, which are not kept in local storage.
func (localStorage) Append(string, []byte) error { return errors.ErrUnsupported }

func (localStorage) Modified(string) (time.Time, error) { return time.Time{}, errors.ErrUnsupported }

// TryLock also waits until this tab has all that the lock's earlier holders wrote.
func (l localStorage) TryLock(name string) (func(), error) { return tryLock(*l.locks, l.Path(name)) }

func (l localStorage) Path(name string) string { return l.prefix + name }
