package device

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// hasPad reports whether id is that of a player. Those are 0 and 1.
func (r *Recorded) hasPad(id ebiten.GamepadID) bool {
	need(r.layout.Pads > 0, "a gamepad", "Pads")
	return id >= 0 && int(id) < r.layout.Pads
}

func (r *Recorded) padButton(id ebiten.GamepadID, b ebiten.StandardGamepadButton) press {
	if !r.hasPad(id) {
		return press{}
	}
	l := r.layout
	return r.button(l.padButtons + int(id)*len(l.PadButtons) + indexIn(l.PadButtons, b, "PadButtons"))
}

func (r *Recorded) padIsUsed(id ebiten.GamepadID) bool {
	return slices.ContainsFunc(r.layout.PadButtons, func(b ebiten.StandardGamepadButton) bool { return r.padButton(id, b).isDown() }) ||
		slices.ContainsFunc(r.layout.PadAxes, func(a ebiten.StandardGamepadAxis) bool { return r.StandardGamepadAxisValue(id, a) != 0 })
}

// connection is the state of a pad itself, which is down while it is connected.
func (r *Recorded) connection(id ebiten.GamepadID) press {
	if !r.hasPad(id) {
		return press{}
	}
	return press{ticks: r.padsUsedFor[id]}
}

// AppendGamepadIDs appends the pads that have been used.
func (r *Recorded) AppendGamepadIDs(ids []ebiten.GamepadID) []ebiten.GamepadID {
	return appendIf(ids, []ebiten.GamepadID{0, 1}, r.connection, press.isDown)
}

// AppendJustConnectedGamepadIDs appends the pads that were first used on this tick.
func (r *Recorded) AppendJustConnectedGamepadIDs(ids []ebiten.GamepadID) []ebiten.GamepadID {
	return appendIf(ids, []ebiten.GamepadID{0, 1}, r.connection, press.justPressed)
}

// IsGamepadJustDisconnected reports false: a pad that is unplugged only comes to rest.
func (*Recorded) IsGamepadJustDisconnected(ebiten.GamepadID) bool { return false }

// IsStandardGamepadLayoutAvailable reports whether the pad is connected.
func (r *Recorded) IsStandardGamepadLayoutAvailable(id ebiten.GamepadID) bool {
	return r.connection(id).isDown()
}

// IsStandardGamepadButtonPressed reports whether b is down.
func (r *Recorded) IsStandardGamepadButtonPressed(id ebiten.GamepadID, b ebiten.StandardGamepadButton) bool {
	return r.padButton(id, b).isDown()
}

// IsStandardGamepadButtonJustPressed reports whether b went down on this tick.
func (r *Recorded) IsStandardGamepadButtonJustPressed(id ebiten.GamepadID, b ebiten.StandardGamepadButton) bool {
	return r.padButton(id, b).justPressed()
}

// IsStandardGamepadButtonJustReleased reports whether b came up on this tick.
func (r *Recorded) IsStandardGamepadButtonJustReleased(id ebiten.GamepadID, b ebiten.StandardGamepadButton) bool {
	return r.padButton(id, b).justReleased()
}

// StandardGamepadButtonPressDuration returns the number of ticks for which b has been down.
func (r *Recorded) StandardGamepadButtonPressDuration(id ebiten.GamepadID, b ebiten.StandardGamepadButton) int {
	return r.padButton(id, b).ticks
}

// AppendJustPressedStandardGamepadButtons appends the listed buttons that went down on this tick.
func (r *Recorded) AppendJustPressedStandardGamepadButtons(id ebiten.GamepadID, buttons []ebiten.StandardGamepadButton) []ebiten.StandardGamepadButton {
	return appendIf(buttons, r.layout.PadButtons, func(b ebiten.StandardGamepadButton) press { return r.padButton(id, b) }, press.justPressed)
}

// StandardGamepadAxisValue returns how far a stick leans along a, from -1 to 1 in hundredths.
func (r *Recorded) StandardGamepadAxisValue(id ebiten.GamepadID, a ebiten.StandardGamepadAxis) float64 {
	if !r.hasPad(id) {
		return 0
	}
	l := r.layout
	return r.axis(l.padAxes + int(id)*len(l.PadAxes) + indexIn(l.PadAxes, a, "PadAxes"))
}

// GamepadAxisValue is [Recorded.StandardGamepadAxisValue], for the axis of the same number.
func (r *Recorded) GamepadAxisValue(id ebiten.GamepadID, a ebiten.GamepadAxisType) float64 {
	return r.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxis(a))
}

// IsGamepadButtonPressed is [Recorded.IsStandardGamepadButtonPressed], for the button of the same number.
func (r *Recorded) IsGamepadButtonPressed(id ebiten.GamepadID, b ebiten.GamepadButton) bool {
	return r.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(b))
}

// IsGamepadButtonJustPressed is [Recorded.IsStandardGamepadButtonJustPressed], for the button of the same number.
func (r *Recorded) IsGamepadButtonJustPressed(id ebiten.GamepadID, b ebiten.GamepadButton) bool {
	return r.IsStandardGamepadButtonJustPressed(id, ebiten.StandardGamepadButton(b))
}
