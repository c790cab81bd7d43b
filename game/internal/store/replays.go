package store

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.com/oncemore/game/internal/plain"
	"example.com/oncemore/game/internal/world"
)

const (
	recentDir = "recent"
	// keepRecent is how many automatic saves are kept.
	keepRecent = 200
)

// ownName matches what fileName makes, and the temporary file of a write that
// a kill cut short. Nothing else is ever pruned.
var ownName = regexp.MustCompile(`^\d{8}-\d{6}-\d{3}-.*-[a-z2-7]{6}\.json(\d*)$`)

// fileName returns a name that sorts by age. Its random end keeps two games
// from ever choosing the same one.
func fileName(r *world.Replay) string {
	level := cmp.Or(r.Setup.Shipped, r.Setup.Level.Name)
	return fmt.Sprintf("%s-%s-%s-%s.json",
		stamp(time.Now()), cmp.Or(plain.Slug(level), "level"), r.Outcome.Kind, strings.ToLower(rand.Text()[:6]))
}

func write(folder Folder, name string, r *world.Replay) error {
	data, err := world.Game().Encode(r)
	if err != nil {
		return err
	}
	return folder.Write(name, data)
}

// File is a stored replay.
type File struct {
	folder Folder
	name   string
}

// Path returns where the file is, for a person to read.
func (f File) Path() string { return f.folder.Path(f.name) }

// Recent reports whether the file is an automatic save.
func (f File) Recent() bool { return path.Dir(f.name) == recentDir }

// Read returns the file's content.
func (f File) Read() ([]byte, error) { return f.folder.Read(f.name) }

// Load reads the replay.
func (f File) Load() (*world.Replay, error) {
	data, err := f.Read()
	if err != nil {
		return nil, err
	}
	return world.Decode(bytes.NewReader(data))
}

// AddNote adds text to the replay's note.
func (f File) AddNote(text string) error {
	r, err := f.Load()
	if err != nil {
		return err
	}
	r.Note = strings.TrimSpace(r.Note + " " + text)
	return write(f.folder, f.name, r)
}

// Exported is the result of an export that was written.
type Exported struct {
	File
	// Detour is why the file is in the spare folder, if it is.
	Detour error
	// Inexact is why the file does not reproduce, if it does not.
	Inexact error
}

// Export writes r under a new name, where it is never pruned. It then reads the
// file back and verifies it, but keeps it either way: that would be a bug worth
// reporting too.
func (s *Store) Export(r *world.Replay) (Exported, error) {
	e := Exported{File: File{s.Replays, fileName(r)}}
	if e.Detour = write(e.folder, e.name, r); e.Detour != nil {
		if e.folder = s.Spare; e.folder == nil || write(e.folder, e.name, r) != nil {
			return Exported{}, e.Detour
		}
	}
	e.Inexact = e.verify()
	return e, nil
}

func (f File) verify() error {
	r, err := f.Load()
	if err != nil {
		return err
	}
	result, err := world.Game().Verify(r)
	if err == nil && !result.Exact() {
		return fmt.Errorf("it diverges at tick %d", result.Divergence.Tick)
	}
	return err
}

// SaveRecent writes r among the automatic saves, and prunes the oldest of them.
func (s *Store) SaveRecent(r *world.Replay) error {
	if err := write(s.Replays, path.Join(recentDir, fileName(r)), r); err != nil {
		return err
	}
	kept := 0
	for _, name := range slices.Backward(s.Replays.List(recentDir)) {
		match := ownName.FindStringSubmatch(path.Base(name))
		if match != nil && kept >= keepRecent {
			_ = s.Replays.Remove(name) // Another game may have pruned it first.
		} else if match != nil && match[1] == "" {
			kept++
		}
	}
	return nil
}

// Files lists the exports and the automatic saves, the game's own newest first.
func (s *Store) Files() []File {
	var files []File
	for _, folder := range []Folder{s.Replays, s.Spare} {
		if folder == nil {
			continue
		}
		for _, name := range slices.Concat(folder.List("."), folder.List(recentDir)) {
			if strings.EqualFold(path.Ext(name), ".json") {
				files = append(files, File{folder, name})
			}
		}
	}
	slices.SortFunc(files, func(a, b File) int { return cmp.Compare(path.Base(b.name), path.Base(a.name)) })
	return files
}
