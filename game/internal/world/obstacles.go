package world

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/player"
)

// This file makes solid entities stop other entities, under the rules where they do. A beetle, a shot and a rock meet
// every solid entity as they meet a wall. A saw and a platform follow their paths through walls, and only a shut gate holds them up.

// obstacles is what a level's entities can run into. It is zero under older rules, so that nothing does.
type obstacles struct {
	stopHazards bool      // the level has a solid entity
	stopPaths   bool      // the level has a gate
	gates       entitySet // shut or open
	beetles     entitySet // No solid closes round these.
	travellers  entitySet // No gate closes round these: the beetles, and all that has a path.
}

func (f *fixedParts) findObstacles() (o obstacles) {
	if !f.rules.solidsStopEntities {
		return o
	}
	for i, spec := range f.specs {
		o.gates.set(i, spec.Kind == level.Gate)
		o.beetles.set(i, spec.Kind == level.Beetle)
		o.travellers.set(i, spec.Kind == level.Beetle || len(spec.Path) > 0)
	}
	o.stopHazards, o.stopPaths = f.hasSolids, o.gates != entitySet{}
	return o
}

// entersShutGate reports whether a move takes a box into a solid gate. One that starts inside a gate may leave it.
func (w *World) entersShutGate(from, to player.Box) bool {
	for i := range w.overlapping(to, &w.fixed.obstacles.gates) {
		if e := &w.Entities[i]; e.Solid && !e.Box.Overlaps(from) {
			return true
		}
	}
	return false
}

// entersSolid is entersShutGate for every solid entity.
func (w *World) entersSolid(from, to player.Box) bool {
	for _, solids := range [...]*entitySet{&w.solid, &w.fixed.platformSet} {
		for i := range w.overlapping(to, solids) {
			if !w.Entities[i].Box.Overlaps(from) {
				return true
			}
		}
	}
	return false
}

// stopsMissile reports whether a shot or a rock has met a solid entity or an earlier self.
func (w *World) stopsMissile(b player.Box) bool {
	return w.fixed.obstacles.stopHazards && (w.stillSolid(b) || w.platformIn(b) != noPlatform) || w.selfIn(b)
}

// occupied reports whether a solid that appeared at b would close round the player, an earlier self or one of others.
func (w *World) occupied(b player.Box, others *entitySet) bool {
	return b.Overlaps(w.Player.Box()) || w.selfClaims(b) || w.firstIn(b, others) != noEntity
}

// inDoorway reports whether the player is in the doorway of the flag or the mirror in a cell, with no solid entity
// between them and that cell.
func (w *World) inDoorway(doorway player.Box, c level.Cell) bool {
	b := w.Player.Box()
	if !doorway.Overlaps(b) {
		return false
	}
	between := cellBox(c)
	between.Y, between.H = b.Bottom()-1, between.Y-(b.Bottom()-1)
	return !w.fixed.obstacles.stopHazards || between.H <= 0 || !w.stillSolid(between) && w.platformIn(between) == noPlatform
}
