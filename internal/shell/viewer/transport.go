package viewer

import (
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
}

// Playback returns the playback that the transport moves.
func (t *Transport[W]) Playback() *replay.Playback[W] { return t.playback }

// NewTransport returns a transport that plays on for linger ticks past the end, so that
// the view can finish showing the ending.
func NewTransport[W replay.World[W]](p *replay.Playback[W], view View[W], linger int) *Transport[W] {
	return &Transport[W]{Playing: true, Speed: 100, playback: p, view: view, Linger: linger}
}

// World returns the world at the present tick. It is good until the next move.
func (t *Transport[W]) World() W { return t.playback.World() }

// Err reports a world that is not as it was recorded, and so must not be shown.
func (t *Transport[W]) Err() error { return t.playback.Err() }

// Tick returns the world's tick.
func (t *Transport[W]) Tick() int { return t.playback.Tick() }

// Len returns the last tick.
func (t *Transport[W]) Len() int { return t.playback.Len() }

// AtEnd reports whether the world is at its last tick.
func (t *Transport[W]) AtEnd() bool { return t.Tick() == t.Len() }

// Overrun returns how many ticks have been played past the end.
func (t *Transport[W]) Overrun() int { return t.overrun }

// Clock returns a tick that goes on counting past the end.
func (t *Transport[W]) Clock() int { return t.Tick() + t.overrun }

// Finished reports whether the transport has played to the end, and lingered there.
func (t *Transport[W]) Finished() bool { return t.AtEnd() && t.overrun >= t.Linger }

// Update plays one update's worth of ticks, and returns how many that was. Outside
// a loop, it pauses when it has finished, or when it has gone back to the start.
func (t *Transport[W]) Update() (ticks int) {
	if !t.Playing {
		return 0
	}
	ticks = t.pace.Due(t.Speed)
	if t.loop.isSet() {
		t.playLoop(ticks)
		return ticks
	}
	if t.Backwards {
		t.Scrub(t.Tick() - ticks)
		t.Playing = t.Tick() > 0
		return ticks
	}
	for range ticks {
		t.Advance()
	}
	t.Playing = !t.Finished()
	return ticks
}

// Advance plays one tick. Past the end, only the view moves.
func (t *Transport[W]) Advance() {
	if t.AtEnd() {
		t.overrun++
		t.view.Idle(t.World())
		return
	}
	t.playback.Seek(t.Tick() + 1)
	t.view.Observe(t.World())
}

// Cut jumps to tick, or to the nearer end, and the view jumps with it.
func (t *Transport[W]) Cut(tick int) {
	t.playback.Seek(tick)
	t.overrun = 0
	t.view.Reset(t.World())
}

// PlayFrom cuts to tick, and plays forwards from there.
func (t *Transport[W]) PlayFrom(tick int) {
	t.Cut(tick)
	t.Playing, t.Backwards = true, false
}

// Scrub moves to a nearby tick, and the view travels there.
func (t *Transport[W]) Scrub(tick int) {
	from := t.Tick()
	t.playback.Seek(tick)
	t.overrun = 0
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
