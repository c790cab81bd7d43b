package storage

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"time"
	"unicode"
)

// Stamp returns a time as part of a file name. It is in UTC, so that names sort
// by age through a change of time zone.
func Stamp(t time.Time) string {
	return strings.Replace(t.UTC().Format("20060102-150405.000"), ".", "-", 1)
}

// Slug returns a user's text as part of a file name: a few lower-case words joined by dashes.
func Slug(text string) string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.TrimSuffix(fmt.Sprintf("%.24s", strings.Join(words, "-")), "-")
}

// reserved matches the names that Windows keeps for devices, whatever their extension.
var reserved = regexp.MustCompile(`^(con|prn|aux|nul|(com|lpt)\d)$`)

// Stem returns a user's text as the whole of a file's name, but for its extension. what is the kind of thing that the
// file holds, which stands in for a text with no letters and follows one that Windows reserves.
func Stem(text, what string) string {
	slug := Slug(text)
	if reserved.MatchString(slug) {
		return slug + "-" + what
	}
	return cmp.Or(slug, what)
}

// Names is a set of names in which case does not count, as among the files of Windows and macOS.
type Names map[string]bool

// Add adds a name.
func (taken Names) Add(name string) { taken[strings.ToLower(name)] = true }

// Has reports whether the set has a name.
func (taken Names) Has(name string) bool { return taken[strings.ToLower(name)] }

// Take adds and returns name or, if the set has that already, the first free one of numbered(2), numbered(3) and so on.
func (taken Names) Take(name string, numbered func(n int) string) string {
	for n := 2; taken.Has(name); n++ {
		name = numbered(n)
	}
	taken.Add(name)
	return name
}

// GameName returns a game's name as the name of its folders.
func GameName(name string) string { return cmp.Or(Slug(name), "game") }

// Abbreviate writes the user's home folder in a path as ~.
func Abbreviate(path string) string {
	home, _ := os.UserHomeDir() // With no home folder, the path is unchanged.
	rest, inHome := strings.CutPrefix(path, home+string(filepath.Separator))
	if home == "" || !inHome {
		return path
	}
	return filepath.Join("~", rest)
}

// ErrSetAside marks the error for a damaged file that has been renamed.
var ErrSetAside = errors.New("a damaged file was set aside")

// SetAside renames a damaged file, so that a new one can take its place and
// nothing is lost. It returns the error to show to the player, which is
// ErrSetAside if the rename succeeded.
func (f File) SetAside(damage error) error {
	aside := strings.TrimSuffix(f.Name, path.Ext(f.Name)) + "-damaged-" + Stamp(time.Now()) + ".txt"
	if err := f.Folder.Rename(f.Name, aside); err != nil {
		return fmt.Errorf("%s is damaged (%w), and is left alone: %w", f.Path(), damage, err)
	}
	return setAsideError{f.Name, fmt.Errorf("it was damaged (%w), and is now %s", damage, f.Folder.Path(aside))}
}

type setAsideError struct {
	name string
	error
}

func (setAsideError) Is(target error) bool { return target == ErrSetAside }

// Heading returns the heading under which to show an error. That is the heading
// failed, except that each file that was set aside gets a heading of its own.
func Heading(err error, failed string) string {
	if aside, ok := errors.AsType[setAsideError](err); ok {
		return "Set aside " + aside.name
	}
	return failed
}
