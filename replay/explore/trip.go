package explore

import (
	"fmt"
	"image"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/deep"
	"example.com/oncemore/replay"
)

// movesPerTrip is how many inputs a trip holds in turn.
const movesPerTrip = 6

// candidate is a world that was new to the archive, or cheaper, when its round began.
type candidate[W any, C comparable] struct {
	key   key[C]
	world W
	way   *Way
	base  base[W]
	cost  int
}

// base is the last clone that was made on a way.
type base[W any] struct {
	world W
	ticks int // along the way
	isSet bool
}

// trip is one short run from a cell.
type trip[W replay.World[W], C comparable] struct {
	from   *entry[W]
	number uint64 // seeds its input

	generator  rand.PCG
	random     *rand.Rand // It draws from generator.
	world      W
	base       base[W]
	past       *Way
	unlinked   []input.Line // the lines after past. Most trips find nothing, so a Way is made only on demand.
	line       input.Line   // the input held since those
	ticks      int          // the length of the whole way
	at         key[C]
	steps      int
	candidates []candidate[W, C]
	finished   bool // it has run to its end, with no panic
}

// runTrips makes the round's trips, on as many cores as there are.
func (s *Search[W, C]) runTrips() {
	for i := range s.trips {
		s.trips[i].finished = false
	}
	if cores := min(runtime.GOMAXPROCS(0), len(s.trips)); cores > 1 {
		var next atomic.Int32
		var workers sync.WaitGroup
		for range cores {
			workers.Go(func() {
				defer func() { _ = recover() }() // That trip is made again below.
				for i := next.Add(1); int(i) <= len(s.trips); i = next.Add(1) {
					s.trips[i-1].run(s)
				}
			})
		}
		workers.Wait()
	}
	for i := range s.trips {
		if t := &s.trips[i]; !t.finished {
			s.running = t
			t.run(s)
		}
	}
	s.running = nil
}

func (t *trip[W, C]) run(s *Search[W, C]) {
	t.begin(s, t.from)
	t.at = key[C]{cell: s.options.Cell(t.world)}
	if t.random == nil {
		t.random = rand.New(&t.generator)
	}
	t.generator.Seed(uint64(replay.Hash(s.options.Seed).Add(t.number)), t.number)
	for move := 0; move < movesPerTrip && t.at.ended == ""; move++ {
		line := s.options.Move(t.world, t.random)
		line.Ticks = max(1, line.Ticks)
		t.play(s, line)
	}
	t.finished = true
}

func (t *trip[W, C]) begin(s *Search[W, C], from *entry[W]) {
	t.past, t.unlinked, t.line, t.ticks = from.way, t.unlinked[:0], input.Line{}, from.way.length()
	t.steps, t.candidates, t.base = 0, t.candidates[:0], from.base
	if clone, ok := s.tryClone(from.world); ok {
		t.world = clone
	} else {
		t.world = t.rebuild(s)
	}
}

func (s *Search[W, C]) tryClone(w W) (clone W, ok bool) {
	if clone, ok := s.options.Spares.cloneOf(w); ok {
		return clone, true
	}
	return deep.TryClone(w)
}

// keepBase makes a clone of the trip's world its base, if there is one to be had.
func (t *trip[W, C]) keepBase(s *Search[W, C]) bool {
	clone, ok := s.tryClone(t.world)
	if ok {
		t.base = base[W]{clone, t.ticks, true}
	}
	return ok
}

// copy returns a second world like the trip's own.
func (t *trip[W, C]) copy(s *Search[W, C]) W {
	if t.keepBase(s) {
		return t.base.world
	}
	return t.rebuild(s)
}

// rebuild simulates the trip's way again, for a world that cannot be copied.
func (t *trip[W, C]) rebuild(s *Search[W, C]) (w W) {
	switch {
	case t.base.isSet:
		w = t.base.world.Clone()
	case s.options.Start != nil:
		w = s.options.Start()
	default:
		panic(fmt.Errorf("explore needs Options.Start: %w", replay.ErrNoClone))
	}
	for _, f := range t.way().framesFrom(t.base.ticks) {
		t.steps++
		w.Step(f)
	}
	return w
}

func (t *trip[W, C]) way() *Way {
	for _, line := range t.unlinked {
		t.past = t.past.then(line)
	}
	t.unlinked = t.unlinked[:0]
	return t.past.then(t.line)
}

// play steps the world through a line, or to its end.
func (t *trip[W, C]) play(s *Search[W, C], line input.Line) {
	t.unlinked, t.line = append(t.unlinked, t.line), input.Line{Frame: line.Frame}
	for t.line.Ticks < line.Ticks && t.at.ended == "" {
		t.line.Ticks++ // First, so that a panic has its fatal frame.
		t.ticks++
		t.steps++
		t.world.Step(line.Frame)
		if cell, ended := s.options.Cell(t.world), t.world.Ending().Kind; cell != t.at.cell || ended != "" {
			t.enter(s, key[C]{cell, ended})
		}
	}
}

// enter keeps a copy of the world if the archive has none as cheap for its cell.
func (t *trip[W, C]) enter(s *Search[W, C], at key[C]) {
	t.at = at
	cost := t.ticks
	if s.options.Cost != nil {
		cost = s.options.Cost(t.world)
	}
	if known := s.archive.get(at); known == nil || cost < known.cost {
		world := t.copy(s)
		t.candidates = append(t.candidates, candidate[W, C]{at, world, t.way(), t.base, cost})
	}
}

// randomLine holds each axis at an end or in the middle, about one button, and each pointer anywhere.
func randomLine(actions input.Actions, random *rand.Rand) input.Line {
	line := input.Line{Ticks: 2 + random.IntN(19)}
	for axis := range actions.Axes {
		line.Frame = line.Frame.WithAxis(input.Axis(axis), (random.Int32N(3)-1)*input.Full)
	}
	for button := range actions.Buttons {
		line.Frame = line.Frame.WithButton(input.Button(button), random.IntN(len(actions.Buttons)+1) == 0)
	}
	for pointer := range actions.Pointers {
		at := image.Pt(random.IntN(max(1, actions.Screen.X)), random.IntN(max(1, actions.Screen.Y)))
		line.Frame = line.Frame.WithPointer(input.Pointer(pointer), at, random.IntN(pointer+2) == 0)
	}
	return line
}
