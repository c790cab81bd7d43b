package profile

import (
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/base/storage"
)

// SettingsStore holds the settings in use, and saves each change as it is made.
type SettingsStore struct {
	// Current is for reading. It changes through Change alone.
	Current *Settings

	saves *background.Queue
	warn  func(heading string, err error)
	apply func(*Settings)
	// unsaved is whether the last save failed.
	unsaved bool

	// Only jobs on the queue may use this.
	file *storage.Document[Settings]
}

func newSettingsDocument(folder storage.Folder) *storage.Document[Settings] {
	return &storage.Document[Settings]{
		File:    storage.File{Folder: folder, Name: "settings.json"},
		Format:  settingsFormat,
		Default: defaultSettings,
		Prepare: (*Settings).validate,
	}
}

// OpenSettings reads the settings in folder, or warns and takes the defaults. apply is
// called with them now, and again after each change.
func OpenSettings(folder storage.Folder, saves *background.Queue, warn func(heading string, err error), apply func(*Settings)) *SettingsStore {
	file := newSettingsDocument(folder)
	current, err := file.Load()
	warn(storage.Heading(err, "Settings not loaded"), err)
	apply(current)
	return &SettingsStore{Current: current, saves: saves, warn: warn, apply: apply, file: file}
}

// Change makes a change to the settings in use, and then makes it again to what
// the file holds, so that another game's changes stay. It must therefore set a
// value, and not flip it or add to it.
func (s *SettingsStore) Change(change func(*Settings)) {
	change(s.Current)
	s.apply(s.Current)
	s.saves.Do(func() func() {
		s.file.Change(change)
		return s.save()
	})
}

// Close tries once more to save any change that could not be saved, and writes the file again if it has gone.
func (s *SettingsStore) Close() { s.saves.Do(s.save) }

func (s *SettingsStore) save() (then func()) {
	if !s.file.Unsaved() && !s.file.Stored() {
		return nil
	}
	_, err := s.file.Save(nil)
	unsaved := s.file.Unsaved()
	return func() {
		s.unsaved = unsaved
		s.warn(storage.Heading(err, "Settings are not being saved"), err)
	}
}
