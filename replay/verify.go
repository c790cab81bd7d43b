package replay

import (
	"cmp"
	"slices"
)

// Result is the result of simulating a replay again.
type Result struct {
	// Hash and Outcome are those of the new simulation, run to its end.
	Hash    Hash
	Outcome Outcome
	// Divergence is nil if the replay is exact.
	Divergence *Divergence
	// Edited is whether the replay was changed after it was recorded.
	Edited bool
	// Evidence is gathered only for a replay that diverges and was not edited.
	Evidence Evidence
}

// Exact reports whether every check held.
func (r Result) Exact() bool { return r.Divergence == nil }

// Divergence is where a simulation left its recording.
type Divergence struct {
	// Tick is the first tick that differs. A brief replay cannot know it, and
	// gives its last tick: see [Replay.IsBrief].
	Tick int `json:"tick"`
	// Fields are those that differ at the next stored state. There are none if
	// the two have come together again by then.
	Fields []Difference `json:"fields"`
}

// Difference is one field with two values.
type Difference struct {
	Name     string `json:"name"`
	Tick     int    `json:"tick"`
	Recorded Value  `json:"recorded"`
	Replayed Value  `json:"replayed"`
}

// Verify simulates r and compares every tick with its checks. A crash is exact
// if it matches up to the fatal tick; the outcome says whether it still crashes.
// A replay that diverges is simulated again, for the [Evidence].
// The error is only for a setup that the game refuses: see [Result.Exact].
func (g *Game[S, W]) Verify(r *Replay[S]) (Result, error) {
	rec, err := g.newRecorder(r, false)
	if err != nil {
		return Result{}, err
	}
	result, _, err := rec.verify(r, nil)
	return result, err
}

// Opened is a replay that has been simulated, and is ready to show.
type Opened[S any, W World[W]] struct {
	// Replay has all its checks again, if it was brief and is exact.
	Replay   *Replay[S]
	Result   Result
	Playback *Playback[W]
}

// End moves the playback to its last tick, and returns the world there.
func (o *Opened[S, W]) End() W {
	o.Playback.Seek(o.Playback.Len())
	return o.Playback.World()
}

// Open is [Game.Verify] and [Game.Play] in one simulation. It calls each, unless that is
// nil, with the world at tick 0 and after every step.
func (g *Game[S, W]) Open(r *Replay[S], each func(W)) (*Opened[S, W], error) {
	rec, err := g.newRecorder(r, true)
	if err != nil {
		return nil, err
	}
	if each != nil {
		each(rec.world)
	}
	result, again, err := rec.verify(r, each)
	if err != nil {
		return nil, err
	}
	if r.IsBrief() && result.Exact() {
		r = g.restore(r, again, result.Edited)
	}
	return &Opened[S, W]{Replay: r, Result: result, Playback: rec.playback(true)}, nil
}

// restore undoes [Game.Brief], with the checks of a simulation that matches r.
func (g *Game[S, W]) restore(r, again *Replay[S], edited bool) *Replay[S] {
	whole := *r
	whole.checks.ticks, whole.checks.states = again.checks.ticks, again.checks.states
	if r.Outcome.crashedInStep() { // A recording that crashes in a step stores no last state.
		whole.checks.states = slices.DeleteFunc(slices.Clone(again.checks.states), func(s storedState) bool { return s.Tick%stateInterval != 0 })
	}
	if edited { // It stays marked as edited.
		return &whole
	}
	return g.withDigest(&whole)
}

