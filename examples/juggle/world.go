package main

import (
	"image"
	"math/rand/v2"

	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

const hand input.Pointer = 0

// The world counts in sixteenths of a pixel, since floats differ between processors.
const (
	width, height = 360, 480 // pixels
	unit          = 16
	radius        = 26 * unit
	reach         = radius + 14*unit // a finger is not exact
	kick, gravity = 115, 2
	kicksPerBall  = 6
	mostBalls     = 5
)

var game = &replay.Game[struct{}, *world]{
	Name: "juggle", Version: "1.0", Rules: 1,
	Actions: input.Actions{Pointers: []string{"hand"}, Screen: image.Pt(width, height)},
	Start: func(_ struct{}, seed uint64, _ int) (*world, error) {
		return &world{random: rand.New(rand.NewPCG(seed, 0)), balls: []ball{{at: image.Pt(width/2, height*2/3).Mul(unit)}}}, nil
	},
}

type world struct {
	random *rand.Rand
	input  input.Tracker
	balls  []ball
	kicks  int
}

type ball struct {
	at, speed image.Point
	glow      int // ticks for which its last kick still shows
}

func (w *world) Step(f input.Frame) {
	w.input.Step(f)
	if w.input.Clicked(hand) {
		w.kickAt(f.At(hand).Mul(unit))
	}
	if w.kicks == 0 {
		return // The first ball waits.
	}
	for i := range w.balls {
		w.balls[i].fly()
	}
}

// kickAt sends a ball up, and away from the side on which it is hit.
func (w *world) kickAt(p image.Point) {
	for i := range w.balls {
		b := &w.balls[i]
		if gap := b.at.Sub(p); gap.X*gap.X+gap.Y*gap.Y <= reach*reach {
			b.speed, b.glow = image.Pt(gap.X/14+w.random.IntN(17)-8, -kick), 16
			w.kicks++
			break
		}
	}
	if len(w.balls) < min(mostBalls, 1+w.kicks/kicksPerBall) {
		w.balls = append(w.balls, ball{at: image.Pt(radius+w.random.IntN(width*unit-2*radius), -radius)})
	}
}

func (b *ball) fly() {
	b.speed.Y += gravity
	b.at, b.glow = b.at.Add(b.speed), max(0, b.glow-1)
	if b.at.X < radius && b.speed.X < 0 || b.at.X > width*unit-radius && b.speed.X > 0 {
		b.speed.X = -b.speed.X
	}
}

func (w *world) Ending() replay.Ending {
	for _, b := range w.balls {
		if b.at.Y > height*unit-radius {
			return replay.Ending{Kind: replay.Death, Cause: "a ball fell"}
		}
	}
	return replay.Ending{}
}

func (w *world) Clone() *world         { return replay.Copy(w) }
func (w *world) State(s *replay.State) { s.Reflect("", w) }
