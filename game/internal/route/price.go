package route

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/player"
)

// prices is what a style charges for each kind of action.
type prices struct {
	wait, graze       cost // a tick of standing, and one spent close to a hazard
	steer, jump, dash cost
}

// A jump or a dash must cost more than the time that it saves is worth to a greedy
// search, or the run would hop and dash along flat ground.
func (s Style) prices() prices {
	switch s {
	case Fastest:
		return prices{wait: tickCost / 2, steer: 5, jump: 5, dash: 5}
	case Plain:
		return prices{wait: 2, steer: 40, jump: 120, dash: 700}
	default:
		return prices{wait: 3, graze: 20, steer: 60, jump: 160, dash: 750}
	}
}

const (
	// comfort is the window, in ticks, past which a wider one is no better.
	comfort = 12
	// clearance is how near a hazard is close, in pixels.
	clearance = 3
	// offCentreCost ranks an unpolished leg behind its polished form.
	offCentreCost cost = 400
)

// tightCost is the price of a leg's narrowest window.
func tightCost(window int, area level.Area) cost {
	c := cost(max(0, comfort-window))*70 + cost(max(0, LeastWindow(level.Garden)-window))*150
	if short := cost(LeastWindow(area) - window); short > 0 {
		c += 1500 + short*300
	}
	return c
}

// of returns the price of the step that took w from held to f.
func (p *prices) of(w *world.World, held, f input.Frame) cost {
	c := tickCost
	if standing(w, f) {
		c = p.wait
	}
	if f != held {
		m := move{controls: changed(held, f), frame: f}
		if m.controls&steer != 0 {
			c += p.steer
		}
		if m.presses()&jump != 0 {
			c += p.jump
			// A wall holds a player who pushes into it, and so forgives a late jump.
			if w.Player.WallJump > 0 && held.Axis(world.X) == 0 {
				c += p.jump
			}
		}
		if m.presses()&dash != 0 {
			c += p.dash
		}
	}
	const every = 3 // Ticks between checks, as looking for hazards costs more than a step.
	if p.graze > 0 && w.Tick%every == 0 && grazes(w) {
		c += every * p.graze
	}
	return c
}

func grazes(w *world.World) bool {
	b := w.Player.HurtBox()
	b = player.Box{X: b.X - clearance, Y: b.Y - clearance, W: b.W + 2*clearance, H: b.H + 2*clearance}
	for i := range w.Entities {
		if w.Entities[i].Box.Overlaps(b) && w.Deadly(i) {
			return true
		}
	}
	for y := b.Y / cell; y <= b.Bottom()/cell; y++ {
		for x := b.X / cell; x <= b.Right()/cell; x++ {
			if spike, ok := world.SpikeBox(w.Level().At(x, y), level.Cell{X: x, Y: y}); ok && spike.Overlaps(b) {
				return true
			}
		}
	}
	return false
}
