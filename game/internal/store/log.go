package store

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"example.com/oncemore/game/internal/world"
)

// recoveredMark is on a replay that was rebuilt from its log.
const recoveredMark = "recovered"

// Log is the file that covers the attempt in play against a kill or a hang.
//
// Each game has its own, and holds a lock beside it. The system frees the lock
// when the game dies, which is how a later game tells an orphan from a log in use.
type Log struct {
	dir  string
	lock *flock.Flock
	file *os.File
}

// NewLog returns this game's log. It touches no file yet.
func (s *Store) NewLog() *Log { return &Log{dir: s.Logs} }

// Begin starts the log of a new attempt.
func (l *Log) Begin(data []byte) (err error) {
	l.End()
	if l.dir == "" {
		return nil
	}
	if l.lock == nil {
		if err := os.MkdirAll(l.dir, 0o755); err != nil {
			return err
		}
		lock := flock.New(filepath.Join(l.dir, stamp(time.Now())+"-"+strings.ToLower(rand.Text()[:6])+".lock"))
		if err := lock.Lock(); err != nil {
			return err
		}
		l.lock = lock
	}
	if l.file, err = os.Create(logBeside(l.lock.Path())); err != nil {
		return err
	}
	return l.Append(data)
}

// Append adds to the log. A write reaches the system at once, so it outlives the game.
func (l *Log) Append(data []byte) error {
	if l.file == nil {
		return nil
	}
	_, err := l.file.Write(data)
	if err != nil { // What is there is still good, but nothing may follow a gap.
		_ = l.file.Close()
		l.file = nil
	}
	return err
}

// End removes the log of an attempt that is over.
func (l *Log) End() {
	if l.file != nil {
		_ = l.file.Close()
		l.file = nil
	}
	if l.lock != nil {
		_ = os.Remove(logBeside(l.lock.Path()))
	}
}

// Close gives up the lock. A log that has not ended stays, for the next game to recover.
func (l *Log) Close() {
	if l.file != nil {
		_ = l.file.Close()
	}
	if l.lock != nil {
		release(l.lock)
	}
}

func logBeside(lock string) string { return strings.TrimSuffix(lock, ".lock") + ".log" }

func release(lock *flock.Flock) {
	_ = lock.Close()
	if _, err := os.Stat(logBeside(lock.Path())); err != nil {
		_ = os.Remove(lock.Path())
	}
}

// Recover turns the logs of games that died into replays, beside the exports.
// It simulates nothing, since the simulation may be what hung.
func (s *Store) Recover() (files []File, err error) {
	if s.Logs == "" {
		return nil, nil
	}
	for _, name := range Disk(s.Logs).List(".") {
		if filepath.Ext(name) != ".lock" {
			continue
		}
		lock := flock.New(Disk(s.Logs).Path(name))
		if starting(lock.Path()) {
			continue
		}
		if orphan, _ := lock.TryLock(); !orphan {
			continue
		}
		file, fault := s.recover(logBeside(lock.Path()))
		if file != (File{}) {
			files = append(files, file)
		}
		err = errors.Join(err, fault)
		release(lock)
	}
	return files, err
}

// starting reports whether a lock file may be one that a game has made and is
// just about to lock.
func starting(lock string) bool {
	info, err := os.Stat(lock)
	_, noLog := os.Stat(logBeside(lock))
	return err != nil || noLog != nil && time.Since(info.ModTime()) < time.Minute
}

func (s *Store) recover(log string) (File, error) {
	info, err := os.Stat(log)
	if err != nil {
		return File{}, nil //nolint:nilerr // The game died between two attempts.
	}
	data, err := os.ReadFile(log)
	if err != nil {
		return File{}, err
	}
	if bytes.Count(data, []byte("\n")) < 2 {
		return File{}, os.Remove(log) // It died before its first entry.
	}
	r, err := world.Game().Recover(bytes.NewReader(data))
	if err != nil {
		aside := log + ".damaged"
		return File{}, errors.Join(fmt.Errorf("the log of an attempt cannot be read, and was set aside as %s: %w", aside, err), os.Rename(log, aside))
	}
	r.Date, r.Marks = info.ModTime().UTC().Format(time.RFC3339), append(r.Marks, recoveredMark)
	file := File{s.Replays, fileName(r)}
	if err := write(file.folder, file.name, r); err != nil {
		return File{}, fmt.Errorf("an attempt was not recovered, and stays in %s: %w", log, err)
	}
	return file, os.Remove(log)
}
