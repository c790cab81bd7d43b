package device

import (
	"fmt"
	"math"
	"slices"

	"example.com/oncemore/input"
)

// Turn is a way to turn the mouse's wheel, or to scroll on a touchpad. The zero Turn is none.
type Turn uint8

// The turns of a wheel. Up is away from the player.
const (
	WheelUp Turn = iota + 1
	WheelDown
	WheelLeft
	WheelRight
)

var turnNames = [...]string{"", "up", "down", "left", "right"}

// MarshalText implements [encoding.TextMarshaler].
func (t Turn) MarshalText() ([]byte, error) { return []byte(turnNames[t.known()]), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (t *Turn) UnmarshalText(text []byte) error {
	i := slices.Index(turnNames[:], string(text))
	if i < 0 {
		return fmt.Errorf("unknown turn of the wheel %.40q: use up, down, left or right", text)
	}
	*t = Turn(i)
	return nil
}

func (t Turn) known() Turn {
	if t > WheelRight {
		return 0
	}
	return t
}

// maxNotches bounds what a fast spin leaves for later frames, so that it does not go on for long after the wheel has stopped.
const maxNotches = 12

// wheel hands out the wheel's movement at up to one notch for each poll, which is all that an axis holds.
type wheel [len(turnNames)]turning

// turning is the movement in one direction, in hundredths of a notch.
type turning struct {
	waiting float64 // not yet handed out
	now     int32
	partial int32 // handed out since the last whole notch
	notched bool  // this poll completes a notch
}

func (w *wheel) update(x, y float64) {
	w.turn(WheelUp, WheelDown, y)
	w.turn(WheelLeft, WheelRight, x)
}

func (w *wheel) turn(plus, minus Turn, notches float64) {
	if notches < 0 {
		plus, minus = minus, plus
	}
	if notches := math.Abs(notches); notches > 0 {
		w[plus].waiting = min(w[plus].waiting+notches*input.Full, maxNotches*input.Full)
		w[minus] = turning{} // The player has turned back.
	}
	w[plus].handOut()
	w[minus].handOut()
}

func (t *turning) handOut() {
	t.now = max(0, int32(math.Round(min(t.waiting, input.Full))))
	t.waiting -= float64(t.now)
	t.partial += t.now
	t.notched, t.partial = t.partial >= input.Full, t.partial%input.Full
}

func (w *wheel) of(t Turn) turning { return w[t.known()] }
