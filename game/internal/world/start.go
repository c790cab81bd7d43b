package world

import (
	"fmt"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/internal/base/textfile"
	"example.com/oncemore/player"
)

// Start is where an attempt begins, in place of the spawn. All else is as at tick 0
// of any attempt, so a retry from a checkpoint is a whole replay by itself.
type Start struct {
	Cell level.Cell `json:"cell"`
	// Taken has the cells of the cogs and checkpoints that the player has already.
	Taken []level.Cell `json:"taken,omitempty"`
}

// startAt returns the start of an attempt that begins at a cell, with what the player has taken by now.
func (w *World) startAt(at level.Cell) *Start {
	start := &Start{Cell: at}
	for i := range w.Entities {
		if w.Entities[i].Phase == Gone && w.Kind(i).Taken {
			start.Taken = append(start.Taken, w.Spec(i).Cell())
		}
	}
	return start
}

func (w *World) addPlayer(start *Start) error {
	if err := w.checkCheckpoints(); err != nil {
		return err
	}
	spawn := w.fixed.level.Find(level.Spawn)[0]
	if w.Solid(StandingIn(spawn)) {
		return textfile.Errorf("level.entities", "a platform, a crumbling block or a gate starts on top of the spawn: move one of them")
	}
	if start == nil {
		start = &Start{Cell: spawn}
	}
	if err := w.checkStart(start); err != nil {
		return textfile.At("start", err)
	}
	for i := range w.Entities {
		if w.Kind(i).Taken && slices.Contains(start.Taken, w.Spec(i).Cell()) {
			w.Entities[i].enter(Gone, 0)
			w.refresh(i)
		}
	}
	b := StandingIn(start.Cell)
	w.Player = player.New(b.X, b.Y, w)
	return nil
}

func (w *World) checkStart(start *Start) error {
	if len(start.Taken) > level.MaxEntities {
		return textfile.Errorf("taken", "%d is more than the limit of %d", len(start.Taken), level.MaxEntities)
	}
	return textfile.At("cell", w.checkRoom(start.Cell))
}

// checkCheckpoints refuses a level that has a checkpoint with no room for the player.
func (w *World) checkCheckpoints() error {
	for i := range w.fixed.level.Entities {
		spec := &w.fixed.level.Entities[i]
		if spec.Kind != level.Checkpoint {
			continue
		}
		if err := w.checkRoom(spec.Cell()); err != nil {
			return textfile.At(fmt.Sprintf("level.entities[%d]", i), err)
		}
	}
	return nil
}

func (w *World) checkRoom(c level.Cell) error {
	if err := w.fixed.level.CheckCell(c); err != nil {
		return err
	}
	if w.Solid(StandingIn(c)) {
		return fmt.Errorf("the player cannot start at %v: that cell and the one above it must be free of solids", c)
	}
	return nil
}

// StandingIn returns the box of a player whose feet are at the bottom of a cell.
func StandingIn(c level.Cell) player.Box {
	return playerBox(vector{c.X * cell, (c.Y+1)*cell - player.Height})
}

// AtSpawns returns a figure of the player at each spawn of a draft.
func AtSpawns(l *level.Level) (figures []Figure) {
	for _, c := range l.Find(level.Spawn) {
		box := StandingIn(c)
		figures = append(figures, Figure{X: box.X, Y: box.Y, CanDash: true})
	}
	return figures
}
