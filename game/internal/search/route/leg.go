package route

import (
	"slices"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// overtime is how many ticks longer than its inputs a changed leg may take.
const overtime = 40

// approach is the last ticks before a footing. The next leg includes them, since its first move may be tried before
// the landing.
type approach struct {
	world  *world.World // before the frames
	held   input.Frame  // the frame that led to that world
	frames []input.Frame
}

func (a approach) startTick() int { return int(a.world.Tick) }

// Leg is the part of a run between one safe footing and the next. One value is
// played again and again, to reuse its worlds.
type Leg struct {
	floors grid[floor]
	// serves is set in a life that is meant to die. It reports whether a death is of use, given the input from the approach on.
	serves func(end *world.World, frames []input.Frame) bool

	approach
	from, to footing
	later    []footing // the next footings of the run, if they are known
	moves    []Move    // The approach's moves come first.
	first    int       // the index of the leg's own first move
	played   []input.Frame
	past     []*world.World // the world before each of played, and after the last

	trial, scratch world.World
	shifted        []Move
	tried          []input.Frame // as played, but of a trial of a fatal leg
	steps          int           // simulated so far
}

// play runs frames from the end of an approach, and then holds the last of
// them. It stops at the first safe footing, the goal or a death that serves, or else reports false.
func (l *Leg) play(a approach, frames []input.Frame) bool {
	l.approach, l.later = a, nil
	l.played = append(l.played[:0], a.frames...)
	w := &l.trial
	w.CopyFrom(a.world)
	l.remember(0)
	for i, f := range a.frames {
		w.Step(f)
		l.remember(i + 1)
	}
	l.from = footingOf(w, l.floors)
	var s stride
	longest := WorldsKept(w)
	for i := 0; i < len(frames)+overtime && !w.Fate.Dead() && i < longest; i++ {
		f := frames[min(i, len(frames)-1)]
		w.Step(f)
		l.steps++
		l.played = append(l.played, f)
		l.remember(len(l.played))
		if w.Fate != world.Won && (l.serves == nil || !w.Fate.Dead() || !l.serves(w, l.played)) {
			atFooting := s.endsLeg(w, f)
			if !atFooting || !SafeFooting.Passes(w, &l.scratch) {
				continue
			}
		}
		l.to = footingOf(w, l.floors)
		l.to.still = !s.flown
		l.moves = movesOf(l.played, a.startTick(), a.held)
		l.first = len(movesOf(a.frames, a.startTick(), a.held))
		return true
	}
	return false
}

// isFatal reports whether the leg is the last of a life that is meant to die.
func (l *Leg) isFatal() bool { return l.past[len(l.played)].Fate.Dead() }

func (l *Leg) remember(i int) {
	if i == len(l.past) {
		l.past = append(l.past, new(world.World))
	}
	l.past[i].CopyFrom(&l.trial)
}

// before returns the world at a tick, and the frame that led to it.
func (l *Leg) before(tick int) (*world.World, input.Frame) {
	i := tick - l.startTick()
	if i == 0 {
		return l.past[0], l.held
	}
	return l.past[i], l.played[i-1]
}

// ownFrames returns a copy of the leg's frames, without those of its approach.
func (l *Leg) ownFrames() []input.Frame { return slices.Clone(l.played[len(l.frames):]) }

// onward returns the approach to the next leg.
func (l *Leg) onward() approach {
	tick := max(l.startTick(), l.to.tick-MaxWindow)
	w, held := l.before(tick)
	return approach{w.Clone(), held, slices.Clone(l.played[tick-l.startTick():])}
}
