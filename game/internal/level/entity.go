package level

import (
	"fmt"
	"slices"

	"example.com/oncemore/internal/textfile"
)

// Kind is a kind of entity.
type Kind string

// The kinds of entity.
const (
	Platform Kind = "platform"
	Crumble  Kind = "crumble"
	Spring   Kind = "spring"
	Refill   Kind = "refill"
	Cog      Kind = "cog"
	Saw      Kind = "saw"
	Beetle   Kind = "beetle"
	Turret   Kind = "turret"
	Rock     Kind = "rock"
)

// Kinds returns the kinds in the order in which the simulation steps them.
func Kinds() []Kind {
	return []Kind{Platform, Crumble, Spring, Refill, Cog, Saw, Beetle, Turret, Rock}
}

// Direction is the way that an entity faces.
type Direction string

// The directions.
const (
	Up    Direction = "up"
	Down  Direction = "down"
	Left  Direction = "left"
	Right Direction = "right"
)

// Unit returns the unit vector of the direction d.
func (d Direction) Unit() (dx, dy int32) {
	switch d {
	case Up:
		return 0, -1
	case Down:
		return 0, 1
	case Left:
		return -1, 0
	default:
		return 1, 0
	}
}

// Entity is a part of a level that needs parameters. Each kind uses a few of
// the fields: see its keySet.
type Entity struct {
	Kind Kind
	X, Y int32 // its cell, or its top left one

	Width, Height int32 // cells
	Speed         int32 // pixels a second
	Facing        Direction

	Path []Cell // the stops after X, Y
	Loop bool   // from the last stop straight to the first, and not back along the path

	// Times, in ticks.
	Wait             int32 // at each stop
	Offset           int32 // of the path already travelled at tick 0
	Warning          int32
	Respawn          int32
	MinWait, MaxWait int32 // the range of a seeded rest
}

// maxStops is the length limit of a path.
const maxStops = 32

// MinWarning is the least notice that a seeded hazard gives: half a second.
const MinWarning = 30

// numberKey is a numeric key of an entity, with its default and its range.
type numberKey struct {
	key                string
	value              *int32
	fallback, from, to int32
}

// keySet is the keys that a kind of entity has, besides kind, x and y.
type keySet struct {
	numbers []numberKey
	facings []Direction // the first is the default
	path    bool        // it has path and loop
}

func (e *Entity) keySet() (keySet, error) {
	width := func(fallback int32) numberKey { return numberKey{"width", &e.Width, fallback, 1, 64} }
	speed := func(fallback, to int32) numberKey { return numberKey{"speed", &e.Speed, fallback, 1, to} }
	wait, offset := numberKey{"wait", &e.Wait, 0, 0, 3600}, numberKey{"offset", &e.Offset, 0, 0, 36000}
	respawn := numberKey{"respawn", &e.Respawn, 150, 1, 36000}
	rest := []numberKey{
		{"min_wait", &e.MinWait, 30, 0, 3600},
		{"max_wait", &e.MaxWait, 120, 0, 3600},
		{"warning", &e.Warning, 40, MinWarning, 600},
	}
	switch e.Kind {
	case Platform:
		return keySet{numbers: []numberKey{width(3), {"height", &e.Height, 1, 1, 64}, speed(40, 240), wait, offset}, path: true}, nil
	case Crumble:
		return keySet{numbers: []numberKey{width(1), {"warning", &e.Warning, 30, 1, 600}, respawn}}, nil
	case Spring:
		return keySet{numbers: []numberKey{speed(290, 600)}, facings: []Direction{Up, Left, Right}}, nil
	case Refill:
		return keySet{numbers: []numberKey{respawn}}, nil
	case Cog:
		return keySet{}, nil
	case Saw:
		return keySet{numbers: []numberKey{speed(50, 240), wait, offset}, path: true}, nil
	case Beetle:
		return keySet{numbers: []numberKey{speed(25, 120), respawn}, facings: []Direction{Left, Right}}, nil
	case Turret:
		return keySet{numbers: append(rest, speed(110, 240)), facings: []Direction{Left, Right, Up, Down}}, nil
	case Rock:
		return keySet{numbers: rest}, nil
	}
	return keySet{}, textfile.Errorf("kind", "%.40q is not one of %q", e.Kind, Kinds())
}

func (e *Entity) validate(l *Level) error {
	s, err := e.keySet()
	if err != nil {
		return err
	}
	if err := l.validateCell(Cell{e.X, e.Y}); err != nil {
		return err
	}
	for _, n := range s.numbers {
		if err := textfile.InRange(n.key, *n.value, n.from, n.to); err != nil {
			return err
		}
	}
	if e.MinWait > e.MaxWait {
		return textfile.Errorf("min_wait", "%d is more than max_wait, %d", e.MinWait, e.MaxWait)
	}
	if s.facings != nil && !slices.Contains(s.facings, e.Facing) {
		return textfile.Errorf("facing", "%.40q is not one of %q", e.Facing, s.facings)
	}
	if len(e.Path) > maxStops {
		return textfile.Errorf("path", "%d stops is more than the limit of %d", len(e.Path), maxStops)
	}
	for i, stop := range e.Path {
		if err := l.validateCell(stop); err != nil {
			return textfile.At(fmt.Sprintf("path[%d]", i), err)
		}
	}
	return nil
}
