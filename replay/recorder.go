package replay

import (
	"fmt"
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
	state   State
	fields  fieldReader
	ending  Ending

	live      bool          // its frames come from the player
	recording []input.Frame // what the manager appends to, when live
	seekable  bool
	keyframes []W
	sums      []uint32 // of each tick's state, for a seek to check itself by
	afterStep func(W)  // for Game.Open
	logged    logPosition
}

// Record starts an attempt, and puts m in recording mode.
func (g *Game[S, W]) Record(m *input.Manager, setup S, seed uint64) (*Recorder[S, W], error) {
	return g.TakeOver(m, g.newReplay(setup, seed), 0)
}

// TakeOver replays r up to tick, and then puts m in recording mode to carry on
// from there. The result is an ordinary attempt that starts at tick 0. With a
// nil manager it is good only for looking at.
func (g *Game[S, W]) TakeOver(m *input.Manager, r *Replay[S], tick int) (*Recorder[S, W], error) {
	rec, err := g.newRecorder(m, r, true)
	if err != nil {
		return nil, err
	}
	if crash, crashed := rec.run(r.Frames[:max(0, min(tick, len(r.Frames)))]); crashed {
		return nil, fmt.Errorf("the game panics at tick %d: %s", crash.Tick, crash.Message)
	}
	rec.live, rec.recording = true, slices.Clip(rec.replay.Frames)
	rec.reclaimInput()
	return rec, nil
}

// Run records an attempt from frames at hand, until they end or the world does.
// A panic in the world gives a replay whose outcome is a crash.
func (g *Game[S, W]) Run(setup S, seed uint64, frames []input.Frame) (*Replay[S], error) {
	return g.Rerun(g.newReplay(setup, seed), frames)
}

// Rerun is [Game.Run] with the setup, seed and rules of r.
func (g *Game[S, W]) Rerun(r *Replay[S], frames []input.Frame) (*Replay[S], error) {
	rerun, _, err := g.simulate(r, slices.Clone(frames))
	if err != nil {
		return nil, err
	}
	return g.withDigest(rerun), nil
}

// Step advances the attempt by one tick, unless it is done.
//
// It is the same for a player and for a recording: the manager alone knows
// where the frame comes from.
func (rec *Recorder[S, W]) Step() {
	if rec.Done() {
		return
	}
	rec.reclaimInput()
	frame, ok := rec.input.Next() // Poll.
	if !ok {
		return
	}
	rec.keepFrame()       // Record, before the step, so that a crash has its fatal frame.
	rec.world.Step(frame) // Step.
	rec.check()           // Check.
}

// World returns the running world. Only the recorder may change it.
func (rec *Recorder[S, W]) World() W { return rec.world }

// Ticks returns the number of frames recorded.
func (rec *Recorder[S, W]) Ticks() int { return len(rec.replay.Frames) }

// Done reports whether the world has ended, or the attempt has reached [MaxTicks].
func (rec *Recorder[S, W]) Done() bool { return rec.ending.Kind != "" || rec.Ticks() >= MaxTicks }

// Mark adds a descriptive mark to the attempt, such as "slowed", unless it has it.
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
		Build: Build{g.Name, g.Version, g.Rules, runtime.GOOS + "/" + runtime.GOARCH},
		Seed:  seed,
		Setup: setup,
	}
}

func (g *Game[S, W]) withDigest(r *Replay[S]) *Replay[S] {
	r.checks.digest = g.digest(r)
	return r
}

// newRecorder returns a recorder at tick 0 of original's setup, seed and rules.
func (g *Game[S, W]) newRecorder(m *input.Manager, original *Replay[S], seekable bool) (*Recorder[S, W], error) {
	world, err := g.start(original)
	if err != nil {
		return nil, err
	}
	if m == nil {
		m = input.NewManager(nil, g.Actions)
	}
	rec := &Recorder[S, W]{game: g, input: m, world: world, replay: *g.newReplay(original.Setup, original.Seed), seekable: seekable}
	rec.replay.Build.Rules = original.Build.Rules
	if err := whileStarting(rec.check); err != nil {
		return nil, err
	}
	return rec, nil
}

