package storage

import (
	"bytes"
	"errors"
	"fmt"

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
	unsaved  []func(*T)
}

// Load returns what the file holds. It returns a usable value even with an
// error. Unless that error is ErrSetAside, the file must not be written.
func (d *Document[T]) Load() (*T, error) {
	stored, err := d.ReadIfThere()
	if err != nil {
		return d.fallback(), err
	}
	return d.accept(stored)
}

// accept is Load for what the file holds, or nil.
func (d *Document[T]) accept(stored []byte) (*T, error) {
	if stored == nil {
		return d.fallback(), nil
	}
	value, err := d.Decode(stored)
	switch {
	case errors.Is(err, textfile.ErrForeign):
		return d.fallback(), err
	case err != nil:
		return d.fallback(), d.SetAside(err)
	}
	d.lastGood = stored
	return value, nil
}

func (d *Document[T]) fallback() *T {
	if value, err := d.Decode(d.lastGood); err == nil {
		return value
	}
	return d.Default()
}

// Decode reads and checks the text of such a file.
func (d *Document[T]) Decode(data []byte) (*T, error) {
	var head struct {
		Format int `json:"format"`
	}
	if err := textfile.Decode(data, &head); err != nil {
		return nil, err
	}
	if head.Format > d.Format {
		return nil, textfile.Foreignf("%s is from a newer version of the game, and is left alone", d.Name)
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
// A file that needs no change is not written, and one that has gone is written again.
func (d *Document[T]) Save(repair func(*T)) (value *T, _ error) {
	apply := func() {
		for _, change := range d.unsaved {
			change(value)
		}
		if repair != nil {
			repair(value)
		}
	}
	var merged []byte
	var loadErr error
	err := Lock{d.Folder, d.Name}.Update(d.File, func(stored []byte) (_ []byte, err error) {
		value, loadErr = d.accept(stored)
		before, _ := textfile.Encode(value) // The second Encode, below, reports any failure.
		apply()
		if loadErr != nil && !errors.Is(loadErr, ErrSetAside) {
			return nil, nil
		}
		merged, err = textfile.Encode(value)
		if bytes.Equal(merged, before) && bytes.Equal(stored, d.lastGood) {
			merged, d.unsaved = nil, nil
		}
		return merged, err
	})
	if value == nil {
		value = d.fallback()
		apply()
	}
	if err != nil {
		return value, fmt.Errorf("%s was not saved: %w", d.Name, err)
	}
	if merged != nil {
		d.lastGood, d.unsaved = merged, nil
	}
	return value, loadErr
}

// Unsaved reports whether there are changes that the file lacks.
func (d *Document[T]) Unsaved() bool { return len(d.unsaved) > 0 }

// Stored reports whether this game has read or written the file.
func (d *Document[T]) Stored() bool { return d.lastGood != nil }
