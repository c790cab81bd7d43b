// Package recording is the life of an attempt, for any game: its log while it is
// played, its automatic save, exports, best runs, crashes and recovery.
//
// It keeps one promise: an attempt's log is removed only after its replay has been written.
package recording

import (
	"errors"

	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/replay"
)

// What a Keeper warns of.
const (
	notLogged = "Attempts are not safe from a crash"
	notSaved  = "Attempts are not being saved"
)

// Keeper makes sure that every attempt is kept. Its methods are for the game's
// goroutine, and leave the writing to a queue.
type Keeper[S any, W replay.World[W]] struct {
	archive *Archive[S, W]
	saves   *background.Queue
	warn    func(heading string, err error)
	current *Attempt[S, W]
	failed  bool // the last save

	// Only jobs on the queue may touch this.
	unsaved []*Attempt[S, W] // Their logs cover them until they are saved.
}

// NewKeeper returns a keeper that writes to archive. warn is called from the
// queue's Collect.
func NewKeeper[S any, W replay.World[W]](archive *Archive[S, W], saves *background.Queue, warn func(heading string, err error)) *Keeper[S, W] {
	return &Keeper[S, W]{archive: archive, saves: saves, warn: warn}
}

// Begin finishes the attempt in play, if there is one, and starts the log of the next.
func (k *Keeper[S, W]) Begin(rec *replay.Recorder[S, W]) *Attempt[S, W] {
	k.finishCurrent()
	k.current = &Attempt[S, W]{keeper: k, recorder: rec, log: &attemptLog{folders: k.archive.Folders}}
	k.current.writeLog()
	return k.current
}

// Close finishes the attempt in play, and tries once more to save those that
// could not be saved. The caller then waits for the queue.
func (k *Keeper[S, W]) Close() {
	k.finishCurrent()
	k.saves.Do(k.saveAll)
}

// Retry tries again to save the attempts that could not be saved, if there are any.
func (k *Keeper[S, W]) Retry() {
	if k.failed {
		k.failed = false // Until this try has come back.
		k.saves.Do(k.saveAll)
	}
}

// InPlay returns the attempt that has begun and not finished, or nil.
func (k *Keeper[S, W]) InPlay() *Attempt[S, W] {
	if k.current == nil || k.current.Finished() {
		return nil
	}
	return k.current
}

func (k *Keeper[S, W]) finishCurrent() {
	if a := k.InPlay(); a != nil {
		a.Finish()
	}
}

// save runs on the queue. It puts r among the recent attempts, and then removes its log.
func (k *Keeper[S, W]) save(r *replay.Replay[S], a *Attempt[S, W]) (then func()) {
	defer a.log.close() // If the log is still there, it is now for any game to recover.
	a.unsaved, k.unsaved = r, append(k.unsaved, a)
	return k.saveAll()
}

// saveAll runs on the queue. It stops at the first failure to write, and keeps the rest for the next save.
func (k *Keeper[S, W]) saveAll() (then func()) {
	var detour error
	for len(k.unsaved) > 0 {
		next := k.unsaved[0]
		data, err := k.archive.Game.Encode(next.unsaved)
		if err != nil {
			k.unsaved = k.unsaved[1:] // Another try would fail too.
			return k.warning(notSaved, err)
		}
		saved, err := k.archive.saveRecent(k.archive.newName(next.unsaved), data)
		if err != nil {
			return func() {
				k.failed = true
				k.warn(notSaved, err)
			}
		}
		next.unsaved, next.saved = nil, saved.File
		next.log.remove()
		k.unsaved, detour = k.unsaved[1:], saved.Detour
	}
	return k.warning(k.archive.Detour, detour)
}

func (k *Keeper[S, W]) warning(heading string, err error) (then func()) {
	if err == nil {
		return nil
	}
	return func() { k.warn(heading, err) }
}

// ErrNoAttempt is the error of [Keeper.Crashed] when no attempt is in play.
var ErrNoAttempt = errors.New("no attempt was in play or on show")

// Crashed exports the attempt in play as a crash, at once. Call it from the
// deferred function that recovered value, so that the stack is still there, or
// else with a replay.Hang.
func (k *Keeper[S, W]) Crashed(value any, in replay.Phase) (Saved, error) {
	a := k.InPlay()
	if a == nil {
		return Saved{}, ErrNoAttempt
	}
	// The world may be half stepped, so the attempt is never stepped or logged again.
	a.final = dated(a.recorder.Crashed(value, in))
	saved, err := k.archive.Export(a.final)
	k.saves.Do(func() func() {
		if err == nil {
			a.log.remove()
		}
		a.log.close()
		return nil
	})
	return saved, err
}

// CrashShowing returns the crash of a game that was showing a replay at tick, and not playing. Call it as
// [Keeper.Crashed] is called. With no shown.Playback to start from, it simulates the replay from tick 0.
func (a *Archive[S, W]) CrashShowing(shown *replay.Opened[S, W], tick int, value any, in replay.Phase) (*replay.Replay[S], error) {
	rec, err := a.Game.TakeOver(nil, shown, tick)
	if err != nil {
		return nil, err
	}
	for _, mark := range shown.Replay.Marks {
		rec.Mark(mark)
	}
	rec.SetNote(shown.Replay.Note)
	return dated(rec.Crashed(value, in)), nil
}
