package coach

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/player"
)

// plateSet has a bit for each plate, by its entity's index. The plates of a level with very many share their bits.
type plateSet uint64

func plateBit(entity int) plateSet { return 1 << (entity % 64) }

// platesUnder returns the plates that a box presses.
func platesUnder(w *world.World, b player.Box) (plates plateSet) {
	for i := range w.Entities {
		if w.Entities[i].Box.Overlaps(b) && w.Kind(i).Roles.Has(level.Switches) {
			plates |= plateBit(i)
		}
	}
	return plates
}

// scout is a runner that remembers what its life would do as an earlier self.
type scout struct {
	route.Runner
	trodden plateSet
	// lead is the input from tick 0 to where the scout was added to a search, whose ways begin there.
	lead []input.Frame
}

func newScout(start *world.World) *scout {
	return &scout{Runner: *route.NewRunner(start, input.Frame{})}
}

// Step implements replay.World.
func (s *scout) Step(f input.Frame) {
	s.Runner.Step(f)
	if s.Player.Grounded {
		s.trodden |= platesUnder(&s.World, s.Player.Box())
	}
}

// Clone implements replay.World.
func (s *scout) Clone() *scout {
	c := new(scout)
	c.become(s)
	return c
}

func (s *scout) become(from *scout) {
	s.Become(&from.Runner)
	s.trodden, s.lead = from.trodden, from.lead
}

// playOn steps through the next few frames of an attempt, so that a long one holds up no update.
func (s *scout) playOn(frames []input.Frame) (work int) {
	for _, f := range s.nextOf(frames) {
		if s.Fate == world.Alive {
			work += s.TickWork()
			s.Step(f)
		}
	}
	s.lead = frames[:s.Tick]
	return work
}

func (s *scout) nextOf(frames []input.Frame) []input.Frame {
	const piece = 64 // ticks
	return frames[s.Tick:min(int(s.Tick)+piece, len(frames))]
}

func (s *scout) hasPlayed(frames []input.Frame) bool {
	return s.Fate != world.Alive || int(s.Tick) == len(frames)
}
