package world

import (
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/player"
)

// A gate is worked by its plates, and goes back.
const (
	Worked   EventKind = "gate-work"
	WentBack EventKind = "gate-back"
)

// gateTicks is how long a gate's animation lasts. The gate becomes solid or open at once.
const gateTicks = 8

// gate is a solid that is open while its plates are down (Active), and for a wait after that (Warning).
// Then it shuts (Gone) and rests. A bridge is the other way round. Neither closes round anybody.
type gate struct{ *level.Entity }

func (g *gate) start(_ *World, e *Entity) {
	e.Box = player.Box{X: g.X * cell, Y: g.Y * cell, W: g.Width * cell, H: g.Height * cell}
	e.Solid = !g.Bridge
}

func (g *gate) move(w *World, e *Entity) {
	e.Age = min(e.Age+1, e.Span)
	switch {
	case !e.expired():
	case e.Phase == Gone:
		e.enter(Resting, 0)
	case e.Phase == Warning && w.setSolid(e, !g.Bridge):
		e.enter(Gone, gateTicks)
		w.emit(WentBack, e.Box)
	}
}

func (*gate) touch(*World, *Entity) {}

// power tells a gate that is not Active that all its plates are down, or one that is that they are not.
func (g *gate) power(w *World, e *Entity, on bool) {
	switch {
	case !on:
		e.enter(Warning, g.Wait)
	case e.Phase == Warning:
		e.enter(Active, 0)
	case w.setSolid(e, g.Bridge):
		e.enter(Active, gateTicks)
		w.emit(Worked, e.Box)
	}
}

// setSolid reports false, and does nothing, if that would close e round somebody.
func (w *World) setSolid(e *Entity, solid bool) bool {
	if solid && w.gateIsBusy(e.Box) {
		return false
	}
	e.Solid = solid
	return true
}

// circuit is the indexes of some plates, and of the gates that they work together.
type circuit struct{ plates, gates []int }

// findCircuits leaves out the circuits with no plate, whose gates never move.
func findCircuits(specs []*level.Entity) []circuit {
	all := make([]circuit, level.Circuits)
	for i, spec := range specs {
		switch spec.Kind {
		case level.Plate:
			all[spec.Circuit-1].plates = append(all[spec.Circuit-1].plates, i)
		case level.Gate:
			all[spec.Circuit-1].gates = append(all[spec.Circuit-1].gates, i)
		default:
		}
	}
	return slices.DeleteFunc(all, func(c circuit) bool { return c.plates == nil })
}

func (c *circuit) work(w *World) {
	on := !slices.ContainsFunc(c.plates, func(i int) bool { return w.Entities[i].Phase == Resting })
	for _, i := range c.gates {
		if e := &w.Entities[i]; on != (e.Phase == Active) {
			(&gate{w.Spec(i)}).power(w, e, on)
			w.refresh(i)
		}
	}
}
