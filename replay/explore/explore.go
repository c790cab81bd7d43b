// Package explore searches for what a player can reach in any [replay.World].
//
// It needs no hints. It keeps one world for each coarse cell, such as a tile of the
// level. Again and again it takes the world of a rarely picked cell on a short trip of
// random input, and files each cell that is new. This is the idea of Go-Explore.
//
// Budgets are in steps and the randomness is seeded, so a search gives the same result on
// every machine and any number of cores. One that finds nothing proves nothing.
package explore

import (
	"container/heap"
	"iter"
	"math/rand/v2"

	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

// Options describe a search. It needs Cell, and Actions or Move.
type Options[W replay.World[W], C comparable] struct {
	// Cell says which worlds count as the same. It is called after every step. A few
	// thousand cells suit a search: with too few it cannot keep its progress, and with
	// too many it never comes back to one.
	Cell func(W) C
	// Actions are what a trip holds at random, for 2 to 20 ticks at a time.
	Actions input.Actions
	// Move, if set, chooses what a trip holds next instead.
	Move func(W, *rand.Rand) input.Line
	Seed uint64
	// Start returns a new world like the one that is added. It is needed only if that
	// world cannot be copied ([replay.ErrNoClone]). Whenever the search cannot have a clone, it simulates
	// the way again, from an earlier clone or else from Start. Those steps count against its budget.
	Start func() W

	// Cost, if set, replaces the number of ticks in deciding which world a cell keeps: the lowest.
	Cost func(W) int
	// Rank, if set, leads the search: a cell counts as picked so many times already. It
	// is never picked if that is [Never].
	Rank func(W) int
	// Trips is how many trips run at a time, on all cores; 0 means 1. The result depends on this number. If it is above 1,
	// the world's clones and the functions here are used concurrently.
	Trips int
	// Worlds, if set, limits how many worlds are kept. Past the limit, often picked cells are dropped from the queue.
	Worlds int
	// KeepPicks makes a cell that gets a cheaper world keep its count of picks, where it would start again as if new.
	// The search then covers its ground in far fewer steps, but does less to make each way cheap.
	KeepPicks bool
	// Spares, if set, saves allocating. A find's world then lasts only until the next find is asked for.
	// It does not suit a world that cannot be copied.
	Spares *Spares[W]
}

// Never is the rank of a cell that is not worth going on from.
const Never = 1 << 30

// Search is an exploration in progress.
type Search[W replay.World[W], C comparable] struct {
	options Options[W, C]
	archive archive[W, C]
	queue   queue[W]
	trips   []trip[W, C]
	running *trip[W, C] // the trip that is running on the caller's goroutine
	pending []Find[W, C]
	yielded int // how many of the pending finds
	spent   []W // the worlds that become spares once the pending finds have been yielded
	picks   uint64
	steps   int
}

// Find is a world that is the first in its cell, or cheaper than those before it.
type Find[W replay.World[W], C comparable] struct {
	// World belongs to the search: clone it before stepping it.
	World W
	Cell  C
	Way   *Way
	First bool // no world had reached its cell before
}

// New returns a search that has nowhere to start from yet: see [Search.Add].
func New[W replay.World[W], C comparable](o Options[W, C]) *Search[W, C] {
	if o.Move == nil {
		o.Move = func(_ W, random *rand.Rand) input.Line { return randomLine(o.Actions, random) }
	}
	return &Search[W, C]{options: o, archive: newArchive[W, C](), trips: make([]trip[W, C], max(1, o.Trips))}
}

// Add files start, and the cells that frames lead through from there. It leaves start as it is.
func (s *Search[W, C]) Add(start W, frames ...input.Frame) {
	t := &s.trips[0]
	s.running = t
	t.begin(s, &entry[W]{world: start})
	t.keepBase(s) // The start's cell may be known already.
	t.enter(s, key[C]{s.options.Cell(t.world), t.world.Ending().Kind})
	for _, line := range input.Lines(frames) {
		t.play(s, line)
	}
	s.running = nil
	s.file(t)
}

// Run searches for at least so many more steps, unless every world has ended. It yields
// the finds, which include the first world to end in each way in each cell. The loop
// may be left at any time, and the next Run carries on from there.
//
// A panic in a world reaches the caller, and [Search.Trying] then has its input.
func (s *Search[W, C]) Run(steps int) iter.Seq[Find[W, C]] {
	return func(yield func(Find[W, C]) bool) {
		for end := s.steps + steps; ; s.round() {
			for s.yielded < len(s.pending) {
				s.yielded++
				if !yield(s.pending[s.yielded-1]) {
					return
				}
			}
			s.dropFinds()
			if s.steps >= end || s.Exhausted() {
				return
			}
		}
	}
}

// Rerank asks [Options.Rank] again about each cell in the queue, for a search whose aim has changed.
func (s *Search[W, C]) Rerank() {
	var never []*entry[W]
	for _, e := range s.queue {
		e.rank = s.rankOf(e.world) + e.picks
		if e.rank >= Never {
			never = append(never, e)
		}
	}
	heap.Init(&s.queue)
	for _, e := range never {
		s.dequeue(e.index)
	}
}

func (s *Search[W, C]) rankOf(w W) int {
	if s.options.Rank == nil {
		return 0
	}
	return s.options.Rank(w)
}

// Close ends the search, and gives all its worlds to [Options.Spares].
func (s *Search[W, C]) Close() {
	for len(s.queue) > 0 {
		s.dequeue(len(s.queue) - 1)
	}
	s.dropFinds()
}

// Steps returns how many steps the search has simulated.
func (s *Search[W, C]) Steps() int { return s.steps }

// Exhausted reports whether there is no cell to go on from.
func (s *Search[W, C]) Exhausted() bool { return len(s.queue) == 0 }

// Trying returns the input of the trip in which a world has panicked or hung, up to that step, or nil.
func (s *Search[W, C]) Trying() []input.Frame {
	if s.running == nil {
		return nil
	}
	return s.running.way().Frames()
}

// round makes one set of trips. They only read the archive, and are filed in a fixed
// order afterwards, so it does not matter which core makes which.
func (s *Search[W, C]) round() {
	for i := range s.trips {
		from := s.queue[0]
		s.picks++
		s.trips[i].from, s.trips[i].number = from, s.picks
		from.picks, from.rank, from.turn = from.picks+1, from.rank+1, s.picks
		heap.Fix(&s.queue, 0)
	}
	s.runTrips()
	for i := range s.trips {
		s.file(&s.trips[i])
	}
}

// file puts a trip's finds in the archive, unless an earlier trip found cheaper ones.
func (s *Search[W, C]) file(t *trip[W, C]) {
	s.steps += t.steps
	s.spend(t.world)
	for _, c := range t.candidates {
		e := s.archive.get(c.key)
		known := e != nil
		if !known {
			e = s.archive.add(c.key)
		} else if e.cost <= c.cost {
			s.spend(c.world)
			continue
		}
		s.pending = append(s.pending, Find[W, C]{c.world, c.key.cell, c.way, !known})
		e.cost = c.cost
		s.enqueue(e, c)
	}
	clear(t.candidates)
}

// enqueue gives a cell its new world.
func (s *Search[W, C]) enqueue(e *entry[W], c candidate[W, C]) {
	if e.index >= 0 {
		s.dequeue(e.index)
	}
	if !s.options.KeepPicks {
		e.picks = 0
	}
	e.rank = s.rankOf(c.world) + e.picks
	if c.key.ended != "" || e.rank >= Never {
		s.spend(c.world)
		return
	}
	if limit := s.options.Worlds; limit > 0 && len(s.queue) >= limit {
		s.dequeue(len(s.queue) - 1) // A leaf of the heap, and so one of the more picked.
	}
	s.picks++
	e.world, e.way, e.base, e.turn = c.world, c.way, c.base, s.picks
	heap.Push(&s.queue, e)
}

func (s *Search[W, C]) dequeue(index int) {
	s.spend(s.queue[index].world)
	heap.Remove(&s.queue, index)
}

// spend marks a world as a spare. That must wait, since a pending find may have the world.
func (s *Search[W, C]) spend(w W) {
	if s.options.Spares != nil {
		s.spent = append(s.spent, w)
	}
}

func (s *Search[W, C]) dropFinds() {
	if s.options.Spares != nil {
		s.options.Spares.add(s.spent)
	}
	clear(s.pending)
	s.spent, s.pending, s.yielded = s.spent[:0], s.pending[:0], 0
}
