// Package route is the level designer's tool. It plans runs that win a level,
// measures how exactly their moves must be timed, and stores them as proofs.
// The game does not import it.
package route

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
)

// Style is what a run is chosen for.
type Style uint8

// The styles.
const (
	Steady  Style = iota // wide windows and few moves, each centred in its window
	Plain                // few moves, with windows left unmeasured: quick to find
	Fastest              // little time, however tight; a good run and not the best
)

// Waypoint is a cell to pass within a cell of, or a cog to take.
type Waypoint struct {
	level.Cell
	Cog bool
}

// Cogs returns a waypoint for each cog of a level.
func Cogs(l *level.Level) []Waypoint {
	var cogs []Waypoint
	for _, e := range l.Entities {
		if e.Kind == level.Cog {
			cogs = append(cogs, Waypoint{level.Cell{X: e.X, Y: e.Y}, true})
		}
	}
	return cogs
}

// Options say which run to look for.
type Options struct {
	Style  Style
	Via    []Waypoint // in order, before the goal
	NoDash bool
	Effort int // multiplies how long a search goes on without progress; 0 is 1
}

// Planner finds runs through one level. The same options and seed give the same run.
type Planner struct {
	Options
	setup    world.Setup
	terrain  *terrain
	sections []section // one for each waypoint, and the goal's
}

// section is the part of a route that leads to one waypoint, or to the goal.
type section struct {
	field field
	rest  cost // from its end to the goal
}

// NewPlanner surveys a level.
func NewPlanner(setup world.Setup, o Options) (*Planner, error) {
	start, err := world.New(setup, 0, world.Rules)
	if err != nil {
		return nil, err
	}
	o.Effort = cmp.Or(o.Effort, 1)
	p := &Planner{Options: o, setup: setup, terrain: survey(start), sections: make([]section, len(o.Via)+1)}
	p.sections[len(o.Via)].field = newField(p.terrain, setup.Level.Find(level.Goal))
	for i, via := range slices.Backward(o.Via) {
		var around []level.Cell
		next, onward := p.sections[i+1], unreachable
		for d := range int32(9) {
			if c := (level.Cell{X: via.X + d%3 - 1, Y: via.Y + d/3 - 1}); next.field.holds(c.X, c.Y) && roomy(&setup.Level, c.X, c.Y) {
				around, onward = append(around, c), min(onward, *next.field.of(fieldState{c, 0}))
			}
		}
		if onward == unreachable {
			return nil, fmt.Errorf("cell %v is outside the level, in a wall, or walled off from the rest of the route", via.Cell)
		}
		if roomy(&setup.Level, via.X, via.Y) || roomy(&setup.Level, via.X, via.Y+1) && setup.Level.At(via.X, via.Y) != level.Solid {
			around = []level.Cell{via.Cell, {X: via.X, Y: via.Y + 1}}
		}
		p.sections[i] = section{newField(p.terrain, around), next.rest + onward}
	}
	if p.sections[0].field.from(start) >= unreachable {
		return nil, errors.New("the spawn is walled off: a passage must be two cells high, and a one-way platform cannot be dropped through")
	}
	return p, nil
}

// passes reports whether the player is at the waypoint or, for a cog, has taken it.
func (v Waypoint) passes(w *world.World) bool {
	if !v.Cog {
		at := Place(&w.Player)
		return abs(at.X-v.X) <= 1 && abs(at.Y-v.Y) <= 1
	}
	for i := range w.Entities {
		if spec := w.Spec(i); spec.Kind == level.Cog && spec.X == v.X && spec.Y == v.Y {
			return w.Entities[i].Phase == world.Gone
		}
	}
	return false
}
