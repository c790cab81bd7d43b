package input

// Tracker follows frames from tick to tick, to tell what has just been pressed and how
// long it has been held. Keep one in the world, by value, and step it first in each
// tick. The zero Tracker has seen nothing held.
type Tracker struct {
	before, now Frame
	ticks       [MaxButtons]int32
}

// Step advances the tracker to the frame of a new tick.
func (t *Tracker) Step(f Frame) {
	t.before, t.now = t.now, f
	for b := range Button(MaxButtons) {
		if f.Held(b) {
			t.ticks[b]++
		} else {
			t.ticks[b] = 0
		}
	}
}

// Frame returns the frame of this tick. With it, Draw can show where a pointer is.
func (t *Tracker) Frame() Frame { return t.now }

// Pressed reports whether b went down on this tick.
func (t *Tracker) Pressed(b Button) bool { return t.now.Held(b) && !t.before.Held(b) }

// HeldFor returns the number of ticks for which b has been down: 1 when it has just been pressed, and 0 when it is up.
func (t *Tracker) HeldFor(b Button) int { return int(t.ticks[b]) }

// Clicked reports whether p went down on this tick.
func (t *Tracker) Clicked(p Pointer) bool { return t.now.Down(p) && !t.before.Down(p) }
