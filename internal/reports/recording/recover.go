package recording

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/textfile"
	"example.com/oncemore/replay"
)

// Recover turns the logs that other games have left into replays, beside the
// exports. It simulates nothing, since the simulation may be what hung. An attempt
// that is [Idle] and has no note is dropped, as it is when the player leaves it.
func (a *Archive[S, W]) Recover() ([]storage.File, error) { return a.recoverLogs(false) }

// RecoverAfterCrash also keeps idle attempts, since a game can crash with nothing pressed.
func (a *Archive[S, W]) RecoverAfterCrash() ([]storage.File, error) { return a.recoverLogs(true) }

func (a *Archive[S, W]) recoverLogs(keepIdle bool) (recovered []storage.File, err error) {
	for _, folder := range a.Folders {
		for _, name := range folder.List(logsDir) {
			id, isLog := idOf(name, ".log")
			if !isLog {
				continue
			}
			files, logErr := a.recoverOrphan(storage.File{Folder: folder, Name: name}, id, keepIdle)
			recovered, err = append(recovered, files...), errors.Join(err, logErr)
		}
		sweep(folder)
	}
	return recovered, err
}

// recoverOrphan recovers a log unless its game is still running. It returns the replay that it has written, if any.
func (a *Archive[S, W]) recoverOrphan(file storage.File, id fileID, keepIdle bool) ([]storage.File, error) {
	// Any other error means a folder that cannot be written, so no game is logging there.
	unlock, err := file.Folder.TryLock(lockName(file.Name))
	if errors.Is(err, storage.ErrLocked) {
		return nil, nil
	}
	log := &logFile{file, unlock}
	defer log.close()

	r, err := a.readLog(log)
	if r == nil {
		return nil, err
	}
	// The name follows from the log's, so a log that cannot be removed is recovered only once.
	name := a.name(id, r)
	if Idle(r) && r.Note == "" && !keepIdle || a.isStored(name, r) {
		log.remove()
		return nil, nil
	}
	saved, err := a.writeReplay(name, r)
	if err != nil {
		return nil, fmt.Errorf("it stays in %s: %w", log.Path(), err)
	}
	log.remove()
	return []storage.File{saved.File}, nil
}

// readLog returns the attempt in a log, or nil if there is none for this game to recover.
func (a *Archive[S, W]) readLog(log *logFile) (*replay.Replay[S], error) {
	data, err := storage.Parse(log.File, io.ReadAll)
	if errors.Is(err, fs.ErrNotExist) { // Its game has just saved the attempt.
		log.removeLock()
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	r, err := a.Game.Recover(bytes.NewReader(data))
	switch {
	case errors.Is(err, textfile.ErrForeign): // The game that wrote it can recover it.
		return nil, nil
	case err != nil && bytes.Count(data, []byte("\n")) < 2: // Its game died before the first entry.
		log.remove()
		return nil, nil
	case err != nil:
		defer log.removeLock()
		return nil, log.SetAside(err)
	}
	if modified, err := log.Folder.Modified(log.Name); err == nil {
		r.Date = formatDate(modified)
	}
	r.Marks = append(r.Marks, Recovered)
	return r, nil
}

// isStored reports whether r is already saved under name.
func (a *Archive[S, W]) isStored(name string, r *replay.Replay[S]) bool {
	return slices.ContainsFunc(a.Folders, func(folder storage.Folder) bool {
		stored, err := a.Load(storage.File{Folder: folder, Name: name})
		return err == nil && stored.Hash() == r.Hash()
	})
}

// sweep removes what a kill can leave besides a log: the temporary file of a
// write, and a lock with no log. Either may be in use until it is a minute old.
func sweep(folder storage.Folder) {
	logs := folder.List(logsDir)
	for _, name := range logs {
		if _, isLock := idOf(name, ".lock"); isLock && !slices.Contains(logs, strings.TrimSuffix(name, ".lock")+".log") {
			storage.File{Folder: folder, Name: name}.RemoveIfStale()
		}
	}
	storage.Sweep(folder, ".", recentDir, logsDir)
}
