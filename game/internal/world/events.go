package world

import "example.com/oncemore/player"

// EventKind is something that can be seen or heard to happen.
type EventKind uint8

// The kinds of event. Those up to Finished are the player's own.
const (
	Jumped EventKind = iota
	WallJumped
	Dashed
	Landed
	Died
	Finished

	Sprung
	Refilled
	Collected
	Stomped
	Cracked  // a block starts to crumble
	Crumbled // and falls
	Charged  // a turret warns
	Fired
	ShotEnded
	Rumbled // a rock warns
	Smashed
)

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

// playerEvents is room kept for the player's own events, however busy the level.
const playerEvents = 4

// Events returns what happened in the last step. They are for drawing and sound:
// the simulation never reads them.
func (w *World) Events() []Event { return w.events.list[:w.events.count] }

func (w *World) emit(kind EventKind, box player.Box) {
	limit := len(w.events.list)
	if kind > Finished {
		limit -= playerEvents
	}
	if w.events.count < limit {
		w.events.list[w.events.count] = Event{kind, box}
		w.events.count++
	}
}
