package device

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Contact is a finger on the screen, or the mouse while its left button is down.
type Contact struct {
	// ID stays the same until the finger is lifted. It is 0 for the mouse.
	ID    ebiten.TouchID
	Mouse bool
	// At is a position on the game's screen.
	At image.Point
}

// Contacts returns the contacts of the last Poll. A click appears in at least one Poll, however
// short it was. Contacts are for menus and on-screen controls: a simulation uses an [input.Pointer].
func (s *Source) Contacts() []Contact {
	contacts := slices.Clone(s.sample.fingers)
	if slices.Contains(slices.Concat(s.sample.mouseHeld, s.sample.mousePressed), ebiten.MouseButtonLeft) {
		contacts = append(contacts, Contact{Mouse: true, At: s.sample.cursor})
	}
	return contacts
}

// Wheel returns how far the wheel was turned towards the player at the last
// Poll, in notches. A touchpad gives fractions of a notch.
func (s *Source) Wheel() float64 { return -s.sample.wheelY }

// Pointer returns the mouse position on the game's screen, and whether its
// left button is down. Like Typed it is for menus: no frame records it.
func (*Source) Pointer() (x, y int, down bool) {
	x, y = ebiten.CursorPosition()
	return x, y, ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)
}
