package explore

import (
	"slices"

	"example.com/oncemore/input"
)

// Way is the input that leads to a find, from a world that was added to the search. Finds
// on one route share most of it, so it is cheap to keep. The nil Way has no frames.
type Way struct {
	before *Way
	line   input.Line
	ticks  int // the length of the whole way
}

func (w *Way) length() int {
	if w == nil {
		return 0
	}
	return w.ticks
}

func (w *Way) then(line input.Line) *Way {
	if line.Ticks == 0 {
		return w
	}
	return &Way{w, line, w.length() + line.Ticks}
}

// Frames returns a frame for each tick.
func (w *Way) Frames() []input.Frame { return w.framesFrom(0) }

func (w *Way) framesFrom(tick int) []input.Frame {
	var lines []input.Line
	for ; w.length() > tick; w = w.before {
		lines = append(lines, input.Line{Ticks: min(w.line.Ticks, w.ticks-tick), Frame: w.line.Frame})
	}
	slices.Reverse(lines)
	return input.Frames(lines)
}
