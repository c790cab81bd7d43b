package device

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
)

// pointers assigns the mouse and the fingers to a game's pointers. A finger keeps
// its pointer until it lifts, and the mouse has the first pointer while no finger does.
type pointers struct {
	slots []slot
	// A game that tells the mouse from a finger has no pointer for the mouse, or keeps the first for it.
	noMouse, mouseApart bool

	screen  image.Point
	fingers []Contact   // at the last poll
	waiting []Contact   // new fingers, each waiting for a slot to show its release first
	cursor  image.Point // at the last poll
	clicked bool        // a press of the mouse has yet to be shown
}

type slot struct {
	at       image.Point
	down     bool
	byFinger bool
	finger   ebiten.TouchID
}

func (ps *pointers) addTo(f input.Frame, now *sample) input.Frame {
	if len(ps.slots) == 0 {
		return f
	}
	ps.followFingers(now.fingers)
	if !ps.noMouse {
		ps.followMouse(&ps.slots[0], now)
	}
	for i, s := range ps.slots {
		within := image.Pt(min(s.at.X, ps.screen.X-1), min(s.at.Y, ps.screen.Y-1))
		f = f.WithPointer(input.Pointer(i), within, s.down)
	}
	return f
}

func (ps *pointers) followFingers(fingers []Contact) {
	arrivals := ps.waiting
	for _, c := range fingers {
		if indexOf(ps.fingers, c.ID) < 0 {
			arrivals = append(arrivals, c)
		}
	}
	lifted := 0
	for i := range ps.slots {
		s := &ps.slots[i]
		switch held := indexOf(fingers, s.finger); {
		case i == 0 && ps.mouseApart:
		case s.byFinger && held >= 0:
			s.at = fingers[held].At
		case s.byFinger:
			s.down, s.byFinger = false, false
			lifted++
		case !s.down && len(arrivals) > lifted: // A quick second tap waits for the first pointer.
			*s = slot{at: arrivals[lifted].At, down: true, byFinger: true, finger: arrivals[lifted].ID}
			arrivals = slices.Delete(arrivals, lifted, lifted+1)
		}
	}
	// A finger with no free slot, such as a resting palm, never becomes a press.
	ps.fingers, ps.waiting = slices.Clone(fingers), arrivals[:min(lifted, len(arrivals))]
}

func indexOf(fingers []Contact, id ebiten.TouchID) int {
	return slices.IndexFunc(fingers, func(c Contact) bool { return c.ID == id })
}

func (ps *pointers) followMouse(s *slot, now *sample) {
	moved := now.cursor != ps.cursor
	ps.cursor = now.cursor
	if s.byFinger {
		return
	}
	ps.clicked = ps.clicked || slices.Contains(now.mousePressed, ebiten.MouseButtonLeft)
	if moved || ps.clicked { // A mouse that lies still leaves the pointer where a finger lifted.
		s.at = now.cursor
	}
	switch {
	case !ps.clicked:
		s.down = s.down && slices.Contains(now.mouseHeld, ebiten.MouseButtonLeft)
	case s.down:
		s.down = false // A second press with no release in between would be lost, so show a release first.
	default:
		s.down, ps.clicked = true, false
	}
}
