package world

import (
	"slices"

	"example.com/oncemore/replay"
)

// past is where the player has been, as far back as the level's slowest echo. It is empty in a level with none.
type past struct {
	ring  []PackedFigure // indexed by the tick, modulo the ring's length
	sum   uint64         // a running checksum of the ring for the state, which is cheaper than hashing the ring
	first int32          // the world's first tick, which is below 0 after a head start
}

func (p past) clone() past { return past{slices.Clone(p.ring), p.sum, p.first} }

func (p *past) slot(tick int32) uint32 { return uint32(tick-p.first) % uint32(len(p.ring)) }

func (p *past) set(tick int32, packed PackedFigure) {
	const place = 1<<poseShift - 1 // The rest of a figure is only drawn, and may change without a new version of the rules.
	i := p.slot(tick)
	weight := uint64(replay.Hash(0).Add(uint64(i))) | 1
	p.sum += (uint64(packed&place) - uint64(p.ring[i]&place)) * weight
	p.ring[i] = packed
}

// PastTicks returns how far back Past reaches.
func (w *World) PastTicks() int32 { return int32(len(w.past.ring)) }

// Past returns the player as they were some ticks ago, up to PastTicks, or else at the first tick.
func (w *World) Past(ticks int32) Figure {
	tick := max(w.past.first, w.Tick-ticks)
	if tick == w.Tick {
		return w.Figure()
	}
	return w.past.ring[w.past.slot(tick)].Unpack()
}
