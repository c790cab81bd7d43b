package level

import (
	"fmt"
	"slices"

	"example.com/oncemore/internal/base/textfile"
)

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
// the fields: see the table in kinds.go.
type Entity struct {
	Kind Kind
	X, Y int32 // its cell, or its top left one

	Width, Height int32 // cells
	Speed         int32 // pixels a second
	Facing        Direction

	Path []Cell // the stops after X, Y
	Loop bool   // from the last stop straight to the first, and not back along the path

	Circuit int32 // of a plate or a gate, from 1
	Bridge  bool  // a gate that its plates make solid, and not open
	Chases  bool  // an echo that kills

	// Times, in ticks.
	Wait             int32 // at each stop, or before a gate goes back
	Delay            int32 // of an echo
	Offset           int32 // of the path already travelled at tick 0
	Warning          int32
	Respawn          int32
	MinWait, MaxWait int32 // the range of a seeded rest
}

// Cell returns the entity's own cell, or its top left one.
func (e *Entity) Cell() Cell { return Cell{e.X, e.Y} }

// PathBounds returns the top left and bottom right corners of the entity's stops.
func (e *Entity) PathBounds() (low, high Cell) {
	low, high = e.Cell(), e.Cell()
	for _, c := range e.Path {
		low, high = Cell{min(low.X, c.X), min(low.Y, c.Y)}, Cell{max(high.X, c.X), max(high.Y, c.Y)}
	}
	return low, high
}

func (e *Entity) validate(l *Level) error {
	kind, err := e.Kind.Info()
	if err != nil {
		return err
	}
	if err := l.CheckCell(e.Cell()); err != nil {
		return err
	}
	for _, n := range kind.Numbers {
		if err := textfile.InRange(n.Key, *n.In(e), n.From, n.To); err != nil {
			return err
		}
	}
	if e.MinWait > e.MaxWait {
		return textfile.Errorf("min_wait", "%d is more than max_wait, %d", e.MinWait, e.MaxWait)
	}
	if kind.Facings != nil && !slices.Contains(kind.Facings, e.Facing) {
		return textfile.Errorf("facing", "%.40q is not one of %q", e.Facing, kind.Facings)
	}
	if len(e.Path) > MaxStops {
		return textfile.Errorf("path", "%d stops is more than the limit of %d", len(e.Path), MaxStops)
	}
	for i, stop := range e.Path {
		if err := l.CheckCell(stop); err != nil {
			return textfile.At(fmt.Sprintf("path[%d]", i), err)
		}
	}
	return nil
}
