package viewer

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

// View shows a world, and is told how the world came to its present tick.
type View[W any] interface {
	// Observe takes in the step that the world has just made.
	Observe(W)
	// Idle lets a tick pass while the world stands at its end.
	Idle(W)
	// Follow lets a tick pass while the world is moved backwards or by hand.
	Follow(W)
	// Reset starts afresh, after a cut to another tick.
	Reset(W)
}

// Transport moves a playback, and keeps a view in step with it. It starts
// playing forwards at full speed.
//
// No move takes long. A far one, in a world that cannot be copied, goes on in the background: the
// world stays as it was, and only Target changes, until an Update finds that the seek has arrived.
type Transport[W replay.World[W]] struct {
	Playing   bool
	Backwards bool
	Speed     int // percent
	Linger    int // ticks that it plays on past the end

	playback *replay.Playback[W]
	view     View[W]
	pace     Pace
	overrun  int
	loop     loop
	far      farSeek[W]
}

// Playback returns the playback that the transport moves.
func (t *Transport[W]) Playback() *replay.Playback[W] { return t.playback }

// NewTransport returns a transport that plays on for linger ticks past the end, so that
// the view can finish showing the ending.
func NewTransport[W replay.World[W]](p *replay.Playback[W], view View[W], linger int) *Transport[W] {
	return &Transport[W]{Playing: true, Speed: 100, playback: p, view: view, Linger: linger, far: farSeek[W]{spare: p.Fork()}}
}

// World returns the world at the present tick. It is good until the next move.
func (t *Transport[W]) World() W { return t.playback.World() }

// Err reports a world that is not as it was recorded, and so must not be shown.
func (t *Transport[W]) Err() error { return cmp.Or(t.far.shownErr, t.playback.Err()) }

// Tick returns the world's tick.
func (t *Transport[W]) Tick() int { return t.playback.Tick() }

// Target returns the tick that a far seek is heading for, or else the world's tick.
func (t *Transport[W]) Target() int {
	if t.Seeking() {
		return t.far.target()
	}
	return t.Tick()
}

// Seeking reports whether a far seek has yet to arrive.
func (t *Transport[W]) Seeking() bool { return t.far.awaited }

// Close stops any work in the background.
func (t *Transport[W]) Close() { t.far.stop() }

// Len returns the last tick.
func (t *Transport[W]) Len() int { return t.playback.Len() }

// AtEnd reports whether the world is at its last tick.
func (t *Transport[W]) AtEnd() bool { return t.Tick() == t.Len() }

// Overrun returns how many ticks have been played past the end.
func (t *Transport[W]) Overrun() int { return t.overrun }

// Clock returns a tick that goes on counting past the end.
func (t *Transport[W]) Clock() int { return t.Tick() + t.overrun }

// Finished reports whether the transport has played to the end, and lingered there.
func (t *Transport[W]) Finished() bool { return t.AtEnd() && t.overrun >= t.Linger && !t.Seeking() }

// Update plays one update's worth of ticks, and returns how many that was. Outside
// a loop, it pauses when it has finished, or when it has gone back to the start.
func (t *Transport[W]) Update() (ticks int) {
	t.collectFarSeek()
	if !t.Playing || t.Seeking() && !t.Backwards { // Backwards, every tick may be far, so time cannot wait for them.
		return 0
	}
	ticks = t.pace.Due(t.Speed)
	if t.loop.isSet() {
		t.playLoop(ticks)
		return ticks
	}
	if t.Backwards {
		t.Scrub(t.Target() - ticks)
		t.Playing = t.Playing && t.Target() > 0
		return ticks
	}
	for range ticks {
		t.Advance()
	}
	t.Playing = t.Playing && !t.Finished()
	return ticks
}

// Advance plays one tick. Past the end, only the view moves.
func (t *Transport[W]) Advance() {
	switch {
	case t.Seeking():
	case t.AtEnd():
		t.overrun++
		t.view.Idle(t.World())
	case t.seek(t.Tick() + 1):
		t.view.Observe(t.World())
	}
}

// Cut jumps to tick, or to the nearer end, and the view jumps with it.
func (t *Transport[W]) Cut(tick int) {
	t.overrun = 0
	if t.seek(tick) {
		t.view.Reset(t.World())
	}
}

// PlayFrom cuts to tick, and plays forwards from there.
func (t *Transport[W]) PlayFrom(tick int) {
	t.Playing, t.Backwards = true, false
	t.cutAndPrepare(tick)
}

// Scrub moves to a nearby tick, and the view travels there.
func (t *Transport[W]) Scrub(tick int) {
	from := t.Tick()
	t.overrun = 0
	if !t.seek(tick) {
		return
	}
	for range max(1, t.Tick()-from, from-t.Tick()) {
		t.view.Follow(t.World())
	}
}

// ScrubPastEnd moves to so many ticks past the end, as far as the transport lingers.
func (t *Transport[W]) ScrubPastEnd(ticks int) {
	t.Scrub(t.Len())
	t.overrun = max(0, min(t.Linger, ticks))
}

// speeds are in percent.
var speeds = []int{10, 25, 50, 100, 200, 400, 800, 1600}

// changeSpeed goes to the next speed up for 1, or down for -1.
func (t *Transport[W]) changeSpeed(by int) {
	t.Speed = speeds[max(0, min(len(speeds)-1, slices.Index(speeds, t.Speed)+by))]
}

// Status returns a sign for what it is doing, and its speed as a factor.
func (t *Transport[W]) Status() (sign, speed string) {
	sign = "‖"
	if t.Playing && t.Backwards {
		sign = "◀"
	} else if t.Playing {
		sign = "▶"
	}
	return sign, strconv.FormatFloat(float64(t.Speed)/100, 'f', -1, 64) + "×"
}

// FrameAt returns the input frame whose step produced tick, or an empty one if there is none.
func FrameAt(frames []input.Frame, tick int) input.Frame {
	if tick < 1 || tick > len(frames) {
		return input.Frame{}
	}
	return frames[tick-1]
}
