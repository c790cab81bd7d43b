package profile

import (
	"crypto/sha256"
	"fmt"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/storage"
)

// This file stores a level's runs, as ordinary replays. All its functions block.

// runKind is which of a level's two runs is meant.
type runKind string

const (
	lastRun   runKind = "last"
	bestClear runKind = "clear"
)

// keyOf returns the prefix of the names of a level's other files. It is unique to the level.
func (s *Shelf) keyOf(level storage.File) string {
	if level.Folder == s.folder {
		return stem(level)
	}
	sum := sha256.Sum256([]byte(level.Path()))
	return fmt.Sprintf("%s-%x", storage.Slug(stem(level)), sum[:6])
}

// runFile is on the shelf even for a level that is kept elsewhere, so that the level's own folder stays clean.
func (s *Shelf) runFile(level storage.File, kind runKind) storage.File {
	return storage.File{Folder: s.folder, Name: fmt.Sprintf("runs/%s-%s.json", s.keyOf(level), kind)}
}

// readRun returns nil if the run is missing or cannot be read.
func (s *Shelf) readRun(level storage.File, kind runKind) *world.Replay {
	r, err := storage.Parse(s.runFile(level, kind), world.Decode)
	if err != nil {
		return nil
	}
	return r
}

func (s *Shelf) writeRun(level storage.File, kind runKind, r *world.Replay) error {
	data, err := world.Game().Encode(r)
	if err != nil {
		return err
	}
	return s.runFile(level, kind).Write(data)
}

func (s *Shelf) removeRuns(level storage.File) {
	for _, kind := range []runKind{lastRun, bestClear} {
		_ = s.folder.Remove(s.runFile(level, kind).Name) // Most levels have no such run.
	}
}

// copyRuns gives a new file the runs of the one that it was copied from, and no others.
func (s *Shelf) copyRuns(from, to storage.File) {
	s.removeRuns(to)
	if from.Folder == nil {
		return
	}
	for _, kind := range []runKind{lastRun, bestClear} {
		if data, err := s.runFile(from, kind).Read(); err == nil {
			_ = s.runFile(to, kind).Write(data) // The level matters more than its trail.
		}
	}
}
