// Package catalog finds levels: the shipped ones with their medals, those in files, and those that come in a link. It
// also has the dictionary of this game's links, and makes the link to a level.
package catalog

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/oncemore/assets"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
)

// order is the order of play, by the number that starts each name. Records and links hold the names, so a level keeps its
// number wherever it is moved.
var order = strings.Fields("01 21 02 03 04 05 06 07 08 09 10 11 13 14 15 16 22 23 24 25 26 12 17 18 19 20")

// Finale is the level that ends the story.
const Finale = "12-the-great-bell"

// IsFinale reports whether a shipped level has the finale's number.
func IsFinale(name string) bool { return numberOf(name) == numberOf(Finale) }

func numberOf(name string) string {
	number, _, _ := strings.Cut(name, "-")
	return number
}

// Names returns the names of the shipped levels, in the order of play.
func Names() []string {
	paths, _ := fs.Glob(assets.Levels, "levels/*.json") // Only a bad pattern fails.
	for i, path := range paths {
		paths[i] = stem(path)
	}
	slices.SortFunc(paths, func(a, b string) int {
		return cmp.Compare(slices.Index(order, numberOf(a)), slices.Index(order, numberOf(b)))
	})
	return paths
}

// All returns the shipped levels, in the order of play.
func All() ([]world.Setup, error) {
	var setups []world.Setup
	for _, name := range Names() {
		setup, err := Load(name)
		if err != nil {
			return nil, err
		}
		setups = append(setups, setup)
	}
	return setups, nil
}

// Shipped reports whether name is a shipped level's.
func Shipped(name string) bool { return slices.Contains(Names(), name) }

// Load returns a level with today's tuning: the shipped one called name, or
// else the file at that path.
func Load(name string) (world.Setup, error) {
	shipped := Shipped(name)
	var file io.ReadCloser
	var err error
	if shipped {
		file, err = assets.Levels.Open("levels/" + name + ".json")
	} else {
		file, err = os.Open(name)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return world.Setup{}, fmt.Errorf("%s: no such file, and no such shipped level; those are %s", name, strings.Join(Names(), ", "))
	}
	if err != nil {
		return world.Setup{}, err
	}
	defer func() { _ = file.Close() }()
	setup, err := Read(file)
	if err != nil {
		return world.Setup{}, fmt.Errorf("%s: %w", name, err)
	}
	setup.Level.Name = cmp.Or(setup.Level.Name, NameOfFile(name))
	if shipped {
		setup.Shipped = name
	}
	return setup, nil
}

// Read returns the level in from, with today's tuning.
func Read(from io.Reader) (world.Setup, error) {
	l, err := level.Read(from)
	if err != nil {
		return world.Setup{}, err
	}
	setup := world.SetupOf(l)
	return setup, CheckPlayable(setup)
}

// CheckPlayable reports the first fault of a level. Some faults show only once the entities are placed.
func CheckPlayable(setup world.Setup) error {
	if err := setup.Level.Validate(); err != nil {
		return err
	}
	_, err := world.New(setup, 0, world.Rules)
	return err
}

// NameOfFile returns what to call a level that has no name of its own.
func NameOfFile(path string) string {
	return fmt.Sprintf("%.40s", strings.ToValidUTF8(stem(path), "?"))
}

func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }
