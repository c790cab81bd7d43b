package replay

import (
	"cmp"
	"image"
	"slices"

	"example.com/oncemore/input"
)

// These bound the passes whose cost would otherwise grow with the square of the attempt's length.
const (
	retimeLines        = 48  // retime waits until no more lines than this are left
	finishEarlyLines   = 200 // finishEarly looks at no more lines than this
	maxCandidateFrames = 16  // the number of frames to try in a new line
	maxNewLineTicks    = 480 // the most ticks of a new line
)

// round runs the passes from the cheapest on, and reports whether one helped.
func (s *shrinker[W]) round() bool {
	return s.straighten() || s.finishEarly() || s.dropChunks() || s.shorten() || s.simplify() || s.retime() || s.startOver()
}

// straighten replaces each run of lines in which only pointers move with its two ends.
// A mouse writes a line on every tick, but usually only the positions of its presses and releases matter.
func (s *shrinker[W]) straighten() (helped bool) {
	for i := 0; i < len(s.best); i++ { //nolint:intrange // The loop shortens the list.
		end := i + 1
		for end < len(s.best) && s.held(s.best[end].Frame) == s.held(s.best[i].Frame) {
			end++
		}
		switch {
		case end-i <= 2:
		case s.replace(i, end, s.best[i], input.Line{Ticks: totalTicks(s.best[i+1 : end]), Frame: s.best[end-1].Frame}):
			helped = true
		default:
			i = end - 1
		}
	}
	return helped
}

// held returns f without the positions of its pointers.
func (s *shrinker[W]) held(f input.Frame) input.Frame {
	for p := range input.Pointer(len(s.actions.Pointers)) {
		f = f.WithPointer(p, image.Point{}, f.Down(p))
	}
	return f
}

// finishEarly replaces the end of the attempt with one held frame. Its tries are
// long in a game that seldom ends, so it leaves most of the budget to the other passes.
func (s *shrinker[W]) finishEarly() bool {
	frames, reserve := s.candidateFrames(), s.budget-s.budget/8
	for i := 0; i < min(len(s.best)-1, finishEarlyLines) && s.budget > reserve; i++ {
		for _, f := range frames {
			if s.replace(i, len(s.best), input.Line{Ticks: min(totalTicks(s.best[i:]), 8*extraTicks), Frame: f}) {
				return true
			}
		}
	}
	return false
}

// dropChunks removes ever smaller runs of lines, or flattens them into one line
// that lasts as long, which keeps the timing of moving hazards.
func (s *shrinker[W]) dropChunks() (helped bool) {
	for size := max(1, len(s.best)/2); size > 0 && s.budget > 0; size /= 2 {
		for i := 0; i+size <= len(s.best) && s.budget > 0; {
			chunk := s.best[i : i+size]
			flatten := func(f input.Frame) bool {
				return s.replace(i, i+size, input.Line{Ticks: totalTicks(chunk), Frame: f})
			}
			if s.replace(i, i+size) || flatten(input.Frame{}) ||
				flatten(s.best[max(0, i-1)].Frame) || flatten(s.best[min(i+size, len(s.best)-1)].Frame) {
				helped = true
			} else {
				i += size
			}
		}
	}
	return helped
}

// shorten takes ticks off each line.
func (s *shrinker[W]) shorten() (helped bool) {
	for i := 0; i < len(s.best); i++ { //nolint:intrange // The loop shortens the list.
		for cut := s.best[i].Ticks - 1; cut > 0 && i < len(s.best); {
			l := s.best[i]
			l.Ticks -= cut
			if l.Ticks > 0 && s.replace(i, i+1, l) {
				helped = true
			} else {
				cut /= 2
			}
		}
	}
	return helped
}

// simplify tries releasing each button and axis of each line.
func (s *shrinker[W]) simplify() (helped bool) {
	for i := 0; i < len(s.best); i++ { //nolint:intrange // The loop shortens the list.
		l := s.best[i]
		for _, f := range s.simplerFrames(l.Frame) {
			if s.replace(i, i+1, input.Line{Ticks: l.Ticks, Frame: f}) {
				helped = true
				break
			}
		}
	}
	return helped
}

// retime replaces a few lines with one of any length. It helps in the cases
// where dropping a line only works if a neighbour makes up for it.
func (s *shrinker[W]) retime() bool {
	if len(s.best) > retimeLines {
		return false
	}
	for size := 4; size >= 2; size-- {
		for i := 0; i+size <= len(s.best); i++ {
			chunk := s.best[i : i+size]
			for _, l := range chunk {
				for ticks := 1; ticks <= min(totalTicks(chunk)+30, maxNewLineTicks); ticks += 1 + ticks/32 {
					if s.replace(i, i+size, input.Line{Ticks: ticks, Frame: l.Frame}) {
						return true
					}
				}
			}
		}
	}
	return false
}

// startOver tries whole attempts of two lines, and of three where the middle
// one is a short interruption, such as a jump in a run.
func (s *shrinker[W]) startOver() bool {
	const interruption = 16 // ticks
	frames := s.candidateFrames()
	for _, first := range frames {
		for ticks := 1; ticks <= maxNewLineTicks && len(s.best) > 2 && s.budget > 0; ticks += 4 {
			for _, second := range frames {
				a, b := input.Line{Ticks: ticks, Frame: first}, input.Line{Ticks: interruption, Frame: second}
				if first != second && (s.replace(0, len(s.best), a, b) || len(s.best) > 3 && s.replace(0, len(s.best), a, b, a)) {
					return true
				}
			}
		}
	}
	return false
}

// candidateFrames returns the frames worth trying: each axis pushed either way,
// nothing at all, and those that the attempt holds longest.
func (s *shrinker[W]) candidateFrames() []input.Frame {
	var frames []input.Frame
	for a := range input.Axis(len(s.actions.Axes)) {
		frames = append(frames, input.Frame{}.WithAxis(a, input.Full), input.Frame{}.WithAxis(a, -input.Full))
	}
	frames = append(frames, input.Frame{})
	longest := slices.Clone(s.best)
	slices.SortStableFunc(longest, func(a, b input.Line) int { return cmp.Compare(b.Ticks, a.Ticks) })
	for _, l := range longest {
		if len(frames) < maxCandidateFrames && !slices.Contains(frames, l.Frame) {
			frames = append(frames, l.Frame)
		}
	}
	return frames
}

// simplerFrames returns each frame that is f with one input released, one axis
// pushed all the way, or one pointer left out.
func (s *shrinker[W]) simplerFrames(f input.Frame) []input.Frame {
	var frames []input.Frame
	for b := range input.Button(len(s.actions.Buttons)) {
		if f.Held(b) {
			frames = append(frames, f.WithButton(b, false))
		}
	}
	for a := range input.Axis(len(s.actions.Axes)) {
		v := f.Axis(a)
		if v != 0 {
			frames = append(frames, f.WithAxis(a, 0))
		}
		if full := f.WithAxis(a, v*input.Full); full != f {
			frames = append(frames, full)
		}
	}
	for p := range input.Pointer(len(s.actions.Pointers)) {
		if without := f.WithPointer(p, image.Point{}, false); without != f {
			frames = append(frames, without)
		}
		if f.Down(p) {
			frames = append(frames, f.WithPointer(p, f.At(p), false))
		}
	}
	return frames
}
