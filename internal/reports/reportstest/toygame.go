// Package reportstest has what tests of reports share: the smallest of games, and the files' schemas.
package reportstest

import (
	"strings"

	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

// ToyWorld walks along a line, from 0 to a goal at 30. A step back from 0 kills it.
type ToyWorld struct {
	X int32

	bug func(*ToyWorld)
}

// Step implements replay.World.
func (w *ToyWorld) Step(f input.Frame) {
	w.X += f.Axis(0) / input.Full
	w.bug(w)
}

// Clone implements replay.World.
func (w *ToyWorld) Clone() *ToyWorld { return new(*w) }

// State implements replay.World.
func (w *ToyWorld) State(s *replay.State) { s.Int("x", w.X) }

// Ending implements replay.World.
func (w *ToyWorld) Ending() replay.Ending {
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

// ToyGame returns the toy.
func ToyGame() *replay.Game[string, *ToyWorld] { return With(func(*ToyWorld) {}) }

// With returns a build of the toy that calls bug at the end of each step.
func With(bug func(*ToyWorld)) *replay.Game[string, *ToyWorld] {
	return &replay.Game[string, *ToyWorld]{
		Name: "toy", Rules: 1, Actions: input.Actions{Axes: []string{"walk"}},
		Start: func(string, uint64, int) (*ToyWorld, error) { return &ToyWorld{bug: bug}, nil },
	}
}

// Frames parses a script whose lines are separated by commas.
func Frames(script string) []input.Frame {
	frames, err := ToyGame().Actions.ParseScript(strings.ReplaceAll(script, ",", "\n"), replay.MaxTicks)
	if err != nil {
		panic(err)
	}
	return frames
}

// Run returns the replay of a script.
func Run(script string) *Replay {
	r, _ := ToyGame().Run("line", 1, Frames(script)) // The toy starts from any setup.
	return r
}
