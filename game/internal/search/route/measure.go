package route

import (
	"cmp"
	"slices"
	"strings"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// lookahead is how many footings past its own a leg may land on instead.
const lookahead = 3

// Timing is a move that a run cannot do without, and how exactly it must be timed.
type Timing struct {
	Move
	From        input.Frame // what was held before the move
	Cell        level.Cell
	Early, Late int // the ticks by which the move can be off
	Life        int // how many lives come before the move's own
	Window      int // the ticks on which the move works, up to MaxWindow
}

// Tick returns the first tick that the move affects.
func (m Timing) Tick() int { return m.At + 1 }

// Words returns the move in words, such as "jump" or "let go of right".
func (m Timing) Words() string {
	x := m.To.Axis(world.X)
	switch {
	case m.Presses(Dash):
		return strings.TrimSpace("dash " + DirectionName(x, m.To.Axis(world.Y)))
	case m.Presses(Jump):
		return "jump"
	case m.Controls.Has(Steer) && x != 0:
		return "press " + DirectionName(x, 0)
	case m.Controls.Has(Steer):
		return "let go of " + DirectionName(m.From.Axis(world.X), 0)
	case m.Controls.Has(Jump):
		return "let go of jump"
	default:
		return "aim the dash"
	}
}

// DirectionName returns "up-left", "right" and so on, or "" for none.
func DirectionName(x, y int32) string {
	pick := func(v int32, names ...string) string { return names[max(-1, min(1, v))+1] }
	return strings.TrimSuffix(pick(y, "up-", "", "down-")+pick(x, "left", "", "right"), "-")
}

// Play returns the world after frames, or at its ending if that comes first.
func Play(start *world.World, frames []input.Frame) *world.World {
	w := start.Clone()
	for _, f := range frames {
		w.Step(f)
	}
	return w
}

// Measure returns the required moves of a run, tightest first. Of a run that
// does not win, it covers the moves up to the last safe footing.
func Measure(start *world.World, frames []input.Frame) []Timing {
	return (&Leg{floors: findFloors(start)}).measure(start, frames, MaxWindow)
}

func (l *Leg) measure(start *world.World, frames []input.Frame, limit int) []Timing {
	var footings []footing
	l.each(start, frames, func() { footings = append(footings, l.to) })
	var moves []Timing
	l.each(start, frames, func() {
		footings = footings[1:]
		l.later = footings[:min(lookahead, len(footings))]
		for i := l.first; i < len(l.moves); i++ {
			m := l.moves[i]
			if !l.required(i, m.Controls) {
				continue
			}
			w := l.window(i, limit)
			at, held := l.before(m.At)
			moves = append(moves, Timing{Move: m, From: held, Cell: Place(&at.Player), Early: w.early, Late: w.late, Window: w.ticks()})
		}
	})
	slices.SortStableFunc(moves, func(a, b Timing) int { return cmp.Compare(a.Window, b.Window) })
	return moves
}

// each plays a run's legs in turn.
func (l *Leg) each(start *world.World, frames []input.Frame, visit func()) {
	for a := (approach{world: start}); len(frames) > 0; a = l.onward() {
		arrived := l.play(a, frames)
		if !arrived {
			return
		}
		taken := l.to.tick - l.from.tick
		end, _ := l.before(l.to.tick)
		if taken > len(frames) {
			return
		}
		visit()
		if end.Fate != world.Alive {
			return
		}
		frames = frames[taken:]
	}
}
