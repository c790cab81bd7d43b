package input

// maxWaiting bounds the presses kept for one button, so that a stall is not
// followed by a long burst.
const maxWaiting = 4

// latch keeps each press until a tick takes it. In slow motion several polls
// fall between two ticks, and a tap may begin and end among them.
type latch struct {
	buttons, axes int // how many are simulated

	waiting [MaxButtons]uint8 // presses that no tick has taken yet
	taps    [MaxAxes]int32    // the latest push of each axis since the last tick
	last    Frame             // what the last tick got
}

func (l *latch) notePresses(now, before Frame) {
	for b := range Button(l.buttons) {
		if now.Held(b) && !before.Held(b) && l.waiting[b] < maxWaiting {
			l.waiting[b]++
		}
	}
	for a := range Axis(l.axes) {
		v := now.Axis(a)
		if v != 0 && v != before.Axis(a) {
			l.taps[a] = v
		}
	}
}

func (l *latch) take(now Frame) Frame {
	var f Frame
	for b := range Button(l.buttons) {
		switch {
		case l.waiting[b] == 0:
			// Only a press starts a hold, so a button that was already down is ignored.
			f = f.WithButton(b, now.Held(b) && l.last.Held(b))
		case l.last.Held(b):
			// Released and pressed again: this tick shows the release.
		default:
			l.waiting[b]--
			f = f.WithButton(b, true)
		}
	}
	for a := range Axis(l.axes) {
		v := now.Axis(a)
		if v == 0 {
			v = l.taps[a]
		}
		f = f.WithAxis(a, v)
	}
	l.taps, l.last = [MaxAxes]int32{}, f
	return f
}

func (l *latch) forget() {
	l.waiting, l.taps = [MaxButtons]uint8{}, [MaxAxes]int32{}
}
