package main

import (
	"errors"

	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

// The world counts in hundredths of a pixel, since floats differ between processors.
const (
	unit            = 100
	gravity, thrust = 1, 3 // units a tick, each tick
	safeSpeed       = 60   // units a tick
	maxHeight       = 200  // pixels
)

const burn input.Button = 0 // an index into Actions.Buttons

var game = &replay.Game[setup, *world]{
	Name: "lander", Rules: 1,
	Actions: input.Actions{Buttons: []string{"burn"}},
	Start: func(s setup, _ uint64, _ int) (*world, error) {
		if s.Height < 1 || s.Height > maxHeight { // Setups come from files.
			return nil, errors.New("the height must be from 1 to 200")
		}
		return &world{height: s.Height * unit}, nil
	},
}

type setup struct {
	Height int32 `json:"height"` // pixels
}

type world struct {
	height, speed int32 // A positive speed is a fall.
	burning       bool
}

func (w *world) Step(f input.Frame) {
	w.burning = f.Held(burn)
	w.speed += gravity
	if w.burning {
		w.speed -= thrust
	}
	w.height = max(0, w.height-w.speed)
	if w.height > maxHeight*unit {
		w.height, w.speed = maxHeight*unit, 0
	}
}

func (w *world) Ending() replay.Ending {
	switch {
	case w.height > 0:
		return replay.Ending{}
	case w.speed > safeSpeed:
		return replay.Ending{Kind: replay.Death, Cause: "a hard landing"}
	default:
		return replay.Ending{Kind: replay.Goal}
	}
}

func (w *world) Clone() *world         { return replay.Copy(w) }
func (w *world) State(s *replay.State) { s.Reflect("", w) }
