package replay

import (
	"cmp"
	"runtime"
	"slices"

	"example.com/oncemore/input"
)

// Recorder runs one attempt and keeps what is needed to play it again.
type Recorder[S any, W World[W]] struct {
	game    *Game[S, W]
	input   *input.Manager
	world   W
	replay  Replay[S] // without its stored states, which are in history
	history stateHistory
	ending  Ending
	logged  logPosition

	// Only a seekable recorder keeps what a [Playback] needs.
	seekable  bool
	keyframes keyframes[W]
	sums      []uint32 // the sum of each tick's state

	// These buffers let a tick allocate nothing.
	state  State
	fields fieldReader
}

// Record starts an attempt that takes its frames from the player, through m.
func (g *Game[S, W]) Record(m *input.Manager, setup S, seed uint64) (*Recorder[S, W], error) {
	rec, err := g.newRecorder(g.newReplay(setup, seed), true)
	if err != nil {
		return nil, err
	}
	rec.connect(m)
	return rec, nil
}

// Step advances the attempt by one tick, unless it is done.
func (rec *Recorder[S, W]) Step() {
	if rec.Done() {
		return
	}
	frame := rec.input.NextLive()                        // Poll.
	rec.replay.Frames = append(rec.replay.Frames, frame) // Record, before the step, so that a crash has its fatal frame.
	rec.game.beforeStep()
	rec.world.Step(frame) // Step.
	rec.check()           // Check.
}

// check adds the world's state to the attempt's hash, for [Game.Verify] to compare.
func (rec *Recorder[S, W]) check() {
	c, tick := &rec.replay.checks, rec.Ticks()
	rec.state.reset()
	rec.world.State(&rec.state)
	hash := c.hash.Add(rec.state.sum)
	rec.ending = rec.world.Ending()
	if rec.history.due(tick) {
		rec.history.add(rec.fields.store(rec.world.State, tick))
	}
	if rec.seekable {
		if tick >= rec.keyframes.due {
			rec.keyframes.add(keyframe[W]{tick, rec.world, hash, rec.history})
		}
		rec.sums = append(rec.sums, rec.state.shortSum())
	}
	// This comes last, so that a panic above leaves this tick unchecked.
	c.hash, c.ticks = hash, append(c.ticks, hash.tickCheck())
}

// Run records an attempt from a list of frames, until they end or the world does.
// A panic in the world gives a replay whose outcome is a crash.
func (g *Game[S, W]) Run(setup S, seed uint64, frames []input.Frame) (*Replay[S], error) {
	r, _, err := g.simulate(g.newReplay(setup, seed), slices.Clone(frames))
	if err != nil {
		return nil, err
	}
	return g.withDigest(r), nil
}

// World returns the running world. Only the recorder may change it.
func (rec *Recorder[S, W]) World() W { return rec.world }

// Ticks returns the number of frames recorded.
func (rec *Recorder[S, W]) Ticks() int { return len(rec.replay.Frames) }

// Done reports whether the world has ended, or the attempt has reached [MaxTicks].
func (rec *Recorder[S, W]) Done() bool { return rec.ending.Kind != "" || rec.Ticks() >= MaxTicks }

// Mark adds a descriptive mark to the attempt, such as "slowed", unless it has that mark already.
func (rec *Recorder[S, W]) Mark(mark string) {
	if !slices.Contains(rec.replay.Marks, mark) {
		rec.replay.Marks = append(slices.Clip(rec.replay.Marks), mark)
	}
}

// SetNote gives the attempt a note, in place of any that it has.
func (rec *Recorder[S, W]) SetNote(note string) { rec.replay.Note = note }

// Replay returns the attempt so far, which may go on afterwards. The result is
// safe to hand to another goroutine.
func (rec *Recorder[S, W]) Replay() *Replay[S] {
	return rec.game.withDigest(rec.snapshot(rec.ending.at(rec.Ticks())))
}

// Crashed is [Recorder.Replay] for a game that has panicked. Call it from the
// deferred function that recovered value, so that the stack is still there.
// If the panic came from Step, the phase is [InStep] whatever is passed. For a
// game that has hung, call it from another goroutine with a [Hang].
func (rec *Recorder[S, W]) Crashed(value any, in Phase) *Replay[S] {
	return rec.game.withDigest(rec.snapshot(rec.crash(value, in)))
}

