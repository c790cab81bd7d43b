package replay

import (
	"fmt"
	"slices"

	"example.com/oncemore/input"
)

// TakeOver starts an attempt that has the frames of from.Replay up to tick, and then
// the player's, through m. The result is an ordinary attempt that starts at tick 0,
// under the replay's rules. m may be nil if the attempt is not to be played.
//
// It starts from a keyframe of from.Playback, and so costs as much as one seek. It
// simulates from tick 0 only if that playback is nil or has no keyframe by then, or if [Playback.Err] would fail at tick.
func (g *Game[S, W]) TakeOver(m *input.Manager, from *Opened[S, W], tick int) (*Recorder[S, W], error) {
	r := from.Replay
	frames := r.Frames[:max(0, min(tick, len(r.Frames)))]
	rec, ok := g.recordFromKeyframe(r, from.Playback, frames)
	if !ok {
		var err error
		rec, err = g.newRecorder(r, true)
		if err != nil {
			return nil, err
		}
		if crash, crashed := rec.run(frames, nil); crashed {
			return nil, fmt.Errorf("the game panics at tick %d: %s", crash.Tick, crash.Message)
		}
	}
	rec.connect(m)
	return rec, nil
}

// Adopt lets the player carry on with an attempt, through m. It is for a long [Game.TakeOver] that was made on
// another goroutine, with no manager and with a copy of g that showed its progress.
func (g *Game[S, W]) Adopt(m *input.Manager, rec *Recorder[S, W]) {
	rec.game = g
	rec.connect(m)
}

// recordFromKeyframe returns a recorder at the end of frames, which are a prefix of r.Frames.
// It reports false unless that recorder's world is in the state that p recorded.
func (g *Game[S, W]) recordFromKeyframe(r *Replay[S], p *Playback[W], frames []input.Frame) (*Recorder[S, W], bool) {
	if p == nil {
		return nil, false
	}
	earlier := p.keyframes.upTo(min(len(frames), p.Len()))
	key, ok := earlier.cloneLast()
	if !ok {
		return nil, false
	}
	tick := key.tick

	// Every slice is clipped, so that the recorder's first append copies it.
	rec := &Recorder[S, W]{
		game: g, world: key.world, replay: g.emptyLike(r), history: key.history.fork(),
		seekable: true, keyframes: earlier, sums: slices.Clip(p.sums[:tick+1]),
	}
	rec.replay.Frames = slices.Clip(frames[:tick])
	rec.replay.checks = checks{hash: key.hash, ticks: slices.Clip(p.tickChecks[:tick+1])}
	rec.ending = rec.world.Ending()

	_, crashed := rec.run(frames, nil)
	return rec, !crashed && rec.Ticks() <= p.Len() && rec.state.shortSumOf(rec.world.State) == p.sums[rec.Ticks()]
}
