package route

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// lookahead is how many footings past its own a leg may land on instead.
const lookahead = 3

// Move is a change of input that a run cannot do without.
type Move struct {
	Tick        int32 // the first that the new frame leads to
	Cell        level.Cell
	From, To    input.Frame
	Early, Late int // ticks by which it can be off, within the count
	Window      int // ticks on which it works, up to MaxWindow
}

// String describes the move on one line.
func (m Move) String() string {
	return fmt.Sprintf("window %2d (-%d +%d) at tick %d, cell %v: %s", m.Window, m.Early, m.Late, m.Tick, m.Cell, m.Change())
}

// Change returns the move in words, such as "jump" or "let go of right".
func (m Move) Change() string {
	what := move{controls: changed(m.From, m.To), frame: m.To}
	x := m.To.Axis(world.X)
	switch {
	case what.presses()&dash != 0:
		return strings.TrimSpace("dash " + DirectionName(x, m.To.Axis(world.Y)))
	case what.presses()&jump != 0:
		return "jump"
	case what.controls&steer != 0 && x != 0:
		return "press " + DirectionName(x, 0)
	case what.controls&steer != 0:
		return "let go of " + DirectionName(m.From.Axis(world.X), 0)
	case what.controls&jump != 0:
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
func Measure(start *world.World, frames []input.Frame) []Move {
	l := &leg{floors: findFloors(start.Level())}
	var footings []footing
	l.each(start, frames, func() { footings = append(footings, l.to) })
	var moves []Move
	l.each(start, frames, func() {
		footings = footings[1:]
		l.later = footings[:min(lookahead, len(footings))]
		for i := l.first; i < len(l.moves); i++ {
			m := l.moves[i]
			if !l.required(i, m.controls) {
				continue
			}
			w := l.window(i, MaxWindow)
			at, held := l.before(m.tick)
			moves = append(moves, Move{m.tick + 1, Place(&at.Player), held, m.frame, int(w.early), int(w.late), w.ticks()})
		}
	})
	slices.SortStableFunc(moves, func(a, b Move) int { return cmp.Compare(a.Window, b.Window) })
	return moves
}

// Tightest returns the narrowest window among the moves that Measure returned.
func Tightest(moves []Move) int {
	if len(moves) == 0 {
		return MaxWindow
	}
	return moves[0].Window
}

// each plays a run's legs in turn.
func (l *leg) each(start *world.World, frames []input.Frame, visit func()) {
	for a := (approach{world: start}); len(frames) > 0; a = l.onward() {
		arrived := l.play(a, frames)
		if !arrived {
			return
		}
		taken := int(l.to.tick - l.from.tick)
		end, _ := l.before(l.to.tick)
		if taken > len(frames) {
			return
		}
		visit()
		if end.Fate == world.Won {
			return
		}
		frames = frames[taken:]
	}
}
