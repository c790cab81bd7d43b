package storage

import (
	"bytes"
	"io"
	"io/fs"
	"path"
	"syscall/js"
	"time"

	"example.com/oncemore/internal/base/background"
)

// database is a Folder in IndexedDB, with Web Locks for its locks. internal/shell/web/page/folder.js does the work.
type database struct{ script js.Value }

func openDatabase(name string) *database {
	return &database{js.Global().Get("oncemore").Call("openFolder", name)}
}

// call runs one of the script's functions. A null result means that the file does not exist.
func (d *database) call(function string, args ...any) (js.Value, error) {
	result, err := background.Await(d.script.Call(function, args...))
	switch {
	case err != nil:
		return result, describeException(err)
	case result.IsNull():
		return result, fs.ErrNotExist
	default:
		return result, nil
	}
}

func toJS(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func (d *database) Open(name string) (io.ReadCloser, error) {
	parts, err := d.call("read", name)
	if err != nil {
		return nil, err
	}
	var readers []io.Reader
	for i := range parts.Length() {
		part := make([]byte, parts.Index(i).Length())
		js.CopyBytesToGo(part, parts.Index(i))
		readers = append(readers, bytes.NewReader(part))
	}
	return io.NopCloser(io.MultiReader(readers...)), nil
}

func (d *database) Write(name string, data []byte) error {
	_, err := d.call("write", name, toJS(data))
	return err
}

func (d *database) Append(name string, data []byte) error {
	_, err := d.call("append", name, toJS(data))
	return err
}

func (d *database) Remove(name string) error {
	_, err := d.call("remove", name)
	return err
}

func (d *database) Rename(from, to string) error { return copyAndRemove(d, from, to) }

func (d *database) List(dir string) (names []string) {
	all, err := d.call("list")
	for i := 0; err == nil && i < all.Length(); i++ {
		if name := all.Index(i).String(); path.Dir(name) == dir {
			names = append(names, name)
		}
	}
	return names
}

func (d *database) Modified(name string) (time.Time, error) {
	milliseconds, err := d.call("modified", name)
	if err != nil {
		return time.Time{}, err
	}
	return time.UnixMilli(int64(milliseconds.Float())), nil
}

func (d *database) TryLock(name string) (func(), error) { return tryLock(d.script, name) }

// tryLock calls a script's function of that name. See internal/shell/web/page/locks.js.
func tryLock(script js.Value, name string) (func(), error) {
	unlock, err := background.Await(script.Call("tryLock", name))
	if err != nil {
		return nil, describeException(err)
	}
	if !unlock.Truthy() {
		return nil, ErrLocked
	}
	return func() { unlock.Invoke() }, nil
}

func (*database) Path(name string) string { return name }
