package world

import (
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/player"
)

// EventKind is something that can be seen or heard to happen. It is also the name
// of its sound, in assets/sounds/effects.txt.
type EventKind string

// The player's own events. An entity's events are declared in its file.
const (
	Jumped     EventKind = "jump"
	WallJumped EventKind = "wall-jump"
	Dashed     EventKind = "dash"
	Landed     EventKind = "land"
	Died       EventKind = "death"
	Finished   EventKind = "goal"
)

// ByPlayer reports whether k is one of the player's own events.
func (k EventKind) ByPlayer() bool {
	return k == Jumped || k == WallJumped || k == Dashed || k == Landed || k == Died || k == Finished
}

// Event is one happening, with the box of what it happened to.
type Event struct {
	Kind EventKind
	Box  player.Box
}

// events has a fixed size, so that a step allocates nothing.
type events struct {
	list  [12]Event
	count int
}

// playerEvents is the number of slots reserved for the player's own events, however busy the level.
const playerEvents = 4

// Events returns what happened in the last step. They are for drawing and sound:
// the simulation never reads them.
func (w *World) Events() []Event { return w.events.list[:w.events.count] }

// Did reports whether one of these kinds of event happened in the last step.
func (w *World) Did(kinds ...EventKind) bool {
	return slices.ContainsFunc(w.Events(), func(e Event) bool { return slices.Contains(kinds, e.Kind) })
}

// Boost returns the kind of entity that gave the player a new start in mid-air in the last step, or nil.
func (w *World) Boost() *level.KindInfo {
	for _, e := range w.Events() {
		for i := range w.fixed.kindRanges {
			if kind := &w.fixed.kindRanges[i].KindInfo; kind.Boost.Event == string(e.Kind) {
				return kind
			}
		}
	}
	return nil
}

func (w *World) emit(kind EventKind, box player.Box) {
	limit := len(w.events.list)
	if !kind.ByPlayer() {
		limit -= playerEvents
	}
	if w.events.count < limit {
		w.events.list[w.events.count] = Event{kind, box}
		w.events.count++
	}
}
