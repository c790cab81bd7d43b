package profile

import (
	"bytes"
	"slices"

	"example.com/oncemore/game/internal/level"
)

// This file merges a backup's levels into the shelf. Its methods block.

// restore adds the levels that the shelf lacks, and gives the others any better clear.
func (s *Shelf) restore(levels []backupLevel, r *Restored) {
	var stored []*levelFile
	for _, file := range s.levelFiles() {
		if text, err := file.Read(); err == nil {
			stored = append(stored, &levelFile{File: file, shelf: s, known: text})
		}
	}
	// Exact matches come first, so that a level cannot take the match of its twin.
	for _, identity := range []func([]byte) string{asText[[]byte], withoutNumber} {
		levels, stored = mergeMatches(levels, stored, identity, r)
	}
	// Levels whose names are free come first, so that one clash does not renumber them all.
	inUse := s.namesInUse()
	var free, clashing []backupLevel
	for _, l := range levels {
		if parsed, _ := level.ReadDraft(bytes.NewReader([]byte(l.Text))); parsed.Name != "" && inUse.levels.Has(parsed.Name) {
			clashing = append(clashing, l)
		} else {
			free = append(free, l)
		}
	}
	for _, l := range slices.Concat(free, clashing) {
		if !r.isBlocked() {
			r.count(&r.Levels, true, s.add(l, inUse))
		}
	}
}

// withoutNumber is the same for two files of one level, even if the level was given a number to keep its name distinct.
func withoutNumber(text []byte) string {
	l, err := level.ReadDraft(bytes.NewReader(text))
	if err != nil {
		return asText(text)
	}
	l.Name = unnumbered(l.Name)
	return string(l.File(""))
}

// mergeMatches pairs levels with stored files of the same identity, and returns those of each that have no match.
func mergeMatches(levels []backupLevel, stored []*levelFile, identity func([]byte) string, r *Restored) (rest []backupLevel, _ []*levelFile) {
	waiting, matched := map[string][]*levelFile{}, map[*levelFile]bool{}
	for _, f := range stored {
		id := identity(f.known)
		waiting[id] = append(waiting[id], f)
	}
	for _, l := range levels {
		id := identity([]byte(l.Text))
		twins := waiting[id]
		if len(twins) == 0 || r.isBlocked() {
			rest = append(rest, l)
			continue
		}
		r.count(&r.Levels, false, twins[0].mergeRuns(l))
		waiting[id], matched[twins[0]] = twins[1:], true
	}
	return rest, slices.DeleteFunc(stored, func(f *levelFile) bool { return matched[f] })
}

// add writes a level of a backup as it is, unless it needs another name.
func (s *Shelf) add(l backupLevel, inUse namesInUse) (err error) {
	f, stem := &levelFile{shelf: s, known: []byte(l.Text)}, l.Name
	if parsed, mistake := level.ReadDraft(bytes.NewReader(f.known)); mistake == nil {
		free := inUse.freeName(parsed.Name)
		if free != parsed.Name {
			f.known, stem = f.textOf(parsed, alias{parsed.Name, free}), free
		}
	}
	f.File, err = s.create(stem, f.known, inUse)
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
