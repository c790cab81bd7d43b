package main

import (
	"bytes"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/player"
)

// A course is a run-up, one obstacle that starts at the edge column, and the goal.
const (
	courseColumns = 48
	courseRows    = 30
	groundRow     = 26
	edgeColumn    = 20
	spawnColumn   = 9
	largestSize   = 24 // cells of obstacle that fit
)

type course [][]byte

// obstacle builds a course for a size in cells.
type obstacle func(size int32) course

func newCourse() course {
	c := make(course, courseRows)
	for y := range c {
		c[y] = bytes.Repeat([]byte{byte(level.Empty)}, courseColumns)
	}
	c.fill(courseColumns-1, 0, 1, groundRow, level.Goal)
	c.fill(0, groundRow, courseColumns, courseRows-groundRow, level.Solid)
	return c.fill(spawnColumn, groundRow-1, 1, 1, level.Spawn)
}

func (c course) fill(left, top, width, height int32, t level.Tile) course {
	for _, row := range c[top : top+height] {
		for x := range width {
			row[left+x] = byte(t)
		}
	}
	return c
}

func ledge(height int32) course {
	return newCourse().fill(edgeColumn, groundRow-height, courseColumns-edgeColumn, height, level.Solid)
}

func gap(width int32) course {
	return newCourse().fill(edgeColumn, groundRow, width, courseRows-groundRow, level.Empty)
}

func spikes(width int32) course {
	return newCourse().fill(edgeColumn, groundRow-1, width, 1, level.SpikeUp)
}

// shaft has a doorway two cells high at its foot.
func shaft(width int32) course {
	return ledge(20).fill(0, 0, edgeColumn-width, groundRow-2, level.Solid)
}

func (c course) setup() world.Setup {
	l := level.Level{Format: level.Format, Area: level.Garden}
	for _, row := range c {
		l.Rows = append(l.Rows, string(row))
	}
	return world.Setup{Level: l, Tuning: player.DefaultTuning()}
}

// start returns the course at tick 0, with a thrower on the last cell of the run-up.
func (c course) start(thrower level.Entity) *world.World {
	if thrower.Kind == level.Spring && thrower.Facing == level.Right { // It cannot be met at a run.
		c.fill(spawnColumn, groundRow-1, 1, 1, level.Empty).fill(edgeColumn-1, groundRow-1, 1, 1, level.Spawn)
	}
	setup := c.setup()
	if thrower.Kind != "" {
		thrower.X, thrower.Y = edgeColumn-1, groundRow-1
		setup.Level.Entities = []level.Entity{thrower}
	}
	w, err := world.New(setup, 1, world.Rules)
	if err != nil {
		panic(err) // A course is built here, from constants.
	}
	return w
}
