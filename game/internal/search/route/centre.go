package route

import "example.com/oncemore/input"

const (
	// centreRounds bounds the passes over a leg. Centring one move widens its
	// neighbours' windows, so one pass is seldom enough.
	centreRounds = 3
	// leastGap is the fewest ticks that centring leaves between two changes of a control.
	leastGap = 5
)

// tightest returns the narrowest window among the leg's required moves, up to limit.
func (l *leg) tightest(limit int) int {
	for i := l.first; i < len(l.moves); i++ {
		if l.required(i, l.moves[i].controls) {
			limit = l.window(i, limit).ticks()
		}
	}
	return limit
}

// idleHop reports whether the leg leaves a floor only to get further along it,
// where running would have done.
func (l *leg) idleHop() bool {
	if l.to.floor != l.from.floor || l.to.still {
		return false
	}
	l.shifted = append(l.shifted[:0], l.moves...)
	for i := l.first; i < len(l.moves); i++ {
		l.shifted[i].controls &= steer
	}
	return l.arrives(l.shifted, l.from.tick, 0)
}

// polish drops the leg's needless moves, and centres the others in windows of
// up to limit ticks. It reports whether it changed anything.
func (l *leg) polish(limit int) bool {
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

// prune leaves the release of a button alone: the next leg may press it again.
func (l *leg) prune(i int) bool {
	m := l.moves[i]
	press := m.presses()
	if press&dash != 0 {
		press |= m.controls & aim
	}
	for _, c := range [...]controls{press, m.controls & steer} {
		if c != 0 && !l.required(i, c) && l.adopt(l.without(i, c), 0) {
			return true
		}
	}
	return false
}

func (l *leg) centre(i, limit int) bool {
	if !l.required(i, l.moves[i].controls) {
		return false
	}
	w := l.window(i, limit)
	ticks, to := (w.late-w.early)/2, w.lateTo
	if ticks < 0 {
		// The approach belongs to the last leg, which is settled.
		ticks, to = max(ticks, l.from.tick-l.moves[i].tick), w.earlyTo
	}
	for ; ticks != 0; ticks /= 2 {
		if !l.toleratesShift(i, ticks, &to) {
			continue
		}
		if moves, ok := shift(l.shifted, l.moves, i, to, ticks, leastGap); ok && l.adopt(moves, ticks) {
			return true
		}
	}
	return false
}

// adopt plays moves as the leg's own, unless they end it somewhere else.
func (l *leg) adopt(moves []move, shifted int32) bool {
	old, to := l.own(), l.to
	frames := make([]input.Frame, len(old)+int(max(0, shifted)))
	t := moveReader{moves, l.held}
	for i := range frames {
		frames[i] = t.at(l.from.tick + int32(i))
	}
	if l.play(l.approach, frames) && l.to.floor == to.floor && l.to.cogs >= to.cogs && l.to.still == to.still {
		return true
	}
	l.play(l.approach, old)
	return false
}
