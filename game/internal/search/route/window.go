package route

import (
	"slices"

	"example.com/oncemore/game/internal/world"
)

// MaxWindow is the widest window that is measured, in ticks.
const MaxWindow = 20

const (
	// shortfall is how many pixels short a leg along one floor may end.
	shortfall = 12
	// maxFollowers is the most moves that shift with a move, short of all of them.
	maxFollowers = 3
)

// window is how many ticks earlier and later a move can be made.
type window struct {
	early, late int
	// For each end, the index after the last move that shifted along.
	earlyTo, lateTo int
}

func (w window) ticks() int { return w.early + 1 + w.late }

// window measures the window of move i, up to limit ticks. It widens each side in turn, so that a move with room on
// both sides comes out centred.
func (l *Leg) window(i, limit int) window {
	w := window{earlyTo: len(l.moves), lateTo: len(l.moves)}
	for earlier, later := true, true; (earlier || later) && w.ticks() < limit; {
		if later && (w.late <= w.early || !earlier) {
			later = l.toleratesShift(i, w.late+1, &w.lateTo)
			if later {
				w.late++
			}
		} else {
			earlier = l.toleratesShift(i, -w.early-1, &w.earlyTo)
			if earlier {
				w.early++
			}
		}
	}
	return w
}

// toleratesShift reports whether move i can be made ticks later, with all, none or a few
// of the next moves shifted along. It tries *to first, and leaves there what worked.
func (l *Leg) toleratesShift(i, ticks int, to *int) bool {
	tick := l.moves[i].At + min(0, ticks)
	if tick < l.startTick() {
		return false
	}
	works := func(to int) (ok bool) {
		l.shifted, ok = shift(l.shifted, l.moves, i, to, ticks, 1)
		return ok && l.arrives(l.shifted, tick, ticks)
	}
	if works(*to) {
		return true
	}
	for end := i + 1; end <= len(l.moves); end++ {
		if end != *to && (end <= i+1+maxFollowers || end == len(l.moves)) && works(end) {
			*to = end
			return true
		}
	}
	return false
}

// without returns the moves with some controls taken out of move i.
func (l *Leg) without(i int, c Controls) []Move {
	l.shifted = append(l.shifted[:0], l.moves...)
	l.shifted[i].Controls &^= c
	return l.shifted
}

// required reports whether the leg fails without some controls of move i.
func (l *Leg) required(i int, c Controls) bool {
	return !l.arrives(l.without(i, c), l.moves[i].At, 0)
}

// arrives plays moves, which are the leg's own before tick and at most shifted
// ticks off after it, and reports whether they reach a footing further along, or a death that serves.
func (l *Leg) arrives(moves []Move, tick, shifted int) bool {
	start, held := l.before(tick)
	for len(moves) > 0 && moves[0].At < tick {
		moves = moves[1:]
	}
	w, reader := &l.trial, moveReader{moves, held}
	w.CopyFrom(start)
	end := l.to.tick + max(0, shifted) + overtime
	if l.isFatal() {
		return l.diesUsefully(reader, end)
	}
	for int(w.Tick) < end && w.Fate == world.Alive {
		f := reader.frame(int(w.Tick))
		w.Step(f)
		l.steps++
		if !w.Player.Grounded || int(w.Tick) <= l.from.tick || w.Fate != world.Alive {
			continue
		}
		if l.isAsGoodAsEnd(footingOf(w, l.floors), AtRest(w, f), shifted) && SafeFooting.Passes(w, &l.scratch) {
			return true
		}
	}
	cogs, _ := w.Cogs()
	return w.Fate == world.Won && cogs >= l.to.cogs
}

// diesUsefully plays the trial on until a tick at most, and reports whether it ends in a death that serves.
func (l *Leg) diesUsefully(reader moveReader, end int) bool {
	w := &l.trial
	l.tried = append(l.tried[:0], l.played[:int(w.Tick)-l.startTick()]...)
	for int(w.Tick) < end && w.Fate == world.Alive {
		f := reader.frame(int(w.Tick))
		w.Step(f)
		l.steps++
		l.tried = append(l.tried, f)
	}
	return w.Fate.Dead() && l.serves(w, l.tried)
}

// isAsGoodAsEnd reports whether a footing is as far along as the leg's own end.
func (l *Leg) isAsGoodAsEnd(at footing, still bool, shifted int) bool {
	like := func(f footing) bool { return at.floor != 0 && at.floor == f.floor && at.cogs >= f.cogs }
	if at.floor != l.from.floor {
		return like(l.to) && (still || !l.to.still) || slices.ContainsFunc(l.later, like)
	}
	// A leg along one floor passes a place or waits for a moment, so check both distance and time.
	short := (l.to.x - at.x) * max(-1, min(1, l.to.x-l.from.x))
	return like(l.to) && (still || !l.to.still) && short <= shortfall && at.tick >= l.to.tick+min(0, shifted)
}
