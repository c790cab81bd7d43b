// Package toygame is the smallest of games, for testing what must work with any.
package toygame

import (
	"strings"

	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

// World walks along a line, from 0 to a goal at 30. A step back from 0 kills it.
type World struct {
	X int32

	bug func(*World)
}

// Step implements replay.World.
func (w *World) Step(f input.Frame) {
	w.X += f.Axis(0) / input.Full
	w.bug(w)
}

// Clone implements replay.World.
func (w *World) Clone() *World { return new(*w) }

// State implements replay.World.
func (w *World) State(s *replay.State) { s.Int("x", w.X) }

// Ending implements replay.World.
func (w *World) Ending() replay.Ending {
	switch w.X {
	case 30:
		return replay.Ending{Kind: replay.Goal}
	case -1:
		return replay.Ending{Kind: replay.Death}
	}
	return replay.Ending{}
}

// Replay is an attempt at the toy, whose setup is only the name of a level.
type Replay = replay.Replay[string]

// Game returns the toy.
func Game() *replay.Game[string, *World] { return With(func(*World) {}) }

// With returns a build of the toy that calls bug at the end of each step.
func With(bug func(*World)) *replay.Game[string, *World] {
	return &replay.Game[string, *World]{
		Name: "toy", Rules: 1, Actions: input.Actions{Axes: []string{"walk"}},
		Start: func(string, uint64, int) (*World, error) { return &World{bug: bug}, nil },
	}
}

// Frames parses a script whose lines are separated by commas.
func Frames(script string) []input.Frame {
	frames, err := Game().Actions.ParseScript(strings.ReplaceAll(script, ",", "\n"), replay.MaxTicks)
	if err != nil {
		panic(err)
	}
	return frames
}

// Run returns the replay of a script.
func Run(script string) *Replay {
	r, _ := Game().Run("line", 1, Frames(script)) // The toy starts from any setup.
	return r
}
