package replay

import (
	"fmt"
	"slices"

	"example.com/oncemore/input"
)

// keyframeInterval is the number of ticks between two kept worlds, and so the
// most steps that a seek can cost.
const keyframeInterval = 128

// Playback shows any tick of an attempt, by simulating it again from the
// nearest world that it has kept.
type Playback[W World[W]] struct {
	input     *input.Manager
	frames    []input.Frame
	keyframes []W
	sums      []uint32 // of the state that the recording had at each tick
	state     State
	err       error
	world     W
	tick      int
}

// Play simulates r once, and returns its playback at tick 0. The playback ends
// where the world does, or just before a step that panics. m may be nil for
// work that no player watches.
func (g *Game[S, W]) Play(m *input.Manager, r *Replay[S]) (*Playback[W], error) {
	rec, err := g.newRecorder(m, r, true)
	if err != nil {
		return nil, err
	}
	rec.run(r.Frames)
	return rec.Playback(), nil
}

// Playback returns a playback of the attempt so far, at tick 0. Unlike
// [Game.Play] it costs nothing, as the recorder has kept its keyframes.
func (rec *Recorder[S, W]) Playback() *Playback[W] {
	p := &Playback[W]{
		sums:      slices.Clip(rec.sums),
		input:     rec.input,
		frames:    slices.Clip(rec.replay.Frames[:rec.lastCheckedTick()]),
		keyframes: slices.Clip(rec.keyframes),
		world:     rec.keyframes[0].Clone(),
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
		p.world, p.tick = p.keyframes[key].Clone(), key*keyframeInterval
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
	p.state.reset()
	p.world.State(&p.state)
	if p.state.shortSum() != p.sums[p.tick] {
		p.err = fmt.Errorf("seeking to tick %d gives a state that the recording never had: Clone misses or shares something, or Step does not repeat itself", p.tick)
	}
}

// Err reports that the world is not as it was recorded at this tick, as happens
// when its Clone is wrong. Show the error then, and not the world.
func (p *Playback[W]) Err() error { return p.err }

func (s *State) shortSum() uint32 { return uint32(Hash(0).Add(s.sum)) }

// World returns the world at the present tick. It is good until the next Seek,
// and must be cloned before it is changed.
func (p *Playback[W]) World() W { return p.world }

// Tick returns the present tick.
func (p *Playback[W]) Tick() int { return p.tick }

// Len returns the last tick.
func (p *Playback[W]) Len() int { return len(p.frames) }
