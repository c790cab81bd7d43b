package route

import "example.com/oncemore/input"

const (
	// centreRounds bounds the passes over a leg. Centring one move widens its
	// neighbours' windows, so one pass is seldom enough.
	centreRounds = 3
	// minGap is the fewest ticks that centring leaves between two changes of a control.
	minGap = 5
)

// Tightest returns the narrowest window among the leg's required moves, up to limit.
func (l *Leg) Tightest(limit int) int {
	for i := l.first; i < len(l.moves); i++ {
		if l.required(i, l.moves[i].Controls) {
			limit = l.window(i, limit).ticks()
		}
	}
	return limit
}

// isNeedlessHop reports whether the leg leaves a floor only to get further along it,
// where running would have done.
func (l *Leg) isNeedlessHop() bool {
	if l.to.floor != l.from.floor || l.to.still {
		return false
	}
	l.shifted = append(l.shifted[:0], l.moves...)
	for i := l.first; i < len(l.moves); i++ {
		l.shifted[i].Controls &= Steer
	}
	return l.arrives(l.shifted, l.from.tick, 0)
}

// Polish drops the leg's needless moves, and centres the others in windows of
// up to limit ticks. It reports whether it changed anything.
func (l *Leg) Polish(limit int) bool {
	polished := false
	for range centreRounds {
		again := false
		for i := l.first; i < len(l.moves); i++ {
			again = l.prune(i) || again
		}
		for i := l.first; i < len(l.moves); i++ {
			again = l.centre(i, limit) || again
		}
		if !again {
			break
		}
		polished = true
	}
	return polished
}

// prune removes a press or a turn that the leg can do without. It keeps a button's release, since the next leg may
// press the button again.
func (l *Leg) prune(i int) bool {
	m := l.moves[i]
	var press Controls
	if m.Presses(Jump) {
		press = Jump
	}
	if m.Presses(Dash) {
		press |= Dash | m.Controls&Aim
	}
	for _, c := range [...]Controls{press, m.Controls & Steer} {
		if c != 0 && !l.required(i, c) && l.adopt(l.without(i, c), 0) {
			return true
		}
	}
	return false
}

// centre shifts a move towards the middle of its window, and reports whether it could.
func (l *Leg) centre(i, limit int) bool {
	if !l.required(i, l.moves[i].Controls) {
		return false
	}
	w := l.window(i, limit)
	ticks, to := (w.late-w.early)/2, w.lateTo
	if ticks < 0 {
		// The approach belongs to the previous leg, which can no longer change.
		ticks, to = max(ticks, l.from.tick-l.moves[i].At), w.earlyTo
	}
	for ; ticks != 0; ticks /= 2 {
		if !l.toleratesShift(i, ticks, &to) {
			continue
		}
		if moves, ok := shift(l.shifted, l.moves, i, to, ticks, minGap); ok && l.adopt(moves, ticks) {
			return true
		}
	}
	return false
}

// adopt makes moves the leg's own, unless the leg would then end somewhere else.
func (l *Leg) adopt(moves []Move, shifted int) bool {
	old, to := l.ownFrames(), l.to
	frames := make([]input.Frame, len(old)+max(0, shifted))
	reader := moveReader{moves, l.held}
	for i := range frames {
		frames[i] = reader.frame(l.from.tick + i)
	}
	if l.play(l.approach, frames) && l.to.floor == to.floor && l.to.cogs >= to.cogs && l.to.still == to.still {
		return true
	}
	l.play(l.approach, old)
	return false
}
