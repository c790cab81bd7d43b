package simulate

import (
	"context"
	"slices"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/deep"
	"example.com/oncemore/replay"
)

// Unchecked returns frames as a replay under today's rules, with no checks to compare.
func Unchecked[S any, W replay.World[W]](game *replay.Game[S, W], setup S, seed uint64, frames []input.Frame) *replay.Replay[S] {
	return &replay.Replay[S]{Build: replay.Build{Rules: game.Rules, TPS: game.TPS}, Setup: setup, Seed: seed, Frames: frames}
}

// Soon holds the last input of a stopped attempt for another half second, and returns
// how the attempt then ends, or nil. A recording stops at its death, so a death that
// now comes one tick later would otherwise look fixed.
func Soon[S any, W replay.World[W]](ctx context.Context, game *replay.Game[S, W], stopped *replay.Opened[S, W], o Options) *replay.Outcome {
	r, end := stopped.Replay, stopped.End()
	if len(r.Frames) == 0 {
		return nil
	}
	game = game.WithRules(r.Build.Rules)
	frames, skipped := slices.Repeat(r.Frames[len(r.Frames)-1:], (r.Build.TicksPerSecond()+1)/2), 0
	if _, ok := deep.TryClone(end); ok {
		game.Start, skipped = func(S, uint64, int) (W, error) { return end.Clone(), nil }, len(r.Frames)
	} else {
		frames = slices.Concat(r.Frames, frames)
	}
	ahead, err := Verify(ctx, game, Unchecked(game, r.Setup, r.Seed, frames), o)
	if err != nil || ahead.Outcome.Kind == replay.Stopped {
		return nil
	}
	ahead.Outcome.Tick += skipped
	return &ahead.Outcome
}

// Recurs reports whether soon, as [Soon] returns it, is the recorded ending again. The bug is then not fixed.
func Recurs(recorded replay.Outcome, soon *replay.Outcome) bool {
	return soon != nil && soon.Kind == recorded.Kind && soon.Cause == recorded.Cause
}
