package recording

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/replay"
)

const (
	recentDir = "recent"
	// keepRecent is how many automatic saves a folder keeps.
	keepRecent = 200
)

// Archive is a game's stored replays: exports at the top of a folder, automatic
// saves in recent/, and logs in logs/. Its methods block, and may be called from
// any goroutine.
type Archive[S any, W replay.World[W]] struct {
	Game *replay.Game[S, W]
	// Folders are tried in order, and each file goes to the first that takes it.
	Folders []storage.Folder
	// Lock is held while a replay is given a note, or is imported.
	Lock storage.Lock
	// Detour is what to tell the player when attempts go to a folder after the first.
	Detour string
	// Title names a setup in the names of its files.
	Title func(S) string
}

// Detour returns an Archive's Detour for the folders of storage.FoldersOf.
func Detour(inBrowser bool) string {
	if inBrowser {
		return "Attempts last only as long as this page"
	}
	return "Attempts are going to your data folder"
}

// Saved is a replay that was written.
type Saved struct {
	storage.File
	// Detour is why the file is in a fallback folder, if it is.
	Detour error
	// Inexact is why an export does not reproduce, if it does not.
	Inexact error
}

func (a *Archive[S, W]) write(name string, data []byte) (Saved, error) {
	var firstErr error
	for _, folder := range a.Folders {
		file := storage.File{Folder: folder, Name: name}
		err := file.Write(data)
		if err == nil {
			return Saved{File: file, Detour: firstErr}, nil
		}
		firstErr = cmp.Or(firstErr, err)
	}
	return Saved{}, firstErr
}

func (a *Archive[S, W]) writeReplay(name string, r *replay.Replay[S]) (Saved, error) {
	data, err := a.Game.Encode(r)
	if err != nil {
		return Saved{}, err
	}
	return a.write(name, data)
}

// Load reads a stored replay.
func (a *Archive[S, W]) Load(file storage.File) (*replay.Replay[S], error) {
	return storage.Parse(file, a.Game.Decode)
}

// Export writes r under a new name, where it is never pruned. It then reads the
// file back and verifies it, but keeps it either way: a file that does not
// reproduce is a bug worth reporting too.
func (a *Archive[S, W]) Export(r *replay.Replay[S]) (Saved, error) {
	saved, err := a.writeReplay(a.newName(r), r)
	if err != nil {
		return Saved{}, err
	}
	saved.Inexact = a.verify(saved.File)
	return saved, nil
}

func (a *Archive[S, W]) verify(file storage.File) error {
	r, err := a.Load(file)
	if err != nil {
		return err
	}
	result, err := simulate.Verify(context.Background(), a.Game, r, simulate.Options{})
	if err == nil && !result.Exact() {
		return errors.New("it diverges " + plain.Divergence(r, result))
	}
	return err
}

var errOtherNote = errors.New("another game has given it a note")

// ReplaceNote changes the note of a stored replay from old to note. It fails if the file has gone or has another note by
// now, and the caller then needs a file of its own.
func (a *Archive[S, W]) ReplaceNote(file storage.File, old, note string) error {
	return a.Lock.Update(file, func(stored []byte) ([]byte, error) {
		if stored == nil {
			return nil, fs.ErrNotExist
		}
		r, err := a.Game.Decode(bytes.NewReader(stored))
		if err != nil {
			return nil, err
		}
		if r.Note != old && r.Note != note {
			return nil, errOtherNote
		}
		return a.Game.Encode(WithNote(r, note))
	})
}

func (a *Archive[S, W]) saveRecent(name string, data []byte) (Saved, error) {
	saved, err := a.write(path.Join(recentDir, name), data)
	if err == nil {
		prune(saved.File)
	}
	return saved, err
}

// prune removes the oldest automatic saves beside the one just written. Saves
// dated in the future are of unknown age, so they are neither counted nor removed.
func prune(newest storage.File) {
	names := newest.Folder.List(recentDir)
	now := storage.Stamp(time.Now())
	others := slices.DeleteFunc(names, func(name string) bool {
		id, ours := idOf(name, ".json")
		return !ours || id.stamp > now || name == newest.Name
	})
	for _, name := range others[:max(0, len(others)+1-keepRecent)] {
		_ = newest.Folder.Remove(name) // Another game may have pruned it first.
	}
}

// Files lists the exports and the automatic saves, in reverse order of name, which is newest first.
func (a *Archive[S, W]) Files() []storage.File {
	var files []storage.File
	for _, folder := range a.Folders {
		for _, name := range slices.Concat(folder.List("."), folder.List(recentDir)) {
			if strings.EqualFold(path.Ext(name), ".json") {
				files = append(files, storage.File{Folder: folder, Name: name})
			}
		}
	}
	slices.SortFunc(files, func(a, b storage.File) int { return cmp.Compare(path.Base(b.Name), path.Base(a.Name)) })
	return files
}

// Wins lists the files that, by their names, are wins with the title of setup.
func (a *Archive[S, W]) Wins(setup S) []storage.File {
	label := a.label(setup, replay.Goal)
	return slices.DeleteFunc(a.Files(), func(f storage.File) bool { return !strings.Contains(f.Name, label) })
}

// Ending lists, for each setup, the files that a game has named as attempts with its title and that outcome, the newest first.
func (a *Archive[S, W]) Ending(kind replay.Kind, setups []S) [][]storage.File {
	files, byLabel := make([][]storage.File, len(setups)), map[string]int{}
	for i, setup := range setups {
		byLabel[a.label(setup, kind)] = i
	}
	for _, f := range a.Files() {
		id, ours := idOf(f.Name, ".json")
		label := strings.TrimSuffix(strings.TrimPrefix(path.Base(f.Name), id.stamp), id.random+".json")
		if i, found := byLabel[label]; found && ours {
			files[i] = append(files[i], f)
		}
	}
	return files
}

// RecentWins lists the automatic saves that, by their names, are wins.
func (a *Archive[S, W]) RecentWins() []storage.File {
	label := "-" + string(replay.Goal) + "-"
	return slices.DeleteFunc(a.Files(), func(f storage.File) bool { return !IsRecent(f) || !IsOwn(f) || !strings.Contains(f.Name, label) })
}

// IsRecent reports whether a file is an automatic save, and not an export.
func IsRecent(file storage.File) bool { return path.Dir(file.Name) == recentDir }

// IsOwn reports whether a game named the file. Any other file is the user's, and is never changed.
func IsOwn(file storage.File) bool {
	_, ours := idOf(file.Name, ".json")
	return ours
}
