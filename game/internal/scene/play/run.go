package play

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
)

// run is what a race needs of an attempt.
type run struct {
	*trace.Trace
	from   level.Cell // 0,0 for the spawn, since no checkpoint can be in the top row
	selves int        // how many earlier selves it is played beside
}

func newRun(t *trace.Trace, start *world.Start) run {
	if start == nil {
		return run{Trace: t}
	}
	return run{Trace: t, from: start.Cell}
}

// reached returns the tick at which it came to a checkpoint, which is 0 for its start.
func (r run) reached(flag level.Cell) (tick int, came bool) {
	for _, split := range r.Splits {
		if split.Flag == flag && flag != r.from {
			return split.Tick, true
		}
	}
	return 0, flag == r.from
}

// aheadOf returns how many ticks r's clock is ahead of the other's, when the two
// leave the later of their starts together. It is false if they have not shared one.
func (r run) aheadOf(other run) (ticks int, met bool) {
	if tick, came := r.reached(other.from); came {
		return tick, true
	}
	tick, came := other.reached(r.from)
	return -tick, came
}
