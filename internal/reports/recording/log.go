package recording

import (
	"cmp"
	"path"
	"strings"

	"example.com/oncemore/internal/base/storage"
)

const logsDir = "logs"

// attemptLog is the file that protects one attempt against a kill, a hang or a failed save.
//
// Its game holds a lock beside it. The system frees the lock when the game dies,
// which is how a later game tells an orphan from a log in use.
type attemptLog struct {
	folders []storage.Folder
	entries []byte // every entry so far, in case the file has to be written again
	file    *logFile
	whole   bool // whether the file has every entry
}

// add appends an entry. If that fails, as it does once the folder has been
// deleted, it writes the whole log to a new file in any folder that takes it.
func (l *attemptLog) add(entry []byte) error {
	l.entries = append(l.entries, entry...)
	if l.whole {
		err := l.file.Folder.Append(l.file.Name, entry)
		if err == nil {
			return nil
		}
		l.whole = false // The file's entries are still valid, but nothing may follow a gap.
	}
	return l.rewrite()
}

func (l *attemptLog) rewrite() error {
	var firstErr error
	for _, folder := range l.folders {
		file, err := createLog(folder, l.entries)
		if err == nil {
			l.remove()
			l.file, l.whole = file, true
			return nil
		}
		firstErr = cmp.Or(firstErr, err)
	}
	return firstErr
}

// remove deletes the log of an attempt that is safe elsewhere.
func (l *attemptLog) remove() {
	if l.file != nil {
		l.file.remove()
		l.file, l.whole = nil, false
	}
}

// close releases the lock, and leaves the file.
func (l *attemptLog) close() {
	l.entries = nil
	if l.file != nil {
		l.file.close()
	}
}

// logFile is a log that this game has locked.
type logFile struct {
	storage.File
	unlock func() // nil once the lock is free
}

func lockName(log string) string { return strings.TrimSuffix(log, ".log") + ".lock" }

// createLog takes the lock first, so that no other game ever sees a log in use without it.
func createLog(folder storage.Folder, entries []byte) (*logFile, error) {
	name := path.Join(logsDir, newID().String()+".log")
	unlock, err := folder.TryLock(lockName(name))
	if err != nil {
		return nil, err
	}
	file := &logFile{storage.File{Folder: folder, Name: name}, unlock}
	if err := file.Write(entries); err != nil {
		file.remove()
		return nil, err
	}
	return file, nil
}

func (f *logFile) close() {
	if f.unlock != nil {
		f.unlock()
		f.unlock = nil
	}
}

// remove reports no failure: a log that stays costs only a second copy of its attempt.
func (f *logFile) remove() {
	_ = f.Folder.Remove(f.Name)
	f.removeLock()
}

func (f *logFile) removeLock() {
	f.close() // Windows does not remove a file that is open.
	_ = f.Folder.Remove(lockName(f.Name))
}
