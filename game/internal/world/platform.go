package world

import (
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/player"
)

// platform is a solid on a path. It carries a rider, pushes a player whom it
// meets, and crushes one who cannot be pushed. Tiles do not stop it, but it
// waits (Resting) at a shut gate.
type platform struct {
	*level.Entity
	path path
}

func (p *platform) start(_ *World, e *Entity) {
	x, y := p.path.advance(e, p.Offset)
	e.Box = player.Box{X: p.X*cell + x, Y: p.Y*cell + y, W: p.Width * cell, H: p.Height * cell}
	e.Phase, e.Solid = Active, true
}

func (p *platform) territory(_ *World, start player.Box) player.Box {
	start.X, start.Y = p.X*cell, p.Y*cell
	return alongPath(p.Entity, start)
}

// A platform has its turn in movePlatforms, so a step calls neither move nor touch.
func (*platform) move(*World, *Entity) {}

func (*platform) touch(*World, *Entity) {}

// advance takes e a tick along its path, and returns how far its box has to move.
func (p *platform) advance(e *Entity) vector {
	x, y := p.path.advance(e, 1)
	return vector{p.X*cell + x - e.Box.X, p.Y*cell + y - e.Box.Y}
}

// advanceUpToGates is advance, unless a shut gate is in the way.
func (p *platform) advanceUpToGates(w *World, e *Entity) vector {
	before := *e
	by := p.advance(e)
	e.Phase = Active
	if w.entersShutGate(e.Box, e.Box.Moved(by.x, by.y)) {
		*e, by = before, vector{}
		e.Phase = Resting
	}
	return by
}

// movePlatforms moves the platforms, and the player with them. It returns a platform that leaves the player no room,
// or nil.
func (w *World) movePlatforms() (crusher *platform) {
	switch {
	case len(w.fixed.platforms) == 0:
		return nil
	case w.fixed.rules.platformsMoveTogether:
		return w.movePlatformsTogether()
	default:
		return w.movePlatformsInTurn()
	}
}

// crush ends the attempt of a player who has no room.
func (w *World) crush(by *platform, controls player.Controls) {
	if w.fixed.rules.goalWinsTies {
		spared := w.Player // Where this tick would have ended, but for the platforms.
		spared.Step(controls, &w.fixed.tuning, &w.fixed.grid)
		if w.fixed.isGoal(w.Player.Box()) || w.reachesGoal(w.sweepBetween(w.position(), vector{spared.X, spared.Y})) {
			w.win()
		}
	}
	w.kill(Crushed, by.Cell())
}

// comparePlatforms orders platforms by all that describes them.
func comparePlatforms(a, b *level.Entity) int {
	values := func(e *level.Entity) []int32 {
		list := []int32{e.X, e.Y, e.Width, e.Height, e.Speed, e.Wait, e.Offset}
		for _, stop := range e.Path {
			list = append(list, stop.X, stop.Y)
		}
		if e.Loop {
			list = append(list, 0)
		}
		return list
	}
	return slices.Compare(values(a), values(b))
}
