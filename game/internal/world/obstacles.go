package world

import (
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/player"
)

// This file makes solid entities stop other entities, under the rules where they do. A beetle, a shot and a rock meet
// every solid entity as they meet a wall. A saw and a platform follow their paths through walls, and only a shut gate holds them up.

// obstacles is what a level's entities can run into. It is zero under older rules, so that nothing does.
type obstacles struct {
	stopReach  bool      // the level has a solid entity
	stopPaths  bool      // the level has a gate
	gates      entitySet // shut or open
	beetles    entitySet // No solid closes round these.
	travellers entitySet // No gate closes round these: the beetles, and the platforms that have a path.
	saws       entitySet // Nor does one close round the hub of a saw that has a path.
}

// exposure is part of a beetle, a turret or a rock. Few can meet anything, and the others then pay nothing for looking.
type exposure struct{ exposed bool }

func (x *exposure) expose() { x.exposed = true }

// exposeHazards marks the hazards that share their territory with a solid entity, or all if there may be earlier selves.
func (w *World) exposeHazards() {
	var solids []player.Box
	for i := range w.Entities {
		if w.fixed.stillSolids.has(i) || w.fixed.platformSet.has(i) {
			solids = append(solids, w.territoryOf(i))
		}
	}
	for i, b := range w.fixed.behaviours {
		if hazard, ok := b.(interface{ expose() }); ok && (w.fixed.level.Selves > 0 || slices.ContainsFunc(solids, w.territoryOf(i).Overlaps)) {
			hazard.expose()
		}
	}
}

func (f *fixedParts) findObstacles() (o obstacles) {
	for i, spec := range f.specs {
		o.gates.set(i, spec.Kind == level.Gate)
		o.beetles.set(i, spec.Kind == level.Beetle)
		o.travellers.set(i, spec.Kind == level.Beetle || spec.Kind == level.Platform && len(spec.Path) > 0)
		o.saws.set(i, spec.Kind == level.Saw && len(spec.Path) > 0)
	}
	o.stopReach, o.stopPaths = f.hasSolids, o.gates != entitySet{}
	return o
}

// entersShutGate reports whether a move takes a box into a solid gate. One that starts inside a gate may leave it.
func (w *World) entersShutGate(from, to player.Box) bool {
	return w.entersStillSolid(from, to, &w.fixed.obstacles.gates)
}

// entersStillSolid is entersShutGate for any set of still solids. The territory of each is its own box, so the index
// alone has the answer, however many of them overlap.
func (w *World) entersStillSolid(from, to player.Box, among *entitySet) bool {
	for word := range w.fixed.territories {
		t := &w.fixed.territories[word]
		if solid := among[word] & w.solid[word]; solid != 0 && solid&t.meeting(to)&^t.meeting(from) != 0 {
			return true
		}
	}
	return false
}

// nearSolids reports false if no solid entity ever comes to b, which is no larger than the player. It is much quicker than a search.
func (w *World) nearSolids(b player.Box) bool { return w.fixed.under(b)&(byStillSolid|byPlatform) != 0 }

// entersSolid is entersShutGate for a beetle's step, and every solid entity.
func (w *World) entersSolid(beetle *Entity, dx int32) bool {
	from, to := beetle.Box, beetle.Box.Moved(dx, 0)
	return w.nearSolids(to) &&
		(w.entersStillSolid(from, to, &w.fixed.stillSolids) || w.platformIn(to) != noPlatform)
}

// isPinned reports whether a platform has come over a beetle, which then waits for it to go.
func (w *World) isPinned(beetle *Entity) bool {
	return w.nearSolids(beetle.Box) && w.platformIn(beetle.Box) != noPlatform
}

// stopsMissile reports whether a shot or a rock has met a solid entity or an earlier self. A shot's part in its own
// turret's cell meets no solid, so a turret fires out of a gate as it does out of a wall.
func (w *World) stopsMissile(b player.Box, from *level.Entity) bool {
	if w.selfIn(b) {
		return true
	}
	if own := cellBox(from.Cell()); from.Kind == level.Turret && own.Overlaps(b) {
		dx, dy := from.Facing.Unit()
		next := own.Moved(dx*cell, dy*cell)
		x, y := max(b.X, next.X), max(b.Y, next.Y)
		b = player.Box{X: x, Y: y, W: min(b.Right(), next.Right()) - x, H: min(b.Bottom(), next.Bottom()) - y}
	}
	t := w.fixed.under(b)
	return t&byStillSolid != 0 && w.stillSolid(b) || t&byPlatform != 0 && w.platformIn(b) != noPlatform
}

// Shields reports whether a shot in the middle of a cell would be stopped by something that is at rest there now.
func (w *World) Shields(c level.Cell) bool {
	shot := centred(&level.Entity{X: c.X, Y: c.Y}, shotSize)
	return w.fixed.obstacles.stopReach && w.stillSolid(shot) ||
		slices.ContainsFunc(w.selves, func(s Self) bool { return s.Phase == SelfLying && s.Box.Overlaps(shot) })
}

// occupied reports whether a solid that appeared at b would close round the player, an earlier self or one of others.
func (w *World) occupied(b player.Box, others *entitySet) bool {
	return b.Overlaps(w.Player.Box()) || w.selfClaims(b) || w.firstIn(b, others) != noEntity
}

// gateIsBusy reports whether a gate that shut at b would close round somebody or something.
func (w *World) gateIsBusy(b player.Box) bool {
	o := &w.fixed.obstacles
	return w.occupied(b, &o.travellers) || w.firstIn(withoutTeeth(b), &o.saws) != noEntity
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
	return !w.fixed.obstacles.stopReach || between.H <= 0 || !w.stillSolid(between) && w.platformIn(between) == noPlatform
}
