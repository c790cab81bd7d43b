package world

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/player"
)

// This file lays down the body that an earlier self leaves.

// In pixels:
const (
	// BodyHeight is more than the depth of a spike, so the player can stand on a body that lies on one. It also
	// reaches the height at which a shot flies along the floor.
	BodyHeight = 6
	// bodyMargin is how far a body reaches past the player's box on each side, unless a wall is there.
	bodyMargin = 3
	// hookedDrop is how far a body slips down spikes on a wall. Its top is then lower than the feet were, so the jump
	// that was fatal is high enough to land on it.
	hookedDrop = 8
	// bodyFallSpeed is the most that a body falls in a tick.
	bodyFallSpeed = 4
)

// Remains returns where the body of a dead player will lie. It returns the zero Box and false for a player
// who is not dead, and for a body that falls out of the level.
// A body drops straight down to a floor, spikes or another body, and no platform catches it. It stays there even if
// what it lies on goes away.
func (w *World) Remains() (body player.Box, lies bool) {
	if !w.Fate.Dead() {
		return player.Box{}, false
	}
	b, limit := w.clearOfWalls(w.Player.Box()), w.fixed.rows*cell
	if outwards := w.WallSpikes(); outwards != 0 {
		limit = min(limit, b.Y+hookedDrop)
		if onTips := b.Moved(outwards*spikeDepth, 0); !(stillSolids{w}).Solid(onTips) { // More of it is then clear of the spikes.
			b = onTips
		}
	}
	for b.Y < limit && !(stillSolids{w}).Floor(b) && !w.atFootOfSpikes(b) {
		b.Y++
	}
	body = player.Box{X: b.X, Y: b.Bottom() - BodyHeight, W: b.W, H: BodyHeight}
	for range bodyMargin {
		if w.hasRoomForBody(player.Box{X: body.X - 1, Y: body.Y, W: 1, H: body.H}) {
			body.X, body.W = body.X-1, body.W+1
		}
		if w.hasRoomForBody(player.Box{X: body.Right(), Y: body.Y, W: 1, H: body.H}) {
			body.W++
		}
	}
	if body.Bottom() > w.fixed.rows*cell {
		return player.Box{}, false
	}
	return body, true
}

// WallSpikes returns which way the spikes on a wall that have killed the player point: -1 for left, 1 for right, or 0 for any other fate.
func (w *World) WallSpikes() int32 {
	if w.Fate != Spiked {
		return 0
	}
	return pointOf(w.fixed.level.At(w.Hazard.X, w.Hazard.Y)).x
}

// clearOfWalls returns the nearest box in line with b that is in no solid tile. A fast player is tested along a straight
// line, and so may die part of the way through a corner.
func (w *World) clearOfWalls(b player.Box) player.Box {
	for d := range int32(2 * cell) {
		for _, moved := range [...]player.Box{b.Moved(0, -d), b.Moved(-d, 0), b.Moved(d, 0), b.Moved(0, d)} {
			if !w.fixed.Solid(moved) {
				return moved
			}
		}
	}
	return b
}

// atFootOfSpikes reports whether the player's box is at the base of upright spikes, which need no floor under them.
func (w *World) atFootOfSpikes(b player.Box) bool {
	y := b.Bottom() - 1
	return b.Bottom()%cell == 0 && (w.tileAt(b.X, y) == level.SpikeUp || w.tileAt(b.Right()-1, y) == level.SpikeUp)
}

func (w *World) hasRoomForBody(column player.Box) bool {
	return w.tileAt(column.X, column.Y) != level.Solid && w.tileAt(column.X, column.Bottom()-1) != level.Solid && !w.stillSolid(column)
}

// die turns a self that has just been killed into a falling body. The body keeps the player's width until it lands.
func (s *Self) die() {
	s.struck = s.Box
	rest, lies := s.world.Remains()
	if !lies {
		s.enter(SelfAbsent, player.Box{})
		return
	}
	s.rest = rest
	from := s.world.clearOfWalls(s.Box)
	s.enter(SelfFalling, player.Box{X: from.X, Y: from.Bottom() - BodyHeight, W: from.W, H: BodyHeight})
}

func (w *World) dropBody(s *Self) {
	s.Box.Y += min(s.Age, bodyFallSpeed)
	if s.Box.Y >= s.rest.Y {
		s.enter(SelfLying, s.rest)
		w.emit(SelfLanded, s.Box)
	}
}

// selfClaims reports whether an earlier self is in b, or is a body that has yet to fall through it.
func (w *World) selfClaims(b player.Box) bool {
	for i := range w.selves {
		s := &w.selves[i]
		if s.Phase == SelfFalling && b.Overlaps(player.Box{X: s.rest.X, Y: s.Box.Y, W: s.rest.W, H: s.rest.Bottom() - s.Box.Y}) {
			return true
		}
	}
	return w.selfIn(b)
}

// BodyUnder returns the index of the earlier self that a box stands on, or -1. A body holds the player up as a
// one-way platform does, so it can never shut them in.
func (w *World) BodyUnder(b player.Box) int {
	for i := range w.selves {
		if s := &w.selves[i]; s.Phase == SelfLying && s.Box.Y == b.Bottom() && s.Box.Overlaps(soles(b)) {
			return i
		}
	}
	return -1
}
