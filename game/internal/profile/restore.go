package profile

import (
	"bytes"
	"cmp"
	"errors"
	"maps"
	"reflect"
	"slices"

	"example.com/oncemore/game/internal/level"
)

// Restored is what a backup has added to a profile.
type Restored struct {
	Levels, Exports int
	// Err is the first reason why something was not written.
	Err error
}

var errProgressUnsaved = errors.New("the progress could not be written")

// Restore merges a backup into the profile in the background, and then calls done.
// It removes nothing and makes no record worse, and a second time it changes nothing.
func (p Profile) Restore(b *Backup, done func(Restored)) {
	p.Settings.Change(func(s *Settings) { s.takeChoicesOf(b.settings) })
	p.Book.inBackground(func(f *progressFiles) saveResult {
		for _, run := range b.bests {
			f.bests.Offer(run)
		}
		for _, run := range b.wins {
			f.wins.Offer(run)
		}
		f.document.Change(func(mine *progress) { mine.absorb(b.progress) })
		return f.save(f.levels...)
	}, nil)
	p.Shelf.saves.Do(func() func() {
		var r Restored
		p.Shelf.restore(b.file.Levels, &r)
		importExport := p.Replays.Importer()
		for _, e := range b.file.Exports {
			added, err := importExport(e.Name, []byte(e.Text))
			r.count(&r.Exports, added, err)
		}
		return func() {
			if r.Err == nil && p.Book.Unsaved() {
				r.Err = errProgressUnsaved
			}
			done(r)
		}
	})
}

func (r *Restored) count(counter *int, added bool, err error) {
	if added && err == nil {
		*counter++
	}
	r.Err = cmp.Or(r.Err, err)
}

// takeChoicesOf takes each setting that is not at its default in other. Full screen belongs to the device.
func (s *Settings) takeChoicesOf(other *Settings) {
	chosen := *other
	chosen.FullScreen, chosen.Bindings = s.FullScreen, maps.Clone(other.Bindings)
	defaults := reflect.ValueOf(*defaultSettings())
	for field, value := range reflect.ValueOf(chosen).Fields() {
		if !reflect.DeepEqual(value.Interface(), defaults.FieldByIndex(field.Index).Interface()) {
			reflect.ValueOf(s).Elem().FieldByIndex(field.Index).Set(value)
		}
	}
}

// identity is the same for two files of one level, even if the level was given a number to keep its name distinct.
func identity(text []byte) string {
	l, err := level.ReadDraft(bytes.NewReader(text))
	if err != nil {
		return asText(text)
	}
	l.Name = unnumbered(l.Name)
	return string(l.File(""))
}

// restore adds the levels that the shelf lacks, and gives the others any better clear. It blocks.
func (s *Shelf) restore(levels []backupLevel, r *Restored) {
	unmatched := map[string][]*levelFile{}
	for _, file := range s.levelFiles() {
		if text, err := file.Read(); err == nil {
			id := identity(text)
			unmatched[id] = append(unmatched[id], &levelFile{File: file, shelf: s, known: text})
		}
	}
	inUse := s.namesInUse()
	for _, l := range levels {
		id := identity([]byte(l.Text))
		twins := unmatched[id]
		if len(twins) == 0 {
			r.count(&r.Levels, true, s.add(l, inUse))
			continue
		}
		i := max(0, slices.IndexFunc(twins, func(f *levelFile) bool { return string(f.known) == l.Text }))
		r.count(&r.Levels, false, twins[i].mergeRuns(l))
		unmatched[id] = slices.Delete(twins, i, i+1)
	}
}

// add writes a level of a backup as it is, unless it needs another name.
func (s *Shelf) add(l backupLevel, inUse namesInUse) (err error) {
	f := &levelFile{shelf: s, known: []byte(l.Text)}
	if parsed, mistake := level.ReadDraft(bytes.NewReader(f.known)); mistake == nil {
		if free := inUse.freeName(parsed.Name); free != parsed.Name {
			f.known = f.textOf(parsed, alias{parsed.Name, free})
		}
	}
	f.File, err = s.create(l.Name, f.known, inUse)
	if err != nil {
		return err
	}
	return f.mergeRuns(l)
}

// mergeRuns offers a backup's runs as another game's would be: each is written if the level has none, and a clear if it is better.
func (f *levelFile) mergeRuns(l backupLevel) error {
	if l.Last != "" {
		f.last.known = []byte(l.Last)
	}
	if l.Clear != "" {
		f.best.known = []byte(l.Clear)
	}
	_, err := f.saveRuns(nil)
	return err
}

// HasLevels reports whether the player has made a level. It blocks.
func (s *Shelf) HasLevels() bool { return len(s.levelFiles()) > 0 }

// Gains returns how many wins and edits the player has made since the game started.
func (p Profile) Gains() (wins, edits int) { return p.Book.newWins, p.Shelf.edits }
