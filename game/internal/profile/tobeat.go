package profile

import (
	"context"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/replay"
)

// TimeToBeat returns the run that a link to a level carries: its clear, recorded again on this version. That is nil if
// there is no clear, or if it no longer wins or is too long for a link. It is slow, so call it in the background.
func TimeToBeat(ctx context.Context, l level.Level, best *trace.Run) (win *world.Replay, tooLong bool) {
	if best == nil {
		return nil, false
	}
	r, err := best.Record(ctx, l, catalog.MaxToBeat)
	if err == nil && r.Outcome.Kind == replay.Goal {
		return r, false
	}
	return nil, err == nil && r.Outcome.Kind == replay.Stopped && len(best.Frames) > catalog.MaxToBeat
}
