package play

import (
	"example.com/oncemore/game/internal/ghost"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
)

// run is what the ghost race needs of an attempt.
type run struct {
	track   *ghost.Track
	from    level.Cell
	reached map[level.Cell]int // the tick at which it came to each checkpoint, and 0 for its start
}

// cellOf returns 0,0 for the spawn, since no checkpoint can be in the top row.
func cellOf(start *world.Start) level.Cell {
	if start == nil {
		return level.Cell{}
	}
	return start.Cell
}

func newRun(track *ghost.Track, start *world.Start) run {
	return run{track, cellOf(start), map[level.Cell]int{cellOf(start): 0}}
}

func (r run) reach(checkpoint *world.Start, tick int) {
	if _, before := r.reached[cellOf(checkpoint)]; !before {
		r.reached[cellOf(checkpoint)] = tick
	}
}

// aheadOf returns how many ticks r's clock is ahead of the winner's, when the two
// leave the later of their starts together. It is false if they never share one.
func (r run) aheadOf(winner run) (ticks int, met bool) {
	if tick, came := r.reached[winner.from]; came {
		return tick, true
	}
	tick, came := winner.reached[r.from]
	return -tick, came
}
