package store

import (
	"fmt"
	"io/fs"
	"syscall/js"
)

// InBrowser returns the browser's folders. Local storage holds only a few
// megabytes, so it is kept for settings and progress: replays last as long as
// the page, and an export is a download.
func InBrowser() *Store {
	return &Store{Config: localStorage{}, Data: localStorage{}, Replays: &Memory{}}
}

// localStorage is a Folder with a key for each file.
type localStorage struct{}

// call turns what the browser throws, when storage is full or forbidden, into an error.
func (localStorage) call(method string, args ...any) (result js.Value, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("the browser's storage refused: %v", thrown)
		}
	}()
	// Even reading window.localStorage can throw, and only a call can be recovered from.
	return js.Global().Get("Reflect").Call("get", js.Global(), "localStorage").Call(method, args...), nil
}

func (l localStorage) Read(name string) ([]byte, error) {
	value, err := l.call("getItem", l.Path(name))
	if err != nil {
		return nil, err
	}
	if value.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(value.String()), nil
}

func (l localStorage) Write(name string, data []byte) error {
	_, err := l.call("setItem", l.Path(name), string(data))
	return err
}

func (l localStorage) Remove(name string) error {
	_, err := l.call("removeItem", l.Path(name))
	return err
}

func (l localStorage) Rename(from, to string) error { return copyAndRemove(l, from, to) }

// List is only ever asked of the replays' folder, which this is not.
func (localStorage) List(string) []string { return nil }

func (localStorage) Path(name string) string { return "oncemore/" + name }

// Lock has nothing to take: local storage has no locks, and a save never yields midway.
func (localStorage) Lock(string) func() { return func() {} }
