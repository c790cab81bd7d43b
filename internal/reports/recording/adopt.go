package recording

import (
	"bytes"
	"errors"
	"io"
	"path"

	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/textfile"
)

// Adopt moves the game's files out of folders that it has shared with other games. A replay or a log is
// the game's if the game can read it. data is the game's own Data folder. Call Adopt before Recover.
func (a *Archive[S, W]) Adopt(shared storage.Folders, data storage.Folder) (err error) {
	from, to := shared.Replays[0], a.Folders[0]
	for _, name := range from.List(logsDir) {
		if path.Ext(name) != ".log" {
			continue
		}
		if unlock, lockErr := from.TryLock(lockName(name)); lockErr == nil { // Otherwise its game is still running.
			err = errors.Join(err, moveIfRead(storage.File{Folder: from, Name: name}, to, a.Game.Recover))
			unlock()
		}
	}
	for _, name := range append(from.List("."), from.List(recentDir)...) {
		err = errors.Join(err, moveIfRead(storage.File{Folder: from, Name: name}, to, a.Game.Decode))
	}
	return errors.Join(err, moveIfRead(storage.File{Folder: shared.Data, Name: incidentName}, data, a.readOwnIncident))
}

// readOwnIncident refuses an incident whose replay is not in the game's folder.
func (a *Archive[S, W]) readOwnIncident(r io.Reader) (i Incident[S], err error) {
	text, err := textfile.Read(r)
	if err == nil {
		err = textfile.Decode(text, &i)
	}
	if err == nil && path.Ext(i.Name) == ".json" {
		_, err = a.Folders[0].Modified(i.Name)
	}
	return i, err
}

// moveIfRead leaves a file where it is unless read accepts it.
func moveIfRead[T any](f storage.File, to storage.Folder, read func(io.Reader) (T, error)) error {
	content, err := storage.Parse(f, io.ReadAll)
	if err == nil {
		_, err = read(bytes.NewReader(content))
	}
	if err != nil {
		return nil //nolint:nilerr // It is another game's, or has just gone.
	}
	if err := to.Write(f.Name, content); err != nil {
		return err
	}
	return f.Folder.Remove(f.Name)
}
