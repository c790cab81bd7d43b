package replay

import (
	"cmp"
	"fmt"

	"example.com/oncemore/input"
)

// keyframeInterval is the number of ticks between two keyframes, and so the
// most steps that a seek or a take-over can cost.
const keyframeInterval = 128

// keyframe is a world to seek from, and what a recorder needs to carry on from there.
type keyframe[W any] struct {
	world   W
	hash    Hash
	history stateHistory
}

// Playback shows any tick of an attempt, by simulating it again from the keyframe before that tick.
type Playback[W World[W]] struct {
	// These are shared with the recorder, and never written to.
	frames     []input.Frame
	keyframes  []keyframe[W]
	sums       []uint32 // the sum of the recorded state at each tick
	tickChecks []uint16

	input *input.Manager
	world W
	tick  int
	err   error
	state State // a buffer for check
}

// Play simulates r once, and returns its playback at tick 0. The playback ends
// where the world does, or just before a step that panics.
//
// Each seek replays its frames through m, which keeps the player's presses from a
// paused attempt. Pass nil for a playback that runs beside live play, such as a ghost.
func (g *Game[S, W]) Play(m *input.Manager, r *Replay[S]) (*Playback[W], error) {
	rec, err := g.newRecorder(r, true)
	if err != nil {
		return nil, err
	}
	rec.input = m
	rec.run(r.Frames, nil)
	return rec.Playback(), nil
}

// Playback returns a playback of the attempt so far, at tick 0. Unlike [Game.Play] it
// simulates nothing, as the recorder has kept its keyframes. The attempt may go on afterwards.
func (rec *Recorder[S, W]) Playback() *Playback[W] {
	p := &Playback[W]{
		frames:     rec.replay.Frames[:rec.lastCheckedTick()],
		keyframes:  rec.keyframes,
		sums:       rec.sums,
		tickChecks: rec.replay.checks.ticks,
		input:      cmp.Or(rec.input, input.NewManager(nil, rec.game.Actions)),
		world:      rec.keyframes[0].world.Clone(),
	}
	p.check()
	return p
}

// Seek moves to tick, or to the nearer end if there is no such tick. It leaves
// the input manager in replaying mode.
func (p *Playback[W]) Seek(tick int) {
	tick = max(0, min(tick, p.Len()))
	key := tick / keyframeInterval
	if p.err != nil || p.tick > tick || p.tick < key*keyframeInterval {
		p.world, p.tick = p.keyframes[key].world.Clone(), key*keyframeInterval
	}
	p.input.Replay(p.frames[p.tick:tick])
	for frame, ok := p.input.Next(); ok; frame, ok = p.input.Next() {
		p.world.Step(frame)
		p.tick++
	}
	p.check()
}

func (p *Playback[W]) check() {
	p.err = nil
	if p.state.shortSumOf(p.world.State) != p.sums[p.tick] {
		p.err = fmt.Errorf("seeking to tick %d gives a state that the recording never had: Clone misses or shares something, or Step does not repeat itself", p.tick)
	}
}

// Err reports that the world is not as it was recorded at this tick, as happens
// when its Clone is wrong. Show the error then, and not the world.
func (p *Playback[W]) Err() error { return p.err }

func (s *State) shortSum() uint32 { return uint32(Hash(0).Add(s.sum)) }

func (s *State) shortSumOf(report func(*State)) uint32 {
	s.reset()
	report(s)
	return s.shortSum()
}

// World returns the world at the present tick. It is valid until the next Seek,
// and must be cloned before it is changed.
func (p *Playback[W]) World() W { return p.world }

// Tick returns the present tick.
func (p *Playback[W]) Tick() int { return p.tick }

// Len returns the last tick.
func (p *Playback[W]) Len() int { return len(p.frames) }
