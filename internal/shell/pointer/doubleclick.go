package pointer

import (
	"image"
	"slices"

	"example.com/oncemore/input/device"
)

// doubleClickUpdates is how soon after a click has ended a second one is part of it.
const doubleClickUpdates = 30

// How far apart the two may be, in the pixels of the Pointer's canvas. A finger lands less exactly.
const mouseSlop, fingerSlop = 6, 16

// lastClick is the latest press on a target or as the Pointer.
type lastClick struct {
	grip    Grip
	at      image.Point // on the Pointer's canvas
	targets []target    // when it began
	left    int         // updates in which a second click may follow
	spent   bool        // its screen has gone
}

// follow counts the time from when the click ends. grips are those of the last update.
func (l *lastClick) follow(grips []Grip) {
	if !slices.ContainsFunc(grips, func(g Grip) bool { return g.Is(l.grip.Contact) && (g.role == pointing || g.role == pressing) }) {
		l.left--
	}
}

// isRepeatedBy reports whether c, which is at a place on the Pointer's canvas, makes a double-click of it.
func (l *lastClick) isRepeatedBy(c device.Contact, at image.Point) bool {
	slop := fingerSlop
	if c.Mouse {
		slop = mouseSlop
	}
	return l.left > 0 && at.In(around(l.at, slop))
}

// sawOtherTarget reports whether a prompt has come or gone under c since the click began.
func (l *lastClick) sawOtherTarget(c device.Contact, targets []target) bool {
	then, wasTarget := targetAt(l.targets, c.At)
	now, isTarget := targetAt(targets, c.At)
	return isTarget != wasTarget || now.Button != then.Button
}

func around(p image.Point, reach int) image.Rectangle {
	return image.Rectangle{p, p.Add(image.Pt(1, 1))}.Inset(-reach)
}
