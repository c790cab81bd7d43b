package cli

import (
	"errors"
	"fmt"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/explore"
)

const (
	// flagSteps is the budget of the search from a flag, in an empty room. It takes a few seconds.
	flagSteps = 12_000_000
	// The search also ends once it has found nothing new for so many steps for each cell that it knows.
	quietStepsPerCell = 1000
)

// lastStretch is the part of an attempt that follows the last flag that it raised.
type lastStretch struct {
	start *world.Start
	from  int // The tick on which the flag was raised.
	// lastIn is the last tick that the player spent in each square of the level.
	lastIn map[level.Cell]int
}

func squareOf(w *world.World) level.Cell {
	const side = 4 // cells
	return level.Cell{X: w.Cell().X / side, Y: w.Cell().Y / side}
}

func (s *lastStretch) follow(w *world.World) {
	if start := justRaised(w); start != nil {
		*s = lastStretch{start, int(w.Tick), map[level.Cell]int{}}
	}
	if s.start != nil {
		s.lastIn[squareOf(w)] = int(w.Tick)
	}
}

// fromLastFlag returns an attempt with the ending of r that begins as a retry would have. The error says why there is none.
func fromLastFlag(g *replay.Game[world.Setup, *world.World], r *world.Replay) (*world.Replay, error) {
	var stretch lastStretch
	opened, err := g.Open(r, stretch.follow)
	switch {
	case err != nil:
		return nil, err
	case stretch.start == nil && r.Setup.Start != nil:
		return r, nil
	case stretch.start == nil:
		return nil, errors.New("the attempt raises no flag")
	}
	setup := r.Setup
	setup.Start = stretch.start
	start, err := world.New(setup, r.Seed, r.Build.Rules)
	if err != nil {
		return nil, err
	}
	again, err := g.WithRules(r.Build.Rules).Run(setup, r.Seed, stretch.search(start, r, placedEnding(opened.End()), g.BeforeStep))
	if err != nil {
		return nil, err
	}
	if !again.Outcome.Same(r.Outcome) {
		return nil, fmt.Errorf("no run from the flag at %v was found that ends the same way", stretch.start.Cell)
	}
	again.Note, again.Expect, again.Build.TPS = r.Note, r.Expect, r.Build.TPS
	return again, nil
}

// search looks for input that leads from start to want, the ending of r. The attempt's own input seldom does: a retry
// starts at rest, and with every hazard back at its beginning. If the world panics, search returns the input that led there.
func (s *lastStretch) search(start *world.World, r *world.Replay, want replay.Ending, beat func()) (frames []input.Frame) {
	type cell struct {
		route.Situation
		fate   world.Fate
		hazard level.Cell
	}
	moves := route.RandomInput{MinHold: 5, MaxWait: route.LongestWait(start)}
	search := explore.New(explore.Options[*route.Runner, cell]{
		Cell:   func(w *route.Runner) cell { return cell{w.Situation(), w.Fate, w.PlaceOfDeath()} },
		Move:   moves.Next,
		Rank:   func(w *route.Runner) int { return s.rank(&w.World, len(r.Frames)) },
		Worlds: route.WorldsKept(start),
	})
	defer func() {
		if value := recover(); value != nil {
			frames = search.Trying()
			if frames == nil { // The panic is not the world's.
				panic(value)
			}
		}
	}()

	// The player passed the flag at speed, so their input is tried from a little before it to a little after.
	const before, after, longest = 20, 60, 60 * world.TicksPerSecond
	root := route.NewRunner(start, input.Frame{})
	for from := max(0, s.from-before); from < min(len(r.Frames), s.from+after); from++ {
		beat()
		search.Add(root, r.Frames[from:min(len(r.Frames), from+longest)]...)
	}
	search.Add(root)
	budget, cells, lastNew := search.Steps()+route.Affordable(start, flagSteps), 1, search.Steps()
	for search.Steps() < min(budget, lastNew+cells*quietStepsPerCell) {
		beat()
		for find := range search.Run(1) {
			if find.World.Fate != world.Alive && placedEnding(&find.World.World) == want {
				return find.Way.Frames()
			}
			if find.First {
				cells, lastNew = cells+1, search.Steps()
			}
		}
		if search.Exhausted() {
			break
		}
	}
	return nil
}

// rank leads a search along the attempt's own way: it is lower where the attempt was nearer to its end.
func (s *lastStretch) rank(w *world.World, ticks int) int {
	const ranks = 24
	tick, visited := s.lastIn[squareOf(w)]
	if !visited {
		return ranks
	}
	return ranks * (ticks - tick) / (ticks - s.from + 1)
}
