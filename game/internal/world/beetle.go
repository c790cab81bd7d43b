package world

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/player"
)

const (
	beetleHeight = 6
	bounceSpeed  = 240 // pixels a second: a little higher than a full jump
)

// Stomped is a bounce off a beetle.
const Stomped EventKind = "stomp"

// beetle patrols (Active) between solids, spikes and ledges. A player who comes
// down on it bounces off, and leaves it on its back (Gone) for a while.
type beetle struct {
	*level.Entity
	exposure
}

func (b *beetle) start(_ *World, e *Entity) {
	dx, _ := b.Facing.Unit()
	e.Box = player.Box{X: b.X * cell, Y: (b.Y+1)*cell - beetleHeight, W: cell, H: beetleHeight}
	e.Phase, e.Speed = Active, dx*perTick(b.Speed)
}

func (*beetle) territory(w *World, start player.Box) player.Box {
	b := start
	for w.walkable(b.X-1, b.Bottom()) {
		b.X, b.W = b.X-cell, b.W+cell
	}
	for w.walkable(b.Right(), b.Bottom()) {
		b.W += cell
	}
	return b
}

func (b *beetle) move(w *World, e *Entity) {
	if e.Phase == Gone {
		e.Age++
		// It does not get up under the player's feet.
		if e.expired() && !e.Box.Overlaps(w.Player.Box()) {
			e.enter(Active, 0)
		}
		return
	}
	if b.exposed && w.isPinned(e) {
		return
	}
	pixels := e.advance()
	for pixels != 0 {
		dx, ahead := int32(1), e.Box.Right()
		if pixels < 0 {
			dx, ahead = -1, e.Box.X-1
		}
		if !w.walkable(ahead, e.Box.Bottom()) || b.exposed && w.entersSolid(e, dx) {
			e.Speed, e.Rem = -e.Speed, 0
			return
		}
		e.Box.X += dx
		pixels -= dx
	}
}

// walkable reports whether there is a floor at the pixel x, y with nothing on it.
func (w *World) walkable(x, y int32) bool {
	g := &w.fixed.grid
	if x < 0 || x >= g.columns*cell {
		return false
	}
	floor := y>>cellShift*g.columns + x>>cellShift // A beetle's feet are at the top of a cell.
	return g.tiles[floor]&holdsUp != 0 && g.tiles[floor-g.columns]&^wins == 0
}

func (b *beetle) touch(w *World, e *Entity) {
	// Any fall onto it counts, even from the side: that is easy to see, and forgiving.
	if e.Phase == Active && w.falling && e.Box.Overlaps(w.Player.Box()) {
		w.launch(0, -bounceSpeed)
		e.enter(Gone, b.Respawn)
		w.emit(Stomped, e.Box)
	}
}
