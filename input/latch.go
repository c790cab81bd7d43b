package input

import "image"

// maxWaiting bounds the presses queued for one button, so that a stall is not
// followed by a long burst.
const maxWaiting = 4

// latch keeps each press until a tick takes it. In slow motion several polls
// fall between two ticks, and a tap may begin and end among them.
type latch struct {
	buttons, axes, pointers uint8 // the numbers of simulated actions

	waiting [MaxButtons]uint8 // presses that no tick has taken yet
	taps    [MaxAxes]int32    // the latest push of each axis since the last tick
	clicks  Frame             // each pointer that has gone down since the last tick, at the position of its press
	last    Frame             // the frame of the last tick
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
	for p := range Pointer(l.pointers) {
		if now.Down(p) && !before.Down(p) {
			l.clicks = l.clicks.WithPointer(p, now.At(p), true)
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
	for p := range Pointer(l.pointers) {
		f = l.takePointer(f, now, p)
	}
	l.taps, l.last = [MaxAxes]int32{}, f
	return f
}

// takePointer adds p to f. A pointer's press is latched like a button's, with its position.
func (l *latch) takePointer(f, now Frame, p Pointer) Frame {
	switch {
	case !l.clicks.Down(p):
		return f.WithPointer(p, now.At(p), now.Down(p) && l.last.Down(p))
	case l.last.Down(p):
		return f.WithPointer(p, l.last.At(p), false)
	default:
		f = f.WithPointer(p, l.clicks.At(p), true)
		l.clicks = l.clicks.WithPointer(p, image.Point{}, false)
		return f
	}
}

func (l *latch) forgetPresses() {
	l.waiting, l.taps, l.clicks = [MaxButtons]uint8{}, [MaxAxes]int32{}, Frame{}
}