// simulate runs frames on original's world, and returns the replay, with no digest,
// and the world at its end.
func (g *Game[S, W]) simulate(original *Replay[S], frames []input.Frame) (r *Replay[S], world W, err error) {
	rec, err := g.newRecorder(nil, original, false)
	if err != nil {
		return nil, world, err
	}
	outcome, _ := rec.run(frames)
	return rec.snapshot(outcome), rec.world, nil
}

// run replays those of frames that are still to come, and turns a panic into an outcome.
func (rec *Recorder[S, W]) run(frames []input.Frame) (outcome Outcome, crashed bool) {
	defer func() {
		if value := recover(); value != nil {
			outcome, crashed = rec.crash(value, InStep), true
		}
	}()
	rec.replay.Frames = frames[:rec.Ticks()]
	rec.replay.checks.ticks = slices.Grow(rec.replay.checks.ticks, len(frames)-rec.Ticks())
	rec.input.Replay(frames[rec.Ticks():])
	for rec.Ticks() < len(frames) && !rec.Done() {
		rec.Step()
		if rec.afterStep != nil {
			rec.afterStep(rec.world)
		}
	}
	return rec.ending.at(rec.Ticks()), false
}

// reclaimInput goes back to recording if something else has had the manager since the last step.
func (rec *Recorder[S, W]) reclaimInput() {
	if !rec.live {
		return
	}
	if len(rec.recording) != rec.Ticks() { // Another caller of Next took frames that this world never got.
		rec.input.Stop()
		rec.recording = slices.Clip(rec.replay.Frames)
	}
	rec.input.RecordInto(&rec.recording)
}

// keepFrame adds the frame that the manager has just given to the replay. It is
// already in the recording, or in the list being replayed, so nothing is copied.
func (rec *Recorder[S, W]) keepFrame() {
	if rec.live {
		rec.replay.Frames = rec.recording
	} else {
		rec.replay.Frames = rec.replay.Frames[:rec.Ticks()+1]
	}
	rec.game.beforeStep()
}

func (rec *Recorder[S, W]) check() {
	c, tick := &rec.replay.checks, rec.Ticks()
	rec.state.reset()
	rec.world.State(&rec.state)
	rec.ending = rec.world.Ending()
	if rec.history.due(tick) {
		rec.history.add(storeState(rec.fields.read(rec.world.State), tick))
	}
	if rec.seekable && tick%keyframeInterval == 0 {
		rec.keyframes = append(rec.keyframes, rec.world.Clone())
	}
	// Last, so that a panic above leaves this tick unchecked.
	if rec.seekable {
		rec.sums = append(rec.sums, rec.state.shortSum())
	}
	c.hash = c.hash.Add(rec.state.sum)
	c.ticks = append(c.ticks, c.hash.tickCheck())
}

// lastCheckedTick returns the last tick that was stepped and checked to its end.
func (rec *Recorder[S, W]) lastCheckedTick() int { return len(rec.replay.checks.ticks) - 1 }

func (rec *Recorder[S, W]) crash(value any, in Phase) Outcome {
	if rec.lastCheckedTick() < rec.Ticks() {
		in = InStep
	}
	return Outcome{Kind: Crash, Tick: rec.Ticks(), Message: panicMessage(value), In: in, Stack: stackOf(value)}
}

// snapshot copies the replay so far. The slices only ever grow at the end, so
// they can be shared once their spare room is cut off.
func (rec *Recorder[S, W]) snapshot(outcome Outcome) *Replay[S] {
	r := rec.replay
	c := &r.checks
	r.Outcome, r.Marks = outcome, slices.Clone(r.Marks)
	r.Frames, c.ticks, c.states = slices.Clip(r.Frames), slices.Clip(c.ticks), slices.Clip(rec.history.states)
	tick := rec.Ticks()
	if rec.history.lastTick() != tick && !outcome.crashedInStep() {
		c.states = rec.history.with(storeState(Fields(rec.world), tick))
	}
	return &r
}
