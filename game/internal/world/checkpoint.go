package world

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/player"
)

// Flagged is the first touch of a checkpoint.
const Flagged EventKind = "checkpoint"

// doorway returns the box in which a player passes a cell. No jump gets over it.
func (w *World) doorway(c level.Cell) player.Box {
	const (
		mostCells = 10 // upwards, unless a ceiling or a one-way platform comes first
		margin    = 4  // pixels to each side
	)
	b := cellBox(c)
	b.X, b.W = b.X-margin, b.W+2*margin
	for b.H < mostCells*cell && !w.tileAt(c.X*cell, b.Y-1).IsFloor() {
		b.Y, b.H = b.Y-cell, b.H+cell
	}
	return b
}

// checkpoint is a flag that is Gone once it has been raised. Within the attempt, raising it only ends the echoes.
// [World.RetryFrom] says where the next attempt begins.
type checkpoint struct{ *level.Entity }

func (c *checkpoint) start(w *World, e *Entity) { e.Box = w.doorway(c.Cell()) }

// move counts the ticks in which the flag goes up.
func (*checkpoint) move(_ *World, e *Entity) { e.Age = min(e.Age+1, e.Span) }

func (c *checkpoint) touch(w *World, e *Entity) {
	const raiseTicks = 20
	if e.Phase == Resting && w.inDoorway(e.Box, c.Cell()) {
		e.enter(Gone, raiseTicks)
		w.emit(Flagged, e.Box)
		w.fadeEchoes()
	}
}

// RetryFrom returns where a retry begins after the last step, given where it began before that step. A retry begins at
// the last flag to be raised, or at the spawn for nil. It keeps the cogs that the player had when they last touched
// any flag.
func (w *World) RetryFrom(before *Start) *Start {
	justRaised := func(e *Entity, _ level.Cell) bool { return e.Span > 0 && e.Age == 0 }
	if raised := w.flagWhere(justRaised); raised != nil {
		return w.startAt(raised.Cell())
	}
	touched := func(e *Entity, at level.Cell) bool { return w.inDoorway(e.Box, at) }
	if before != nil && w.flagWhere(touched) != nil {
		return w.startAt(before.Cell)
	}
	return before
}

// flagWhere returns the first checkpoint that passes a test, or nil.
func (w *World) flagWhere(passes func(*Entity, level.Cell) bool) *level.Entity {
	for i := range w.Entities {
		if w.Spec(i).Kind == level.Checkpoint && passes(&w.Entities[i], w.Spec(i).Cell()) {
			return w.Spec(i)
		}
	}
	return nil
}