// verify runs r from tick 0. It also returns the new simulation, up to r's last checked tick.
func (rec *Recorder[S, W]) verify(r *Replay[S], afterStep func(W)) (result Result, again *Replay[S], err error) {
	checked := r.Frames
	if r.Outcome.crashedInStep() { // The fatal tick has no check, and may no longer be fatal.
		checked = r.Frames[:min(r.lastCheckedTick(), len(r.Frames))]
	}
	outcome, crashed := rec.run(checked, afterStep)
	again = rec.snapshot(outcome)
	if !crashed {
		outcome, _ = rec.run(r.Frames, afterStep)
	}
	result = Result{Hash: rec.replay.Hash(), Outcome: outcome, Edited: rec.game.digest(r) != r.checks.digest}
	if tick, diverged := firstDifference(r, again); diverged {
		if !result.Edited {
			result.Evidence = rec.gatherEvidence(r)
		}
		result.Divergence, err = rec.describe(r, again, tick)
	}
	return result, again, err
}

// lastCheckedTick returns the tick at which the recorded hash was taken.
func (r *Replay[S]) lastCheckedTick() int {
	if r.Outcome.crashedInStep() {
		return max(0, r.Outcome.Tick-1)
	}
	return r.Outcome.Tick
}

func firstDifference[S any](r, again *Replay[S]) (tick int, diverged bool) {
	recorded, replayed := r.checks.ticks, again.checks.ticks
	for tick := range min(len(recorded), len(replayed)) {
		if recorded[tick] != replayed[tick] {
			return tick, true
		}
	}
	if len(recorded) > 0 && len(recorded) != len(replayed) {
		return min(len(recorded), len(replayed)), true
	}
	for _, s := range r.checks.states {
		if i, ok := again.checks.stateFrom(s.Tick); ok && !s.equals(again.checks.states[i]) {
			return s.Tick, true
		}
	}
	if r.Hash() != again.Hash() || len(outcomeDifferences(r.Outcome, again.Outcome)) > 0 {
		return again.Outcome.Tick, true
	}
	return 0, false
}

// describe names the fields that differ at the first stored state from tick on.
// A simulation that ends before that state is compared as it ended.
func (rec *Recorder[S, W]) describe(r, again *Replay[S], tick int) (*Divergence, error) {
	d := &Divergence{Tick: tick, Fields: []Difference{}}
	if i, _ := r.checks.stateFrom(tick); i < len(r.checks.states) {
		stored := r.checks.states[i]
		world, err := rec.worldAt(min(stored.Tick, again.lastCheckedTick()))
		if err != nil {
			return nil, err
		}
		d.Fields = stored.differences(stateOf(world, stored.Tick))
	}
	if len(d.Fields) == 0 {
		d.Fields = append(d.Fields, outcomeDifferences(r.Outcome, again.Outcome)...)
	}
	return d, nil
}

// worldAt returns the world at a tick that has been checked, from a keyframe if there is one.
func (rec *Recorder[S, W]) worldAt(tick int) (W, error) {
	if rec.seekable {
		if p := rec.Playback(); !p.Far(tick) { // A long seek would not call BeforeStep, and could pass for a hang.
			p.Seek(tick)
			if p.Err() == nil {
				return p.World(), nil
			}
		}
	}
	_, world, err := rec.game.simulate(&rec.replay, rec.replay.Frames[:tick])
	return world, err
}

// stateFrom finds the first stored state at or after tick, and reports whether it is at tick.
func (c *checks) stateFrom(tick int) (int, bool) {
	return slices.BinarySearchFunc(c.states, tick, func(s storedState, tick int) int { return cmp.Compare(s.Tick, tick) })
}

func outcomeDifferences(recorded, replayed Outcome) []Difference {
	if recorded.Kind == Crash {
		return nil
	}
	word := func(text string) Value { return Value{text: cmp.Or(text, "none")} }
	return slices.DeleteFunc([]Difference{
		{"outcome.kind", recorded.Tick, word(string(recorded.Kind)), word(string(replayed.Kind))},
		{"outcome.tick", recorded.Tick, Value{number: int32(recorded.Tick)}, Value{number: int32(replayed.Tick)}},
		{"outcome.cause", recorded.Tick, word(recorded.Cause), word(replayed.Cause)},
		{"outcome.place", recorded.Tick, word(recorded.Place), word(replayed.Place)},
	}, func(d Difference) bool { return d.Recorded == d.Replayed })
}
