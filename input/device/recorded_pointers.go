package device

import (
	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
)

func (r *Recorded) cursor() input.Pointer {
	need(r.layout.hasMouse, "the mouse", "Mouse")
	return 0
}

func (r *Recorded) mouseButton(b ebiten.MouseButton) press {
	if b == ebiten.MouseButtonLeft {
		return press{r.clickedFor, r.before.Down(r.cursor())}
	}
	return r.button(r.layout.mouseButtons + indexIn(r.layout.Mouse, b, "Mouse"))
}

// IsMouseButtonPressed reports whether b is down.
func (r *Recorded) IsMouseButtonPressed(b ebiten.MouseButton) bool { return r.mouseButton(b).isDown() }

// IsMouseButtonJustPressed reports whether b went down on this tick.
func (r *Recorded) IsMouseButtonJustPressed(b ebiten.MouseButton) bool {
	return r.mouseButton(b).justPressed()
}

// IsMouseButtonJustReleased reports whether b came up on this tick.
func (r *Recorded) IsMouseButtonJustReleased(b ebiten.MouseButton) bool {
	return r.mouseButton(b).justReleased()
}

// MouseButtonPressDuration returns the number of ticks for which b has been down.
func (r *Recorded) MouseButtonPressDuration(b ebiten.MouseButton) int { return r.mouseButton(b).ticks }

// CursorPosition returns where the mouse is on the game's screen.
func (r *Recorded) CursorPosition() (x, y int) {
	at := r.now.At(r.cursor())
	return at.X, at.Y
}

// Wheel returns how far the wheel turned on this tick, in notches. A faster turn is spread over several ticks.
func (r *Recorded) Wheel() (x, y float64) {
	need(r.layout.Wheel, "the wheel", "Wheel")
	return r.axis(0), r.axis(1)
}

func (r *Recorded) axis(index int) float64 {
	return float64(r.now.Axis(input.Axis(index))) / input.Full
}

func (r *Recorded) finger(i int) input.Pointer { return input.Pointer(r.layout.fingers + i) }

// touch finds a finger that is down, or has just been lifted.
func (r *Recorded) touch(id ebiten.TouchID) (input.Pointer, press) {
	for i, t := range r.fingers() {
		if t.id == id {
			return r.finger(i), press{t.ticks, r.before.Down(r.finger(i))}
		}
	}
	return 0, press{}
}

func (r *Recorded) fingers() []touch {
	need(r.layout.Fingers > 0, "touch", "Fingers")
	return r.touches[:r.layout.Fingers]
}

func (r *Recorded) appendTouches(ids []ebiten.TouchID, test func(press) bool) []ebiten.TouchID {
	for _, t := range r.fingers() {
		if _, state := r.touch(t.id); test(state) {
			ids = append(ids, t.id)
		}
	}
	return ids
}

// AppendTouchIDs appends the fingers that are down.
func (r *Recorded) AppendTouchIDs(ids []ebiten.TouchID) []ebiten.TouchID {
	return r.appendTouches(ids, press.isDown)
}

// AppendJustPressedTouchIDs appends the fingers that came down on this tick.
func (r *Recorded) AppendJustPressedTouchIDs(ids []ebiten.TouchID) []ebiten.TouchID {
	return r.appendTouches(ids, press.justPressed)
}

// AppendJustReleasedTouchIDs appends the fingers that were lifted on this tick.
func (r *Recorded) AppendJustReleasedTouchIDs(ids []ebiten.TouchID) []ebiten.TouchID {
	return r.appendTouches(ids, press.justReleased)
}

// IsTouchJustReleased reports whether a finger was lifted on this tick.
func (r *Recorded) IsTouchJustReleased(id ebiten.TouchID) bool {
	_, state := r.touch(id)
	return state.justReleased()
}

// TouchPressDuration returns the number of ticks for which a finger has been down.
func (r *Recorded) TouchPressDuration(id ebiten.TouchID) int {
	_, state := r.touch(id)
	return state.ticks
}

// TouchPosition returns where a finger is, or 0, 0 if it is not down.
func (r *Recorded) TouchPosition(id ebiten.TouchID) (x, y int) {
	if p, state := r.touch(id); state.isDown() {
		return r.now.At(p).X, r.now.At(p).Y
	}
	return 0, 0
}

// TouchPositionInPreviousTick returns where a finger was, or 0, 0 if it was not down.
func (r *Recorded) TouchPositionInPreviousTick(id ebiten.TouchID) (x, y int) {
	if p, state := r.touch(id); state.wasDown {
		return r.before.At(p).X, r.before.At(p).Y
	}
	return 0, 0
}
