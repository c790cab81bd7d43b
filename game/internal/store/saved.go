package store

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"example.com/oncemore/internal/textfile"
)

// saveFormat is the version of the settings and progress files.
const saveFormat = 1

// contents is what a save file holds.
type contents interface {
	validate() error
}

// versioned is the key that all save files start with.
type versioned struct {
	Format int `json:"format"`
}

// errSetAside marks the report of a damaged file that is now out of the way.
var errSetAside = errors.New("it was set aside")

// load reads a save file over the defaults in into. A damaged file is moved
// aside. After any error but that one, the file must not be written.
func load(folder Folder, name string, into contents) error {
	data, err := folder.Read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return fmt.Errorf("%s cannot be read, and is left alone: %w", folder.Path(name), err)
	}
	var version versioned
	damage := textfile.Decode(data, &version)
	switch {
	case version.Format > saveFormat:
		return fmt.Errorf("%s is from a newer version of the game, and is left alone", folder.Path(name))
	case damage == nil && version.Format < 1:
		damage = errors.New(`"format" is missing`)
	case damage == nil:
		if damage = textfile.Decode(data, into); damage == nil {
			damage = into.validate()
		}
	}
	if damage == nil {
		return nil
	}
	aside := strings.TrimSuffix(name, ".json") + "-damaged-" + stamp(time.Now()) + ".txt"
	if err := folder.Rename(name, aside); err != nil {
		return fmt.Errorf("%s is damaged (%w), and is left alone: %w", folder.Path(name), damage, err)
	}
	return fmt.Errorf("%s was damaged (%w); %w as %s", name, damage, errSetAside, folder.Path(aside))
}

// update changes a save file under its lock, starting from what it holds now,
// so that two games do not undo each other's work.
func update[T contents](folder Folder, name string, fresh func() T, change func(T)) error {
	defer folder.Lock(name)()
	value := fresh()
	damage := load(folder, name, value)
	if errors.Is(damage, errSetAside) {
		value = fresh()
	} else if damage != nil {
		return damage
	}
	change(value)
	data, err := textfile.Encode(value)
	if err == nil {
		err = folder.Write(name, data)
	}
	if err != nil {
		return fmt.Errorf("%s was not saved: %w", name, err)
	}
	return damage
}

// stamp returns a time as part of a file name. It is in UTC, so that names sort
// by age through a change of clocks.
func stamp(t time.Time) string {
	return strings.Replace(t.UTC().Format("20060102-150405.000"), ".", "-", 1)
}
