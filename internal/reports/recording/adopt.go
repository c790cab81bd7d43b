package recording

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"

	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/textfile"
	"example.com/oncemore/replay"
)

// Adopt moves the game's files out of folders that it has shared with other games. data is
// the game's own Data folder. Call Adopt before Recover.
func (a *Archive[S, W]) Adopt(shared storage.Folders, data storage.Folder) (err error) {
	from, to := shared.Replays[0], a.Folders[0]
	for _, name := range from.List(logsDir) {
		if path.Ext(name) != ".log" {
			continue
		}
		if unlock, lockErr := from.TryLock(lockName(name)); lockErr == nil { // Otherwise its game is still running.
			err = errors.Join(err, moveIf(storage.File{Folder: from, Name: name}, to, a.accepts(a.Game.Recover)))
			unlock()
		}
	}
	for _, name := range append(from.List("."), from.List(recentDir)...) {
		err = errors.Join(err, moveIf(storage.File{Folder: from, Name: name}, to, a.accepts(a.Game.Decode)))
	}
	return errors.Join(err, moveIf(storage.File{Folder: shared.Data, Name: incidentName}, data, a.acceptsIncident))
}

// accepts returns a test of whether a file holds an attempt at this game, and not at another of the same name:
// its world must start as it was recorded. No tick is simulated, since one may be what hung.
func (a *Archive[S, W]) accepts(read func(io.Reader) (*replay.Replay[S], error)) func([]byte) bool {
	return func(content []byte) bool {
		r, err := read(bytes.NewReader(content))
		if err != nil {
			return false
		}
		r.Frames = nil
		result, err := a.Game.Verify(r)
		return err == nil && (result.Exact() || result.Divergence.Tick > 0)
	}
}

// acceptsIncident refuses one whose replay is not in the game's folder.
func (a *Archive[S, W]) acceptsIncident(content []byte) bool {
	var i Incident[S]
	err := textfile.Decode(content, &i)
	if err == nil && path.Ext(i.Name) == ".json" {
		_, err = a.Folders[0].Modified(i.Name)
	}
	return err == nil
}

// moveIf does nothing with a file that is refused, or has just gone.
func moveIf(f storage.File, to storage.Folder, accepts func([]byte) bool) error {
	content, err := storage.Parse(f, io.ReadAll)
	if errors.Is(err, fs.ErrNotExist) || err == nil && !accepts(content) {
		return nil
	}
	if err == nil {
		err = to.Write(f.Name, content)
	}
	if err != nil {
		return err
	}
	return f.Folder.Remove(f.Name)
}
