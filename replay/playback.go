package replay

import (
	"cmp"
	"errors"
	"fmt"

	"example.com/oncemore/input"
)

// Playback shows any tick of an attempt, by simulating it again from the keyframe before that tick.
// If the world could not be copied by then ([ErrNoClone]), it simulates from the start.
type Playback[W World[W]] struct {
	recorded[W]
	position[W]
	// end is the recorder's own last world, if the attempt is over and no keyframe is near.
	end   *W
	input *input.Manager
	state State // a buffer for check
}

// recorded is what a playback shares with its recorder and its forks. It is never written to.
type recorded[W World[W]] struct {
	frames     []input.Frame
	keyframes  keyframes[W]
	sums       []uint32 // the sum of the recorded state at each tick
	tickChecks []uint16
	start      func() (W, error)
}

// position is where a playback stands.
type position[W any] struct {
	world W
	tick  int
	err   error
	// spent is whether no seek may go on from world: it is the recorder's, or has been stepped past the end.
	spent bool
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
	return rec.playback(true), nil
}

// Playback returns a playback of the attempt so far, at tick 0. Unlike [Game.Play] it
// simulates nothing, as the recorder has kept its keyframes. The attempt may go on afterwards.
func (rec *Recorder[S, W]) Playback() *Playback[W] { return rec.playback(rec.Done()) }

// playback borrows the recorder's world only if the attempt is over.
func (rec *Recorder[S, W]) playback(over bool) *Playback[W] {
	game, origin, last := rec.game, rec.game.emptyLike(&rec.replay), rec.lastCheckedTick()
	p := &Playback[W]{input: cmp.Or(rec.input, input.NewManager(nil, game.Actions)), recorded: recorded[W]{
		frames:     rec.replay.Frames[:last],
		keyframes:  rec.keyframes,
		sums:       rec.sums,
		tickChecks: rec.replay.checks.ticks,
		start:      func() (W, error) { return game.start(&origin) },
	}}
	p.world, p.err = rec.world, errNoWorldYet // That world is shown only if Start fails.
	if over && last == rec.Ticks() && p.Far(last) {
		p.end = new(rec.world)
	}
	if !p.Far(0) {
		p.needWorld()
	}
	return p
}

// errNoWorldYet marks a playback at tick 0 whose world has not been made. Start may be slow, and the first seek may not need it.
var errNoWorldYet = errors.New("no world yet")

func (p *Playback[W]) needWorld() {
	if errors.Is(p.err, errNoWorldYet) && p.rewind(0) {
		p.check()
	}
}

// Seek moves to tick, or to the nearer end if there is no such tick. It leaves
// the input manager in replaying mode.
func (p *Playback[W]) Seek(tick int) { p.seek(p.clamp(tick), MaxTicks) }

// seek moves towards tick by at most so many steps.
func (p *Playback[W]) seek(tick, steps int) {
	switch from, goesOn := p.origin(tick); {
	case goesOn:
	case from == p.Len() && p.end != nil:
		p.position = position[W]{world: *p.end, tick: from, spent: true}
	case !p.rewind(tick):
		return
	}
	p.input.Replay(p.frames[p.tick:min(tick, p.tick+steps)])
	for frame, ok := p.input.Next(); ok; frame, ok = p.input.Next() {
		p.world.Step(frame)
		p.tick++
	}
	p.check()
}

// origin returns the tick that a seek to tick steps from, or -1 if it needs a new world
// from Start. It also reports whether the seek goes on with the present world.
func (p *Playback[W]) origin(tick int) (from int, goesOn bool) {
	from = p.keyframes.upTo(tick).lastTick()
	goesOn = p.err == nil && !p.spent && from <= p.tick && p.tick <= tick
	switch {
	case goesOn && tick-p.tick <= 1:
		return p.tick, true
	case tick == p.Len() && p.end != nil && p.state.shortSumOf((*p.end).State) == p.sums[tick]: // It may have been stepped since.
		return tick, false
	case goesOn:
		return p.tick, true
	default:
		return from, false
	}
}

// rewind takes a new world, from the last keyframe up to tick or else from Start. It fails only if Start does.
func (p *Playback[W]) rewind(tick int) bool {
	if key, ok := p.keyframes.upTo(tick).cloneLast(); ok {
		p.position = position[W]{world: key.world, tick: key.tick}
		return true
	}
	world, err := p.start()
	if err != nil {
		p.tick, p.err = tick, fmt.Errorf("seeking to tick %d must start the world again: %w", tick, err)
		return false
	}
	p.position = position[W]{world: world}
	return true
}

func (p *Playback[W]) clamp(tick int) int { return max(0, min(tick, p.Len())) }

// StepPastEnd steps the world once more, if it stands at the last tick, as for an animation after a death.
// Tick and Err stay as they are, and the next seek makes a new world.
func (p *Playback[W]) StepPastEnd(f input.Frame) {
	if p.tick == p.Len() && p.Err() == nil {
		p.spent = true
		p.world.Step(f)
	}
}

func (p *Playback[W]) check() {
	p.err = nil
	if p.state.shortSumOf(p.world.State) == p.sums[p.tick] {
		return
	}
	suspects := "Clone misses or shares something, or Step does not repeat itself"
	if p.keyframes.upTo(p.tick).lastTick() < 0 {
		suspects = "Start or Step does not repeat itself"
	}
	p.err = fmt.Errorf("seeking to tick %d gives a state that the recording never had: %s (run replayvet), or Draw changes the world", p.tick, suspects)
}

// Err reports that the world is not as it was recorded at this tick, as happens
// when its Clone is wrong. Show the error then, and not the world.
func (p *Playback[W]) Err() error {
	p.needWorld()
	return p.err
}

func (s *State) shortSum() uint32 { return uint32(Hash(0).Add(s.sum)) }

func (s *State) shortSumOf(report func(*State)) uint32 {
	s.reset()
	report(s)
	return s.shortSum()
}

// World returns the world at the present tick. It is valid until the next Seek,
// and must be cloned before it is changed.
func (p *Playback[W]) World() W {
	p.needWorld()
	return p.world
}

// Tick returns the present tick.
func (p *Playback[W]) Tick() int { return p.tick }

// Len returns the last tick.
func (p *Playback[W]) Len() int { return len(p.frames) }
