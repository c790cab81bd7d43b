package trace

import (
	"cmp"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
)

// Span is some ticks, with both its ends.
type Span struct{ First, Last int }

// Outing is a time for which an echo is out of its mirror. At each tick it is where the player was Delay ticks before.
type Outing struct {
	Span
	Delay  int
	Chases bool
}

// Hold is a time for which an echo is on a plate of a circuit.
type Hold struct {
	Span
	Circuit int32
}

// Echoes is what the echoes of a trail have done. Both lists are in the order of their first ticks.
type Echoes struct {
	Outings []Outing
	Holds   []Hold

	mirrors, plates []int // indexes of the world's entities
	// The latest outing of each mirror and the latest hold of each circuit, counted from 1.
	lastOuting []int
	lastHold   [level.Circuits + 1]int
}

// Retraced returns the parts of the player's track that the chasers go over, or else the friends. It joins those that
// overlap, since hundreds of echoes may share a way.
func (e *Echoes) Retraced(chasers bool) (ways []Span) {
	for _, o := range e.Outings {
		if o.Chases == chasers {
			ways = append(ways, Span{o.First - o.Delay, o.Last - o.Delay})
		}
	}
	slices.SortFunc(ways, func(a, b Span) int { return cmp.Compare(a.First, b.First) })
	joined := ways[:0]
	for _, way := range ways {
		if n := len(joined); n > 0 && way.First <= joined[n-1].Last {
			joined[n-1].Last = max(joined[n-1].Last, way.Last)
		} else {
			joined = append(joined, way)
		}
	}
	return joined
}

func watchEchoes(w *world.World) (e Echoes) {
	for i := range w.Entities {
		switch w.Spec(i).Kind {
		case level.Echo:
			e.mirrors = append(e.mirrors, i)
		case level.Plate:
			e.plates = append(e.plates, i)
		default:
		}
	}
	e.lastOuting = make([]int, len(e.mirrors))
	return e
}

// add takes in the step that w has just made.
func (e *Echoes) add(w *world.World) {
	tick, anyOut := int(w.Tick), false
	for n, i := range e.mirrors {
		if !w.Entities[i].Follows() {
			continue
		}
		anyOut = true
		if last := e.lastOuting[n]; last == 0 || !e.Outings[last-1].carryOn(tick) {
			e.Outings = append(e.Outings, Outing{Span{tick, tick}, int(w.Spec(i).Delay), w.Spec(i).Chases})
			e.lastOuting[n] = len(e.Outings)
		}
	}
	if anyOut {
		e.addHolds(w)
	}
}

func (e *Echoes) addHolds(w *world.World) {
	for _, i := range e.plates {
		plate := &w.Entities[i]
		isOn := func(echo int) bool { return w.Entities[echo].Follows() && w.Entities[echo].Box.Overlaps(plate.Box) }
		if plate.Phase != world.Active || !slices.ContainsFunc(e.mirrors, isOn) {
			continue
		}
		tick, circuit := int(w.Tick), w.Spec(i).Circuit
		if last := e.lastHold[circuit]; last == 0 || !e.Holds[last-1].carryOn(tick) {
			e.Holds = append(e.Holds, Hold{Span{tick, tick}, circuit})
			e.lastHold[circuit] = len(e.Holds)
		}
	}
}

// carryOn extends the span to a tick, unless it ended earlier than the tick before.
func (s *Span) carryOn(tick int) bool {
	if s.Last < tick-1 {
		return false
	}
	s.Last = tick
	return true
}
