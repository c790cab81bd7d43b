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
