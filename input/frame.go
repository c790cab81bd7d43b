// Package input is the one place where a game's simulation gets its input,
// whether from a player or from a recording.
//
// A game names its [Actions]. A [Source] fills in a [Frame] of those actions for each
// update, and a [Manager] hands the simulation one frame for each tick: live,
// recorded or replayed. The package knows nothing of any engine; package
// device is the Source for Ebitengine.
package input

// The size of a Frame.
const (
	MaxButtons = 32
	MaxAxes    = 8
)

// Full is the value of an axis pushed all the way. Axes count in hundredths,
// so that the live game runs on exactly what a file can hold.
const Full = 100

// Button is an index into [Actions.Buttons].
type Button uint8

// Axis is an index into [Actions.Axes].
type Axis uint8

// Frame is what is held during one tick. The zero Frame holds nothing, and
// frames compare with ==.
type Frame struct {
	// The values are packed into integers, because Go never keeps a struct with arrays in registers.
	buttons      uint32
	firstPointer uint32
	axes         uint64 // a byte each
	morePointers uint64 // 32 bits each
}

// Held reports whether b is down.
func (f Frame) Held(b Button) bool { return f.buttons&(1<<b) != 0 }

// Axis returns the value of a, from -Full to Full.
func (f Frame) Axis(a Axis) int32 { return int32(int8(f.axes >> (8 * uint(a)))) }

// WithButton returns f with b held or released.
func (f Frame) WithButton(b Button, held bool) Frame {
	f.buttons &^= 1 << b
	if held {
		f.buttons |= 1 << b
	}
	return f
}

// WithAxis returns f with a set to value, limited to the range -Full to Full.
func (f Frame) WithAxis(a Axis, value int32) Frame {
	shift := 8 * uint(a)
	f.axes = f.axes&^(0xff<<shift) | uint64(uint8(max(-Full, min(Full, value))))<<shift
	return f
}

// Source is live input, such as a keyboard.
type Source interface {
	// Poll returns what is held now. It is called once for each update, and
	// must show a press in at least one frame, however short the press was.
	Poll() Frame
}
