package recording

import (
	"crypto/sha256"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/oncemore/internal/base/storage"
)

// Exports lists the replays that are never pruned, the newest first.
func (a *Archive[S, W]) Exports() []storage.File { return slices.DeleteFunc(a.Files(), IsRecent) }

// isSafe reports whether a name of the game's own is short, and is no path.
func isSafe(name string) bool {
	const longestStem = 80
	stem := strings.TrimSuffix(name, ".json")
	return utf8.RuneCountInString(stem) <= longestStem &&
		!strings.ContainsFunc(stem, func(r rune) bool { return r != '-' && !unicode.IsLetter(r) && !unicode.IsNumber(r) })
}

// Importer returns a function that adds an export from another machine, unless one here has the same text.
// The export keeps as much of its name as is safe and free.
func (a *Archive[S, W]) Importer() func(name string, data []byte) (added bool, err error) {
	taken, stored := storage.Names{}, map[[sha256.Size]byte]bool{}
	for _, file := range a.Exports() {
		taken.Add(file.Name)
		if data, err := file.Read(); err == nil {
			stored[sha256.Sum256(data)] = true
		}
	}
	return func(name string, data []byte) (bool, error) {
		if stored[sha256.Sum256(data)] {
			return false, nil
		}
		id, ours := idOf(name, ".json")
		if !ours || !isSafe(name) {
			name = storage.Stem(strings.TrimSuffix(name, path.Ext(name)), "replay") + ".json"
		} else if taken.Has(name) { // A number after the name would make it look like a file of the user's.
			name = strings.TrimSuffix(name, id.random+".json") + newID().random + ".json"
		}
		_, err := a.Lock.Create(storage.File{Folder: a.Folders[0], Name: name}, data, taken)
		for _, spare := range a.Folders[1:] {
			if _, lasts := spare.(storage.Disk); lasts && err != nil { // A browser's spare folder goes with its page.
				_, err = a.Lock.Create(storage.File{Folder: spare, Name: name}, data, storage.Names{})
			}
		}
		return true, err
	}
}
