package viewer

import (
	"context"
	"fmt"
	"sync/atomic"

	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/replay"
)

// farSeek moves a spare playback in the background, while the transport's own stays on show.
// When it arrives, the two swap worlds, so the next far seek forwards goes on from the last picture.
type farSeek[W replay.World[W]] struct {
	spare *replay.Playback[W] // It belongs to the job while one runs.
	tick  atomic.Int64        // where the job is heading
	// awaited is whether the transport waits for that tick. If not, a job only prepares for a later cut.
	awaited bool
	repeats bool // whether to prepare the same tick again, once it has arrived

	done      chan error // nil unless a job is running
	cancel    context.CancelFunc
	cancelled bool

	// broken is a panic or a hang in a job. No other is started, since each hang keeps a core busy for good.
	broken   error
	shownErr error // broken, until the next move that needs no job
}

func (f *farSeek[W]) target() int { return int(f.tick.Load()) }

// headFor starts a job, or redirects the one that is running.
func (f *farSeek[W]) headFor(tick int) {
	f.tick.Store(int64(tick))
	if f.running() || f.broken != nil {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	done, spare := make(chan error, 1), f.spare
	f.done, f.cancel, f.cancelled = done, cancel, false
	go func() {
		defer cancel()
		done <- simulate.Seek(ctx, spare, f.target)
	}()
}

func (f *farSeek[W]) running() bool { return f.done != nil }

// poll reports whether a job has just arrived, though perhaps at a target that has changed since.
func (f *farSeek[W]) poll() (arrived bool) {
	select {
	case err := <-f.done:
		f.done = nil
		if err != nil {
			f.broken = fmt.Errorf("the game does not repeat itself, and fails when it is run again: %w", err)
		}
		return err == nil && !f.cancelled
	default:
		return false
	}
}

func (f *farSeek[W]) stop() {
	f.awaited = false
	if f.running() {
		f.cancel()
		f.cancelled = true
	}
}

// seek moves the world to tick and reports true, or else has that done in the background.
func (t *Transport[W]) seek(tick int) (arrived bool) {
	f := &t.far
	if !t.playback.Far(tick) {
		if f.awaited {
			f.stop()
		}
		f.shownErr = nil
		t.playback.Seek(tick)
		return true
	}
	if !f.awaited {
		f.poll() // A job that only prepared has no picture to show.
	}
	f.awaited, f.repeats = true, false
	f.tick.Store(int64(max(0, min(tick, t.Len()))))
	return t.approach()
}

// approach takes the world at the target from the spare, if it can. Otherwise it keeps a job running.
func (t *Transport[W]) approach() (arrived bool) {
	f, tick := &t.far, t.far.target()
	fresh := f.poll()
	switch {
	case f.running():
		return false
	case f.broken != nil:
		f.awaited, f.shownErr, t.Playing = false, f.broken, false
		return false
	case fresh && f.spare.Tick() == tick:
	case !f.spare.Far(tick):
		f.spare.Seek(tick)
	default:
		if fresh { // A scrub that never rests still gets pictures.
			t.playback.Swap(f.spare)
			t.view.Reset(t.World())
		}
		f.headFor(tick)
		return false
	}
	t.playback.Swap(f.spare)
	f.awaited = false
	return true
}

// collectFarSeek shows the world of a far seek that has arrived.
func (t *Transport[W]) collectFarSeek() {
	if !t.Seeking() || !t.approach() {
		return
	}
	t.view.Reset(t.World())
	if t.far.repeats {
		t.far.headFor(t.Tick())
	}
}

// Prepare brings a world to tick in the background if that is far, so that a later cut to it need not wait.
func (t *Transport[W]) Prepare(tick int) {
	if !t.Seeking() && t.playback.Far(tick) {
		t.far.headFor(tick)
	}
}

// cutAndPrepare is Cut to the start of something that is likely to be played again. If the
// tick is far, another world is brought there meanwhile, so that the next showing need not wait.
func (t *Transport[W]) cutAndPrepare(tick int) {
	far := t.playback.Far(tick)
	t.Cut(tick)
	if t.Seeking() {
		t.far.repeats = true
	} else if far {
		t.far.headFor(t.Tick())
	}
}
