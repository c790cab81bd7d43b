package route

import (
	"cmp"
	"slices"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// Lives is a whole run: the lives that died and were kept, if any, and the last one.
// Its methods take the level as alone, a world at tick 0 with no earlier selves.
type Lives struct {
	Earlier world.Earlier
	Frames  []input.Frame
}

// LivesOf returns the run that has these lives, in the order of play.
func LivesOf(all [][]input.Frame) Lives {
	last := len(all) - 1
	return Lives{append(world.Earlier(nil), all[:last]...), all[last]}
}

// All returns each life's input, in the order of play.
func (l Lives) All() [][]input.Frame { return append(slices.Clone(l.Earlier), l.Frames) }

// Ticks returns the level's time for the run.
func (l Lives) Ticks() int { return l.Earlier.Ticks() + len(l.Frames) }

// Equal reports whether two runs have the same input.
func (l Lives) Equal(other Lives) bool { return slices.EqualFunc(l.All(), other.All(), slices.Equal) }

// With returns the run with other input for one life.
func (l Lives) With(life int, frames []input.Frame) Lives {
	all := l.All()
	all[life] = frames
	return LivesOf(all)
}

// Held returns the run with the last frame of each life held for some more ticks.
func (l Lives) Held(ticks int) Lives {
	all := l.All()
	for i, frames := range all {
		all[i] = slices.Concat(frames, slices.Repeat(frames[max(0, len(frames)-1):], ticks))
	}
	return LivesOf(all)
}

// Play cuts each life at its ending, and returns the world at the end of the last.
// That is nil if an earlier life does not die, or the level cannot keep it.
func (l Lives) Play(alone *world.World) (cut Lives, end *world.World) {
	for _, frames := range l.All() {
		if end != nil {
			if !end.Fate.Dead() {
				return l, nil
			}
			cut.Earlier = append(cut.Earlier, cut.Frames)
		}
		start, err := alone.With(cut.Earlier)
		if err != nil {
			return l, nil
		}
		end = Play(start, frames)
		cut.Frames = frames[:end.Tick]
	}
	return cut, end
}

// Wins reports whether each earlier life dies, and the last wins.
func (l Lives) Wins(alone *world.World) bool {
	_, end := l.Play(alone)
	return end != nil && end.Fate == world.Won
}

// Measure returns the required moves of all the lives of a win, tightest first, with windows of up to limit ticks.
// The last leg of an earlier life works if it ends in a death after which the later lives, unchanged, still win.
func (l Lives) Measure(alone *world.World, limit int) (moves []Timing) {
	held := l.Held(overtime)
	for life, frames := range l.All() {
		start, err := alone.With(l.Earlier[:life])
		if err != nil {
			break
		}
		leg := &Leg{floors: findFloors(start)}
		if life < len(l.Earlier) {
			leg.serves = func(_ *world.World, tail []input.Frame) bool {
				return held.With(life, slices.Concat(frames[:leg.startTick()], tail)).Wins(alone)
			}
		}
		for _, m := range leg.measure(start, frames, limit) {
			m.Life = life
			moves = append(moves, m)
		}
	}
	slices.SortStableFunc(moves, func(a, b Timing) int { return cmp.Compare(a.Window, b.Window) })
	return moves
}

// Tightest returns the narrowest window among the moves that a win needs, up to limit.
func (l Lives) Tightest(alone *world.World, limit int) int {
	if moves := l.Measure(alone, limit); len(moves) > 0 {
		return moves[0].Window
	}
	return limit
}
