package profile

import (
	"cmp"
	"errors"
	"maps"
	"reflect"
	"slices"

	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/base/storage"
)

// Restored is what a backup has added to a profile.
type Restored struct {
	Levels, Exports int
	// Settings is whether any setting has changed.
	Settings bool
	// Err is the first reason why something was not written.
	Err error
}

var errUnsaved = errors.New("the progress or the settings could not be written")

// Restore merges a backup into the profile in the background, and then calls done.
// It removes nothing and makes no record worse, and a second time it changes nothing.
func (p *Profile) Restore(b *Backup, done func(Restored)) {
	before := *p.Settings.Current
	p.Settings.Change(func(s *Settings) { s.takeChoicesOf(b.settings) })
	r := Restored{Settings: !reflect.DeepEqual(before, *p.Settings.Current)}
	p.Book.inBackground(func(f *progressFiles) saveResult {
		for _, run := range b.bests {
			f.bests.Offer(run)
		}
		for _, run := range b.wins {
			f.wins.Offer(run)
		}
		f.document.Change(func(mine *progress) { mine.absorb(b.progress) })
		for _, run := range b.days {
			f.addDayRun(run)
		}
		for _, run := range b.bests {
			if !isToday(f.levels, run.Setup, run.Build.Rules) {
				f.addIfExact(f.today(run))
			}
		}
		return f.save(f.levels...)
	}, nil)
	p.Shelf.saves.Do(func() func() {
		p.Shelf.restore(b.file.Levels, &r)
		importExport := p.Replays.Importer()
		for _, e := range b.file.Exports {
			if r.isBlocked() {
				break
			}
			added, err := importExport(e.Name, []byte(e.Text))
			r.count(&r.Exports, added, err)
		}
		return func() {
			if r.Err == nil && (p.Book.unsaved || p.Settings.unsaved) {
				r.Err = errUnsaved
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

// isBlocked reports whether another game is keeping a lock, for which every further file would wait in turn.
func (r *Restored) isBlocked() bool { return errors.Is(r.Err, storage.ErrLocked) }

// takeChoicesOf takes each setting that is not at its default in other. Full screen belongs to the device.
func (s *Settings) takeChoicesOf(other *Settings) {
	chosen := *other
	chosen.FullScreen, chosen.Bindings = s.FullScreen, mergeBindings(s.Bindings, other.Bindings)
	defaults := reflect.ValueOf(*defaultSettings())
	for field, value := range reflect.ValueOf(chosen).Fields() {
		if !reflect.DeepEqual(value.Interface(), defaults.FieldByIndex(field.Index).Interface()) {
			reflect.ValueOf(s).Elem().FieldByIndex(field.Index).Set(value)
		}
	}
}

// mergeBindings returns theirs, and mine for the other actions. If the two give one control to different
// actions, it returns theirs alone, since dropping one binding could leave its action with a default that is taken.
func mergeBindings(mine, theirs device.Bindings) device.Bindings {
	merged := maps.Clone(theirs)
	for action, binding := range mine {
		if _, replaced := theirs[action]; replaced {
			continue
		}
		if slices.ContainsFunc(slices.Collect(maps.Values(theirs)), binding.Overlaps) {
			return maps.Clone(theirs)
		}
		merged[action] = binding
	}
	return merged
}
