package main

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"

	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

var game = &replay.Game[setup, *world]{
	Name: "snake", Version: "1.0", Rules: 1, Start: start,
	Actions: input.Actions{Buttons: []string{"north", "east", "south", "west"}},
}

var headings = [...]image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}} // by button

type setup struct {
	Size int `json:"size"` // cells along each side
	Pace int `json:"pace"` // ticks for each move
}

type world struct {
	setup
	random       rand.PCG      // a value, so that a copy of the world has its own
	body         []image.Point // head first
	heading      image.Point   // zero until the first turn
	keys         input.Tracker
	apple        image.Point
	length, wait int
	ending       replay.Ending
}

func start(s setup, seed uint64, _ int) (*world, error) {
	if s.Size < 4 || s.Size > 60 || s.Pace < 1 || s.Pace > 60 {
		return nil, fmt.Errorf("size %d, pace %d: use a size from 4 to 60 and a pace from 1 to 60", s.Size, s.Pace)
	}
	centre := image.Pt(s.Size/2, s.Size/2)
	w := &world{setup: s, random: *rand.NewPCG(seed, 0), body: []image.Point{centre}, apple: centre, length: 4}
	w.dropApple()
	return w, nil
}

func (w *world) Step(f input.Frame) {
	w.keys.Step(f)
	for b, heading := range headings {
		if w.keys.Pressed(input.Button(b)) && heading != w.heading && heading != w.heading.Mul(-1) {
			w.heading, w.wait = heading, 0 // A turn moves at once, so that a quick second one is not lost.
		}
	}
	if w.heading == (image.Point{}) {
		return
	}
	w.wait--
	if w.wait <= 0 {
		w.wait = w.Pace
		w.move()
	}
}

func (w *world) move() {
	head := w.body[0].Add(w.heading)
	if head == w.apple {
		w.length++
	}
	switch rest := w.body[:min(len(w.body), w.length-1)]; {
	case !head.In(image.Rect(0, 0, w.Size, w.Size)):
		w.ending = replay.Ending{Kind: replay.Death, Cause: "wall"}
	case slices.Contains(rest, head):
		w.ending = replay.Ending{Kind: replay.Death, Cause: "tail"}
	case len(rest)+1 == w.Size*w.Size:
		w.ending = replay.Ending{Kind: replay.Goal}
	default:
		w.body = slices.Insert(rest, 0, head)
		w.dropApple()
	}
}

// dropApple moves the apple out from under the snake.
func (w *world) dropApple() {
	for slices.Contains(w.body, w.apple) {
		cell := int(w.random.Uint64() % uint64(w.Size*w.Size))
		w.apple = image.Pt(cell%w.Size, cell/w.Size)
	}
}

// Clone and State are written by hand here, which is fast, and leaves old replays
// exact when a field is renamed. The juggle example has both by reflection.
func (w *world) Clone() *world {
	c := *w
	c.body = slices.Clone(w.body) // Step shifts it in place.
	return &c
}

func (w *world) State(s *replay.State) {
	point := func(name string, p image.Point) {
		replay.Int(s, name+".x", p.X)
		replay.Int(s, name+".y", p.Y)
	}
	random := w.random // Its state is private, so report the next number that a copy draws.
	s.Bits("random", random.Uint64())
	replay.Int(s, "length", w.length)
	replay.Int(s, "wait", w.wait)
	point("heading", w.heading)
	point("apple", w.apple)
	for b := range headings {
		s.Bool("held", w.keys.HeldFor(input.Button(b)) > 0)
	}
	for _, cell := range w.body {
		point("body", cell)
	}
}

func (w *world) Ending() replay.Ending { return w.ending }
