package route

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/player"
)

// cost is effort, in tenths of a tick of running.
type cost int32

const (
	tickCost    cost = 10
	acrossCost  cost = 53 // a cell at a run
	spikeCost   cost = 300
	unreachable cost = 1 << 24
	// A move that needs more lift than the player has costs this many times more. It is
	// still allowed, since lift is only a guess.
	flightFactor = 10
)

// cellMoves are the ways from a cell to its neighbours.
var cellMoves = [...]struct {
	dx, dy int32
	cost   cost
	lift   int8
}{
	{-1, 0, acrossCost, 1}, {1, 0, acrossCost, 1},
	{0, -1, 90, 2}, {-1, -1, 110, 2}, {1, -1, 110, 2},
	{0, 1, 35, 0}, {-1, 1, 60, 0}, {1, 1, 60, 0},
}

// field guesses the cost from each cell to a target, for each amount of lift.
// Lift is what makes it lead round a cliff or a chasm, and not over it.
type field struct{ grid[[fullLift + 1]cost] }

type fieldState struct {
	level.Cell
	lift int8
}

// newField spreads out from the targets, cheapest first.
func newField(t *terrain, targets []level.Cell) field {
	f := field{newGrid[[fullLift + 1]cost](t.level)}
	for i := range f.values {
		for lift := range f.values[i] {
			f.values[i][lift] = unreachable
		}
	}
	var open queue[fieldState]
	offer := func(s fieldState, c cost) {
		if known := f.of(s); c < *known {
			*known = c
			open.push(s, c)
		}
	}
	for _, target := range targets {
		// The head touches a target from the cell below it.
		for y := target.Y; y <= target.Y+1 && f.holds(target.X, y) && roomy(t.level, target.X, y); y++ {
			for lift := range int8(fullLift + 1) {
				offer(fieldState{level.Cell{X: target.X, Y: y}, lift}, 0)
			}
		}
	}
	for len(open.items) > 0 {
		to, c := open.pop()
		if c == *f.of(to) {
			t.waysInto(to, func(from fieldState, way cost) { offer(from, c+way) })
		}
	}
	return f
}

func (f field) of(s fieldState) *cost { return &f.values[s.Y*f.columns+s.X][s.lift] }

// waysInto visits each state from which a move of one cell leads to to.
func (t *terrain) waysInto(to fieldState, visit func(fieldState, cost)) {
	for _, way := range cellMoves {
		x, y := to.X-way.dx, to.Y-way.dy
		if !t.lift.holds(x, y) || !roomy(t.level, x, y) || !roomy(t.level, to.X, y) && !roomy(t.level, x, to.Y) ||
			way.dy > 0 && t.level.At(to.X, to.Y) == level.OneWay {
			continue
		}
		price, given := way.cost, t.lift.at(x, y)
		if t.spiked(x, y) {
			price += spikeCost
		}
		for lift := range int8(fullLift + 1) {
			left := max(lift, given) - way.lift
			if way.dy > 0 {
				left = min(left, dashLift)
			}
			if from := (fieldState{level.Cell{X: x, Y: y}, lift}); left == to.lift {
				visit(from, price)
			} else if left < 0 && to.lift == 0 {
				visit(from, price*flightFactor)
			}
		}
	}
}

// from returns the guess for the player, by the better of the columns they are in.
func (f field) from(w *world.World) cost {
	p := &w.Player
	row, lift, best := min(Place(p).Y, f.rows-1), liftOf(w), unreachable
	for x := p.X / cell; x <= (p.X+player.Width-1)/cell; x++ {
		aside := cost(abs(p.X-x*cell)) * acrossCost / cell
		best = min(best, *f.of(fieldState{level.Cell{X: x, Y: row}, lift})+aside)
	}
	return best
}

// liftOf errs on the high side, so that the field never hides a way that works.
func liftOf(w *world.World) int8 {
	p := &w.Player
	if p.Grounded || p.Coyote > 0 {
		return fullLift
	}
	up := max(0, -p.SpeedY)
	rise := (up/w.Tuning().Gravity*up/2 + up*p.JumpHold) / player.SubPixels
	lift := 2 + rise*2/cell + abs(p.SpeedX)/player.SubPixels + p.Dash/2
	if p.CanDash {
		lift += dashLift
	}
	if byWall(w, cell/2) {
		lift += fullLift - dashLift
	}
	return int8(min(lift, fullLift))
}

func byWall(w *world.World, pixels int32) bool {
	b := w.Player.Box()
	return w.Solid(b.Moved(pixels, 0)) || w.Solid(b.Moved(-pixels, 0))
}
