package recording

import (
	"slices"
	"time"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/replay"
)

// The marks that an attempt can carry.
const (
	Slowed    = "slowed"     // played below full speed
	TakenOver = "taken over" // carried on from a replay
	Recovered = "recovered"  // rebuilt from its log
)

// logEvery is the number of updates between two entries of a log. It is a third
// of a second, so that a kill loses under a second even on a slow disk.
const logEvery = 20

// Attempt is one try, from its first log entry to its saved replay.
type Attempt[S any, W replay.World[W]] struct {
	keeper   *Keeper[S, W]
	recorder *replay.Recorder[S, W]
	updates  int
	note     string
	logged   int               // the tick of the log's last entry
	final    *replay.Replay[S] // once it has finished

	// Only jobs on the keeper's queue may use these.
	log *attemptLog
	// Once it has finished, the attempt is first unsaved and then saved, among the recent attempts.
	unsaved *replay.Replay[S]
	saved   storage.File
}

// Update keeps the log up to date. Call it once in each update of play.
func (a *Attempt[S, W]) Update() {
	a.updates++
	if a.updates%logEvery == 0 {
		a.Log()
	}
}

// Log adds the ticks since the last entry to the log. Call it before a pause.
func (a *Attempt[S, W]) Log() {
	if !a.Finished() && a.logged != a.Ticks() {
		a.writeLog()
	}
}

func (a *Attempt[S, W]) writeLog() {
	entry, err := a.recorder.Log()
	a.logged = a.Ticks()
	a.keeper.saves.Do(func() func() {
		if err == nil {
			err = a.log.add(entry)
		}
		return a.keeper.warning(notLogged, err)
	})
}

// Replay returns the attempt so far, or the whole of it once it has finished.
func (a *Attempt[S, W]) Replay() *replay.Replay[S] {
	if a.Finished() {
		return a.final
	}
	return dated(a.recorder.Replay())
}

// Ticks returns the length of the attempt so far.
func (a *Attempt[S, W]) Ticks() int { return a.recorder.Ticks() }

// Note returns the attempt's note. Unlike Replay, it costs nothing while the attempt goes on.
func (a *Attempt[S, W]) Note() string { return a.note }

// SetNote gives the attempt a note. Its log and its automatic save get it too.
func (a *Attempt[S, W]) SetNote(note string) {
	old := a.note
	a.note = note
	if !a.Finished() {
		a.recorder.SetNote(note)
		a.writeLog()
		return
	}
	a.final = WithNote(a.final, note)
	a.keeper.saves.Do(func() func() {
		if a.unsaved != nil {
			a.unsaved = WithNote(a.unsaved, note)
		} else if a.saved != (storage.File{}) {
			_ = a.keeper.archive.ReplaceNote(a.saved, old, note) // It may have been pruned. The export that follows keeps the note.
		}
		return nil
	})
}

// WithNote returns a copy of r with another note, since other goroutines may be reading r.
func WithNote[S any](r *replay.Replay[S], note string) *replay.Replay[S] {
	noted := *r
	noted.Note = note
	return &noted
}

// Finished reports whether the attempt is over, by Finish or by a crash.
func (a *Attempt[S, W]) Finished() bool { return a.final != nil }

// Finish ends the attempt, and saves it among the recent ones unless it is
// idle. A second call does nothing.
func (a *Attempt[S, W]) Finish() {
	if a.Finished() {
		return
	}
	a.Log() // If the save fails, the log must have the whole attempt.
	a.final = a.Replay()
	r := a.final
	a.keeper.saves.Do(func() func() {
		if Idle(r) {
			a.log.remove()
			return nil
		}
		return a.keeper.save(r, a)
	})
}

// Idle reports whether r was given up with nothing ever pressed, and so is not worth keeping.
func Idle[S any](r *replay.Replay[S]) bool {
	pressed := slices.ContainsFunc(r.Frames, func(f input.Frame) bool { return f != input.Frame{} })
	return r.Outcome.Kind == replay.Stopped && !pressed
}

func dated[S any](r *replay.Replay[S]) *replay.Replay[S] {
	r.Date = formatDate(time.Now())
	return r
}

func formatDate(t time.Time) string { return t.UTC().Format(time.RFC3339) }
