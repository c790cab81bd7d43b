package command

import (
	"slices"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/plain"
	"example.com/oncemore/internal/recording"
	"example.com/oncemore/internal/simulate"
	"example.com/oncemore/replay"
)

// lookAheadTicks is how long the last input is held after a replay has stopped: half a second.
const lookAheadTicks = plain.TicksPerSecond / 2

// wasCutOff reports whether r is from a game that was killed in the middle of it.
func wasCutOff[S any](r *replay.Replay[S]) bool {
	return r.Outcome.Kind == replay.Stopped && slices.Contains(r.Marks, recording.Recovered)
}

// unchecked returns frames as a replay under today's rules, with nothing to hold it against.
func (a App[S, W]) unchecked(setup S, seed uint64, frames []input.Frame) *replay.Replay[S] {
	return &replay.Replay[S]{Build: replay.Build{Rules: a.Game.Rules}, Setup: setup, Seed: seed, Frames: frames}
}

// lookAhead holds the last input for another half second, and warns if the attempt
// then ends. A recording stops at its death, so a death that now comes one tick later
// would otherwise look fixed. One that was cut off stops just short of whatever froze the game.
func (a App[S, W]) lookAhead(v *verdict, j job[S], now *replay.Opened[S, W]) {
	r, end := now.Replay, now.End()
	if len(r.Frames) == 0 {
		return
	}
	fromEnd := *a.Game
	fromEnd.Start = func(S, uint64, int) (W, error) { return end.Clone(), nil }
	held := slices.Repeat(r.Frames[len(r.Frames)-1:], lookAheadTicks)
	ahead, err := simulate.Verify(j.ctx, &fromEnd, a.unchecked(r.Setup, r.Seed, held), j.options)
	if err == nil && ahead.Outcome.Kind != replay.Stopped {
		v.Soon = &ahead.Outcome
		v.Soon.Tick += len(r.Frames)
		v.Remarks = append(v.Remarks, "with its last input held on: "+plain.Outcome(*v.Soon))
	}
}
