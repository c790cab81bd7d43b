package storage

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"

	"example.com/oncemore/internal/base/textfile"
)

// Document is a JSON file that several games may be changing at once, such as
// the settings. Save applies this game's changes to the file's current
// content, so that no game undoes another's. A change that cannot be saved is kept
// for the next save. A Document is for one goroutine at a time.
type Document[T any] struct {
	File
	// Format is the newest "format" that this build reads. A newer file is left alone.
	Format int
	// Default returns the default values, which those in the file then replace.
	Default func() *T
	// Prepare checks a value that has been read, and migrates one of an older format.
	Prepare func(*T) error

	lastGood []byte // The content to use if the file is missing or unusable.
	gone     bool   // The file held lastGood, and has since been deleted or set aside.
	unsaved  []func(*T)
}

// Load returns what the file holds. It returns a usable value even with an
// error. Unless that error is ErrSetAside, the file must not be written.
func (d *Document[T]) Load() (*T, error) {
	data, err := d.Read()
	if errors.Is(err, fs.ErrNotExist) {
		d.gone = d.lastGood != nil
		return d.fallback(), nil
	}
	if err != nil {
		return d.fallback(), fmt.Errorf("%s cannot be read, and is left alone: %w", d.Path(), err)
	}
	value, err := d.decode(data)
	if errors.Is(err, textfile.ErrForeign) {
		return d.fallback(), err
	}
	if err != nil {
		d.gone = d.lastGood != nil
		return d.fallback(), d.SetAside(err)
	}
	d.lastGood, d.gone = data, false
	return value, nil
}

func (d *Document[T]) fallback() *T {
	if value, err := d.decode(d.lastGood); err == nil {
		return value
	}
	return d.Default()
}

func (d *Document[T]) decode(data []byte) (*T, error) {
	var head struct {
		Format int `json:"format"`
	}
	if err := textfile.Decode(data, &head); err != nil {
		return nil, err
	}
	if head.Format > d.Format {
		return nil, textfile.Foreignf("%s is from a newer version of the game, and is left alone", d.Path())
	}
	if head.Format < 1 {
		return nil, errors.New(`"format" is missing`)
	}
	value := d.Default()
	if err := textfile.Decode(data, value); err != nil {
		return nil, err
	}
	return value, d.Prepare(value)
}

// Change adds a change for the next Save to apply.
func (d *Document[T]) Change(change func(*T)) { d.unsaved = append(d.unsaved, change) }

// Save applies the unsaved changes, and returns the result even if it could not be written.
// repair, unless it is nil, may change the result further while the file is still locked.
// A file that exists and needs no change is not written.
func (d *Document[T]) Save(repair func(*T)) (*T, error) {
	unlock := Lock(d.Folder, d.Name)
	defer unlock()

	value, loadErr := d.Load()
	before, _ := textfile.Encode(value) // The second Encode, below, reports any failure.
	for _, change := range d.unsaved {
		change(value)
	}
	if repair != nil {
		repair(value)
	}
	if loadErr != nil && !errors.Is(loadErr, ErrSetAside) {
		return value, loadErr
	}
	data, err := textfile.Encode(value)
	if err == nil && !d.Unsaved() && bytes.Equal(data, before) {
		return value, loadErr
	}
	if err == nil {
		err = d.Write(data)
	}
	if err != nil {
		return value, fmt.Errorf("%s was not saved: %w", d.Name, err)
	}
	d.lastGood, d.gone, d.unsaved = data, false, nil
	return value, loadErr
}

// Unsaved reports whether the next Save has something to write.
func (d *Document[T]) Unsaved() bool { return len(d.unsaved) > 0 || d.gone }
