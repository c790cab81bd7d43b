package world

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/player"
)

// platform is a solid on a path. It carries a rider, pushes a player whom it
// meets, and crushes one who cannot be pushed. Tiles do not stop it.
type platform struct {
	*level.Entity
	path path
}

func (p *platform) start(_ *World, e *Entity) {
	x, y := p.path.advance(e, p.Offset)
	e.Box = player.Box{X: p.X*cell + x, Y: p.Y*cell + y, W: p.Width * cell, H: p.Height * cell}
	e.Phase, e.Solid = Active, true
}

func (p *platform) move(w *World, e *Entity) {
	x, y := p.path.advance(e, 1)
	dx, dy := p.X*cell+x-e.Box.X, p.Y*cell+y-e.Box.Y
	riding := w.standsOn(e.Box)
	e.Solid = false // It must not block the push that it gives.
	if dx != 0 {
		p.moveX(w, e, dx, riding)
	}
	if dy != 0 {
		p.moveY(w, e, dy, riding)
	}
	e.Solid = true
}

func (p *platform) moveX(w *World, e *Entity, dx int32, riding bool) {
	e.Box.X += dx
	switch b := w.Player.Box(); {
	case e.Box.Overlaps(b) && dx > 0:
		p.push(w, e.Box.Right()-b.X, 0)
	case e.Box.Overlaps(b):
		p.push(w, e.Box.X-b.Right(), 0)
	case riding && !w.carried: // A player astride two platforms goes with one.
		w.carried = w.Player.Shove(dx, 0, w)
	}
}

func (p *platform) moveY(w *World, e *Entity, dy int32, riding bool) {
	e.Box.Y += dy
	switch b := w.Player.Box(); {
	case e.Box.Overlaps(b) && dy > 0:
		p.push(w, 0, e.Box.Bottom()-b.Y)
	case e.Box.Overlaps(b):
		p.push(w, 0, e.Box.Y-b.Bottom())
	case riding && dy > 0:
		w.Player.Shove(0, dy, w)
	}
}

func (p *platform) push(w *World, dx, dy int32) {
	if w.Fate == Alive && !w.Player.Shove(dx, dy, w) {
		w.kill(Crushed, cellOf(p.Entity))
	}
}

func (*platform) touch(*World, *Entity) {}
