package trace

import (
	"context"
	"image"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/replay"
)

// Run is an attempt that can be played again on any version of its level. It never changes.
type Run struct {
	Start *world.Start // nil for the spawn
	Seed  uint64
	// Earlier is the attempts that it kept. A level with room for fewer plays the oldest, which never rely on the rest.
	Earlier world.Earlier
	Frames  []input.Frame
	Slowed  bool
	// PlayedOn is the version of the level in whose cells Start is given.
	PlayedOn level.Level
}

// runOn is how long a win's last input is held after its end, in ticks. Otherwise an edit that delays the run by a
// pixel would leave it just short of the goal.
const runOn = world.TicksPerSecond / 2

// RunOf returns the run in a replay.
func RunOf(r *world.Replay) *Run {
	frames := r.Frames
	if r.Outcome.Kind == replay.Goal && len(frames) > 0 {
		frames = slices.Concat(frames, slices.Repeat(frames[len(frames)-1:], runOn))
	}
	return &Run{
		Start: r.Setup.Start, Seed: r.Seed, Earlier: r.Setup.Earlier, Frames: frames,
		Slowed: slices.Contains(r.Marks, recording.Slowed), PlayedOn: r.Setup.Level,
	}
}

// Shifted returns the run for a level whose cells have all moved. Its start, and all that it had taken by then, move too.
func (r *Run) Shifted(by image.Point) *Run {
	if r.Start == nil {
		return r
	}
	move := func(c level.Cell) level.Cell { return level.Cell{X: c.X + int32(by.X), Y: c.Y + int32(by.Y)} }
	moved := *r
	moved.Start = &world.Start{Cell: move(r.Start.Cell)}
	for _, c := range r.Start.Taken {
		moved.Start.Taken = append(moved.Start.Taken, move(c))
	}
	return &moved
}

// begin leaves out the selves that the level cannot keep, as live play would: those that it has no room for, and
// those whose head start a platform would cut short.
func (r *Run) begin(l level.Level) (world.Setup, *world.World, error) {
	setup := world.SetupOf(l)
	setup.Start, setup.Earlier = r.Start, r.Earlier
	for selves := min(len(r.Earlier), int(l.Selves)); ; selves-- {
		setup = setup.Before(selves)
		if w, err := world.New(setup, r.Seed, world.Rules); err == nil || selves == 0 {
			return setup, w, err
		}
	}
}

// Begin returns the run's world at tick 0 on a level.
func (r *Run) Begin(l level.Level) (*world.World, error) {
	_, w, err := r.begin(l)
	return w, err
}

// Record plays up to maxTicks of the run on a level, and returns the replay. It is slow, so call it in the background.
func (r *Run) Record(ctx context.Context, l level.Level, maxTicks int) (*world.Replay, error) {
	return simulate.Do(ctx, world.Game(), simulate.Options{}, func(game *replay.Game[world.Setup, *world.World]) (*world.Replay, error) {
		setup, _, err := r.begin(l)
		if err != nil {
			return nil, err
		}
		recorded, err := game.Run(setup, r.Seed, r.Frames[:min(maxTicks, len(r.Frames))])
		if err == nil && r.Slowed {
			recorded.Marks = []string{recording.Slowed}
		}
		return recorded, err
	})
}

// keyframeTicks is the ticks between two kept worlds.
const keyframeTicks = 256

// Trail is a run on one version of a level, as far as it has been simulated.
// It works a share at a time, so that a long run never holds up an edit.
type Trail struct {
	*Trace
	Run    *Run
	Echoes Echoes

	setup     world.Setup
	end       *world.World
	keyframes []*world.World
	shown     *world.World // the world that At returned last
}

// NewTrail returns a trail at tick 0, unless the level cannot be played from the run's start.
func NewTrail(l level.Level, run *Run) (*Trail, error) {
	setup, w, err := run.begin(l)
	if err != nil {
		return nil, err
	}
	return &Trail{Trace: Start(w), Run: run, Echoes: watchEchoes(w), setup: setup, end: w, keyframes: []*world.World{w.Clone()}, shown: w.Clone()}, nil
}

// Extend does up to so much more work, and returns what is left. The unit is a tick in which no earlier self runs.
func (t *Trail) Extend(work int) (left int) {
	for work > 0 && !t.Done() {
		work -= t.end.TickWork()
		t.end.Step(t.Run.Frames[t.Len()])
		t.Add(t.end)
		t.Echoes.add(t.end)
		if t.Len()%keyframeTicks == 0 {
			t.keyframes = append(t.keyframes, t.end.Clone())
		}
	}
	return work
}

// Len returns the last tick so far.
func (t *Trail) Len() int { return int(t.end.Tick) }

// Time returns the level's time so far, which counts the attempts that are kept.
func (t *Trail) Time() int { return t.end.Time() }

// Done reports whether the attempt has ended, or its inputs have run out.
func (t *Trail) Done() bool { return t.end.Fate != world.Alive || t.Len() == len(t.Run.Frames) }

// Fate returns what has become of the player so far.
func (t *Trail) Fate() world.Fate { return t.end.Fate }

// At returns the world at a tick, or at the last so far. It is good until the next call.
func (t *Trail) At(tick int) *world.World {
	tick = min(tick, t.Len())
	if key := t.keyframes[tick/keyframeTicks]; int(t.shown.Tick) > tick || t.shown.Tick < key.Tick {
		t.shown.CopyFrom(key)
	}
	for int(t.shown.Tick) < tick {
		t.shown.Step(t.Run.Frames[t.shown.Tick])
	}
	return t.shown
}
