package route

import (
	"iter"
	"sort"

	"example.com/oncemore/input"
)

// Script is a run's input as moves, so that they can be made at other times.
type Script struct {
	Moves []Move
	held  input.Frame
	ticks int
}

// ScriptOf returns the script of frames, which follow held.
func ScriptOf(frames []input.Frame, held input.Frame) Script {
	return Script{movesOf(frames, 0, held), held, len(frames)}
}

// MoveFrom returns the index of the first move at or after a frame's index, or else the number of moves.
func (s Script) MoveFrom(at int) int {
	return sort.Search(len(s.Moves), func(i int) bool { return s.Moves[i].At >= at })
}

// Shifts yields the frames with move i made ticks later, and all, none or a few of the next moves shifted along.
// With each comes the index of the first frame that differs.
func (s Script) Shifts(i, ticks int) iter.Seq2[[]input.Frame, int] {
	return func(yield func([]input.Frame, int) bool) {
		if i >= len(s.Moves) || s.Moves[i].At+ticks < 0 {
			return
		}
		ends := []int{len(s.Moves)}
		for end := i + 1; end <= i+1+maxFollowers && end < len(s.Moves); end++ {
			ends = append(ends, end)
		}
		for _, end := range ends {
			moves, ok := shift(nil, s.Moves, i, end, ticks, 1)
			if ok && !yield(s.frames(moves, s.ticks+max(0, ticks)), s.Moves[i].At+min(0, ticks)) {
				return
			}
		}
	}
}

func (s Script) frames(moves []Move, ticks int) []input.Frame {
	frames, reader := make([]input.Frame, ticks), moveReader{moves, s.held}
	for i := range frames {
		frames[i] = reader.frame(i)
	}
	return frames
}