func (g *Game[S, W]) newReplay(setup S, seed uint64) *Replay[S] {
	return &Replay[S]{
		Build: Build{g.Name, g.Version, g.Rules, runtime.GOOS + "/" + runtime.GOARCH, storedTPS(g.TPS)},
		Seed:  seed,
		Setup: setup,
	}
}

func (g *Game[S, W]) withDigest(r *Replay[S]) *Replay[S] {
	r.checks.digest = g.digest(r)
	return r
}

// newRecorder returns a recorder at tick 0 of original's setup, seed and rules. It has no input yet.
func (g *Game[S, W]) newRecorder(original *Replay[S], seekable bool) (*Recorder[S, W], error) {
	world, err := g.start(original)
	if err != nil {
		return nil, err
	}
	rec := &Recorder[S, W]{game: g, world: world, replay: g.emptyLike(original), seekable: seekable}
	if err := whileStarting(rec.check); err != nil {
		return nil, err
	}
	return rec, nil
}

// emptyLike returns a replay by this build with only the setup, seed, rules and tick rate of original.
func (g *Game[S, W]) emptyLike(original *Replay[S]) Replay[S] {
	r := g.newReplay(original.Setup, original.Seed)
	r.Build.Rules, r.Build.TPS = original.Build.Rules, original.Build.TPS
	return *r
}

// connect makes the player's frames follow those recorded so far. With a nil manager, nothing is ever held.
func (rec *Recorder[S, W]) connect(m *input.Manager) {
	rec.input = cmp.Or(m, input.NewManager(nil, rec.game.Actions))
	rec.input.Continue(rec.replay.Frames)
}

// simulate runs frames on original's world. It returns their replay, with no digest,
// and the world at its end.
func (g *Game[S, W]) simulate(original *Replay[S], frames []input.Frame) (r *Replay[S], world W, err error) {
	rec, err := g.newRecorder(original, false)
	if err != nil {
		return nil, world, err
	}
	outcome, _ := rec.run(frames, nil)
	return rec.snapshot(outcome), rec.world, nil
}

// run is [Recorder.Step] for each of frames that is still to come, and turns a panic into
// an outcome. It shares the frames, and calls afterStep unless that is nil.
func (rec *Recorder[S, W]) run(frames []input.Frame, afterStep func(W)) (outcome Outcome, crashed bool) {
	defer func() {
		if value := recover(); value != nil {
			outcome, crashed = rec.crash(value, InStep), true
		}
	}()
	rec.replay.checks.ticks = slices.Grow(rec.replay.checks.ticks, len(frames)-rec.Ticks())
	for tick := rec.Ticks() + 1; tick <= len(frames) && !rec.Done(); tick++ {
		rec.replay.Frames = frames[:tick:tick] // Clipped, so that a later Step cannot write to frames.
		rec.game.beforeStep()
		rec.world.Step(frames[tick-1])
		rec.check()
		if afterStep != nil {
			afterStep(rec.world)
		}
	}
	return rec.ending.at(rec.Ticks()), false
}

// lastCheckedTick returns the last tick that was stepped and checked to its end.
func (rec *Recorder[S, W]) lastCheckedTick() int { return len(rec.replay.checks.ticks) - 1 }

func (rec *Recorder[S, W]) crash(value any, in Phase) Outcome {
	if rec.lastCheckedTick() < rec.Ticks() {
		in = InStep
	}
	return Outcome{Kind: Crash, Tick: rec.Ticks(), Message: panicMessage(value), In: in, Stack: stackOf(value)}
}

// snapshot copies the replay so far. The slices are only ever appended to, so
// they can be shared once they are clipped.
func (rec *Recorder[S, W]) snapshot(outcome Outcome) *Replay[S] {
	r := rec.replay
	c := &r.checks
	r.Outcome, r.Marks = outcome, slices.Clone(r.Marks)
	r.Frames, c.ticks, c.states = slices.Clip(r.Frames), slices.Clip(c.ticks), slices.Clip(rec.history.states)
	tick := rec.Ticks()
	if rec.history.lastTick() != tick && !outcome.crashedInStep() {
		c.states = rec.history.with(stateOf(rec.world, tick))
	}
	return &r
}
