package play

import (
	"slices"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
)

// landingTicks is how long after raising a flag a stretch may go on, to end nearer to it. A flag can be raised from far above.
const landingTicks = 30

// stretch is the part of an attempt that a win is made of: from its start to where the next one begins, or to the bell.
type stretch struct {
	*attempt
	ticks int
}

// upToItsGain returns the part of a finished attempt that a retry carries on from.
func (a *attempt) upToItsGain() stretch {
	track, place := a.trace.Track, world.StandingIn(a.gain.Flag)
	distance := func(tick int) int {
		at := track.At(tick)
		return art.Abs(int(at.X-place.X)) + art.Abs(int(at.Y-place.Y))
	}
	nearest := a.gain.Tick
	for tick := nearest + 1; tick < min(a.gain.Tick+landingTicks, track.Last()); tick++ {
		if distance(tick) < distance(nearest) {
			nearest = tick
		}
	}
	return stretch{a, nearest}
}

// stretches is a win by way of checkpoints, in order. A win in one run has one.
type stretches []stretch

// whole returns a win's own stretch, after those that led to its start.
func (a *attempt) whole() stretches {
	return append(slices.Clip(a.before), stretch{a, a.trace.Track.Last()})
}

func (all stretches) ticks() (sum int) {
	for _, s := range all {
		sum += s.ticks
	}
	return sum
}

// isPieced reports whether there are several, and they go all the way from the spawn.
func (all stretches) isPieced() bool { return len(all) > 1 && all[0].start == nil }

// asOneRun returns when the stretches come to each checkpoint, by one clock.
func (all stretches) asOneRun() run {
	one := all[0].run
	one.Trace = &trace.Trace{}
	for i, s := range all {
		offset := all[:i].ticks()
		for _, split := range s.trace.Splits {
			if split.Tick <= s.ticks {
				one.Splits = append(one.Splits, trace.Split{Tick: offset + split.Tick, Flag: split.Flag})
			}
		}
	}
	return one
}
