package device

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Control is a button of a gamepad, or one direction of a stick. Buttons are
// named by their place, since their letters differ between makers.
type Control uint8

// The controls of a gamepad.
const (
	Bottom Control = iota
	Right
	Left
	Top
	LeftShoulder
	RightShoulder
	LeftTrigger
	RightTrigger
	Select
	Start
	LeftStickPress
	RightStickPress
	DpadUp
	DpadDown
	DpadLeft
	DpadRight
	LeftStickLeft
	LeftStickRight
	LeftStickUp
	LeftStickDown
	RightStickLeft
	RightStickRight
	RightStickUp
	RightStickDown

	controlCount
)

var controlNames = [controlCount]string{
	"bottom", "right", "left", "top",
	"left-shoulder", "right-shoulder", "left-trigger", "right-trigger",
	"select", "start", "left-stick-press", "right-stick-press",
	"dpad-up", "dpad-down", "dpad-left", "dpad-right",
	"left-stick-left", "left-stick-right", "left-stick-up", "left-stick-down",
	"right-stick-left", "right-stick-right", "right-stick-up", "right-stick-down",
}

// String returns the name that a settings file holds, such as "dpad-up".
func (c Control) String() string {
	if c >= controlCount {
		return fmt.Sprintf("control-%d", uint8(c))
	}
	return controlNames[c]
}

// MarshalText implements [encoding.TextMarshaler].
func (c Control) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (c *Control) UnmarshalText(text []byte) error {
	i := slices.Index(controlNames[:], string(text))
	if i < 0 {
		return fmt.Errorf("unknown gamepad control %.40q", text)
	}
	*c = Control(i)
	return nil
}

// pad is one gamepad as sampled. Its arrays follow the order of the controls,
// which is also Ebitengine's standard layout.
type pad struct {
	id      ebiten.GamepadID
	raw     bool // no standard mapping is known
	buttons [LeftStickLeft]bool
	axes    [4]float64
}

// stickLevels is how many values a stick has on each side of its dead zone.
// Few levels keep a resting thumb from writing an input line on every tick.
const stickLevels = 4

// fullTilt is where a stick counts as fully pushed. A diagonal reaches about
// 0.7 on each axis, and should still run at full speed.
const fullTilt = 0.7

// value returns how far c is pushed, from 0 to 100.
func (p *pad) value(c Control, deadZone float64) int32 {
	if c < LeftStickLeft {
		if p.buttons[c] {
			return 100
		}
		return 0
	}
	tilt := p.axes[(c-LeftStickLeft)/2]
	if (c-LeftStickLeft)%2 == 0 {
		tilt = -tilt
	}
	if !(tilt > deadZone) { // Written so that NaN is at rest too.
		return 0
	}
	travel := max(fullTilt-deadZone, 0.1)
	level := 1 + int32(min(tilt-deadZone, travel)/travel*(stickLevels-1))
	return level * 100 / stickLevels
}

// atRest reports whether the left stick is centred.
func (p *pad) atRest(deadZone float64) bool {
	return max(p.axes[0], -p.axes[0], p.axes[1], -p.axes[1]) <= deadZone
}
