package pointer

import (
	"image"
	"slices"
)

// This file keeps the second click of a double-click from whatever has taken the place of what the first one hit.

const (
	// doubleClickUpdates is how soon after a click has ended a second one is part of it.
	doubleClickUpdates = 30
	// longestClick is the updates after which a press is a hold.
	longestClick = 15
)

// How far apart the two clicks may be, in the pixels of the Pointer's canvas. A finger lands less exactly.
const mouseSlop, fingerSlop = 6, 16

// lastClick is the latest press on a target or as the Pointer.
type lastClick struct {
	grip    Grip
	targets []target // when it began
	left    int      // updates in which a second click may follow
	spent   bool     // what it hit has gone
	playsOn bool     // see PlayOn
}

// LetGo ends the presses under way, so that one which has done its job does nothing more, and nor does
// the second click of a double-click. Call it whenever something else takes the place of what can be clicked.
func (s *Surface) LetGo() {
	s.click.spent = true
	s.drop(pointing)
	s.drop(pressing)
	s.pointer.Pressed, s.pointer.Down = false, false
}

// PlayOn says that the latest click has asked for play to go on. A second one is then the player's first
// move, unless the first was aimed at a prompt away from where the thumbs play.
func (s *Surface) PlayOn() {
	g := s.click.grip
	s.click.playsOn = g.role == pointing || s.thumbs.covers(g)
}

// Ignoring reports whether the second click of a double-click is down, and is to do nothing.
func (s *Surface) Ignoring() bool {
	return slices.ContainsFunc(s.grips, func(g Grip) bool { return g.role == ignored })
}

// follow counts the time from when the click ends. grips are those of the last update.
func (l *lastClick) follow(grips []Grip, passed int) {
	if !slices.ContainsFunc(grips, func(g Grip) bool { return g.Is(l.grip.Contact) && (g.role == pointing || g.role == pressing) }) {
		l.left -= passed
	}
}

// fallsThrough reports whether a new grip repeats the click, and would hit something else than that did.
// targets are those that the grip can press.
func (l *lastClick) fallsThrough(g Grip, targets []target) bool {
	if l.left <= 0 || !g.from.In(around(l.grip.from, g.slop())) {
		return false
	}
	then, wasTarget := targetAt(l.targets, g.At)
	now, isTarget := targetAt(targets, g.At)
	if l.playsOn {
		return isTarget
	}
	return l.spent || isTarget != wasTarget || now.Button != then.Button
}

func (g Grip) slop() int {
	if g.Mouse {
		return mouseSlop
	}
	return fingerSlop
}

// isClick reports whether the grip, which is now at a place on the Pointer's canvas, is neither a hold nor a drag.
func (g Grip) isClick(at image.Point) bool {
	return g.updates < longestClick && at.In(around(g.from, g.slop()))
}

func around(p image.Point, reach int) image.Rectangle {
	return image.Rectangle{p, p.Add(image.Pt(1, 1))}.Inset(-reach)
}
