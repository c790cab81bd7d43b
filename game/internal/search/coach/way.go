package coach

import (
	"iter"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

const (
	// maxPlainMoves is the most moves in a way whose windows say something about the level. A longer way is
	// mostly the random input of a search, which is tight even where the level is not.
	maxPlainMoves = 10
	// nearCells is how far from the death a move may be, and still belong to its hazard.
	nearCells = 20
	// maxNudges is how many variations of a tight way are measured.
	maxNudges = 8
	// moveWork is the cost of measuring one move's window, in steps.
	moveWork = 3000
)

// Way is how hard a fix is as a whole, from the footing before the change to the footing past the hazard.
// The window of a [Fix] is only that of the change.
type Way struct {
	moves  []route.Timing // The required moves, the tightest first.
	frames []input.Frame
	death  level.Cell
}

// Tightest returns the move with the narrowest window, or nil if no move needs timing.
func (w *Way) Tightest() *route.Timing {
	if len(w.moves) == 0 {
		return nil
	}
	return &w.moves[0]
}

// IsPlain reports whether the tightest move is likely to be the hazard's doing: it is near the death, and one of only a few.
func (w *Way) IsPlain() bool {
	move := w.Tightest()
	return move == nil || len(w.moves) <= maxPlainMoves && max(abs(move.Cell.X-w.death.X), abs(move.Cell.Y-w.death.Y)) <= nearCells
}

// Window returns that of the tightest move, up to route.MaxWindow.
func (w *Way) Window() int {
	if len(w.moves) == 0 {
		return route.MaxWindow
	}
	return w.moves[0].Window
}

func (w *Way) isEasierThan(other *Way) bool {
	shortfall := func(of *Way) (ticks int) {
		for _, m := range of.moves {
			ticks += max(0, WideWindow-m.Window)
		}
		return ticks
	}
	return w.Window() > other.Window() || w.Window() == other.Window() && shortfall(w) < shortfall(other)
}

// Way measures the fix of a search that is over, as the level check measures a win. It returns nil unless the fix gets past.
func (s *Search) Way() *Way {
	fix, worlds := s.explanation.Fix, s.fixed.worlds
	if fix == nil || fix.Reach == Short || fix.Reach == Fall {
		return nil
	}
	footing := fix.Tick - 1 - int(worlds[0].Tick)
	isSafe := func(w *world.World) bool { return w.Player.Grounded && route.SafeFooting.Passes(w, &s.trial.scratch) }
	for footing > 0 && !isSafe(worlds[footing]) {
		footing--
	}
	from := max(0, footing-route.MaxWindow) // The first move needs room to come early.
	measure := func(frames []input.Frame) *Way {
		moves := route.Measure(worlds[from], slices.Concat(frames, make([]input.Frame, firmTicks)))
		s.trial.steps += moveWork * (1 + len(moves))
		moves = slices.DeleteFunc(moves, func(m route.Timing) bool { return m.At < int(worlds[footing].Tick) })
		return &Way{moves, frames, s.fatal.death().Cell()}
	}

	// A move at the edge of its window narrows the windows of the others, so a tight way is varied a little.
	way, tries := measure(s.fixed.frames[from:]), 0
	for improved := true; improved && way.Window() < HumanWindow && way.IsPlain(); {
		improved = false
		for frames := range nudged(way.frames) {
			if tries == maxNudges {
				break
			}
			if !s.getsPast(worlds[from], frames) {
				continue
			}
			tries++
			if other := measure(frames); other.isEasierThan(way) {
				way, improved = other, true
				break
			}
		}
	}
	return way
}

func (s *Search) getsPast(start *world.World, frames []input.Frame) bool {
	end := route.Play(start, frames)
	s.trial.steps += len(frames)
	return end.Fate == world.Won || end.Fate == world.Alive && s.fatal.footholdAt(end) == onLooseGround
}

// nudged yields frames with one input line a little longer or shorter.
func nudged(frames []input.Frame) iter.Seq[[]input.Frame] {
	return func(yield func([]input.Frame) bool) {
		lines := input.Lines(frames)
		for _, ticks := range [...]int{3, -3, 1, -1} {
			for i := range len(lines) - 1 {
				changed := slices.Clone(lines)
				changed[i].Ticks += ticks
				if changed[i].Ticks > 0 && !yield(input.Frames(changed)) {
					return
				}
			}
		}
	}
}
