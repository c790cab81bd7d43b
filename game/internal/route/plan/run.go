package main

import (
	"fmt"
	"io"

	"example.com/oncemore/game/internal/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// run is an attempt, played and measured.
type run struct {
	start, end *world.World
	frames     []input.Frame
	moves      []route.Move // tightest first
}

func newRun(setup world.Setup, seed uint64, frames []input.Frame) (run, error) {
	start, err := world.New(setup, seed, world.Rules)
	if err != nil {
		return run{}, err
	}
	end := route.Play(start, frames)
	frames = frames[:end.Tick]
	return run{start, end, frames, route.Measure(start, frames)}, nil
}

func (r run) seconds() float64 { return float64(r.end.Tick) / world.TicksPerSecond }

// each visits the world after every tick.
func (r run) each(visit func(*world.World)) {
	w := r.start.Clone()
	for _, f := range r.frames {
		w.Step(f)
		visit(w)
	}
}

// tight returns the tightest moves, leaving out those with time to spare.
func (r run) tight(count int) []route.Move {
	n := 0
	for n < min(count, len(r.moves)) && r.moves[n].Window < route.MaxWindow {
		n++
	}
	return r.moves[:n]
}

// report prints how the run ends, and its tightest moves.
func (r run) report(out io.Writer, title string, moves int) {
	ending := "stops"
	if r.end.Fate == world.Won {
		ending = "wins"
	} else if r.end.Fate.Dead() {
		ending = "dies (" + r.end.Fate.Cause() + ")"
	}
	events := map[world.EventKind]int{}
	r.each(func(w *world.World) {
		for _, e := range w.Events() {
			events[e.Kind]++
		}
	})
	fmt.Fprintf(out, "%s: %s at tick %d (%.1f s), cell %v; tightest window %d\n",
		title, ending, r.end.Tick, r.seconds(), route.Place(&r.end.Player), route.Tightest(r.moves))
	fmt.Fprintf(out, "  jumps %d, wall jumps %d, dashes %d, springs %d, refills %d, stomps %d, cogs %d\n",
		events[world.Jumped], events[world.WallJumped], events[world.Dashed],
		events[world.Sprung], events[world.Refilled], events[world.Stomped], events[world.Collected])
	for i, m := range r.tight(moves) {
		fmt.Fprintf(out, "  %d. %v\n", i+1, m)
	}
}
