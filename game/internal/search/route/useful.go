package route

import (
	"cmp"
	"math/bits"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// mostUseful is how many deaths are tried after one crowd.
const mostUseful = 24

// usefulFalls returns the deaths that are worth keeping after a crowd, the best first. The sorts of use take turns.
func (s *crowdSearch) usefulFalls(start *world.World, c *crowd) (useful []Fall) {
	falls := slices.SortedStableFunc(slices.Values(c.found.falls), byLength)
	bodies := slices.DeleteFunc(slices.Clone(falls), func(f Fall) bool { return f.Body.W == 0 })
	sorts := [][]Fall{onSwitches(start, bodies)}
	if s.lead.toFirstCog != nil {
		sorts = append(sorts, furthestOn(bodies, s.lead.toFirstCog))
	}
	sorts = append(sorts, furthestOn(bodies, s.lead.toGoal), overPlates(start, falls, platesOf(c.falls)), inLinesOfFire(bodies))
	for turn := range mostUseful {
		for _, sort := range sorts {
			if turn < len(sort) && !slices.ContainsFunc(useful, func(f Fall) bool { return f.key() == sort[turn].key() }) {
				useful = append(useful, sort[turn])
			}
		}
	}
	return useful[:min(len(useful), mostUseful)]
}

// onSwitches returns a body on each plate and in each gateway.
func onSwitches(start *world.World, bodies []Fall) (found []Fall) {
	for i := range start.Entities {
		box, roles := start.Entities[i].Box, start.Kind(i).Roles
		if !roles.Has(level.Switches | level.Switched) {
			continue
		}
		if n := slices.IndexFunc(bodies, func(f Fall) bool { return f.Body.Overlaps(grown(box, -1)) }); n >= 0 {
			found = append(found, bodies[n])
		}
	}
	return found
}

// furthestOn returns bodies to stand on, those nearest to an aim first. They are far apart, and then fill the gaps.
func furthestOn(bodies []Fall, to *Distances) (found []Fall) {
	left := func(f Fall) int { return to.Of(level.Cell{X: f.Cell().X, Y: (f.Body.Y - 1) / cell}) }
	bodies = slices.SortedStableFunc(slices.Values(bodies), func(a, b Fall) int { return cmp.Compare(left(a), left(b)) })
	for _, pass := range [...]struct {
		apart int32
		until int
	}{{2 * cell, 2}, {5 * cell, 6}, {cell, mostUseful}} {
		for _, f := range bodies {
			isNear := func(other Fall) bool { return abs(other.Body.X-f.Body.X)+abs(other.Body.Y-f.Body.Y) < pass.apart }
			if len(found) < pass.until && !slices.ContainsFunc(found, isNear) {
				found = append(found, f)
			}
		}
	}
	if len(found) > 1 { // The very furthest takes perfect play, and so makes a poor win.
		found[0], found[1] = found[1], found[0]
	}
	return found
}

// overPlates returns a life for each set of plates that one can tread, and the same life waiting on each plate.
// Those with the most plates that are not yet worked come first.
func overPlates(start *world.World, falls []Fall, worked plateSet) (found []Fall) {
	fresh := func(f Fall) int { return bits.OnesCount64(uint64(f.plates &^ worked)) }
	seen := map[plateSet]bool{0: true}
	for _, f := range slices.SortedStableFunc(slices.Values(falls), func(a, b Fall) int { return fresh(b) - fresh(a) }) {
		if seen[f.plates] || len(found) >= mostUseful {
			continue
		}
		seen[f.plates], found = true, append(found, f)
		skipped := worked
		if fresh(f) == 0 { // A gate may need one of these held for longer.
			skipped = 0
		}
		if slow, ok := lingering(start, f, skipped); ok {
			found = append(found, slow)
		}
	}
	return found
}

// lingering returns a life with a long wait on each of its plates, but for some. It reports false if that life does not die.
func lingering(start *world.World, f Fall, skipped plateSet) (Fall, bool) {
	const wait = 5 * world.TicksPerSecond
	r := NewRunner(start, input.Frame{})
	var frames []input.Frame
	play := func(more ...input.Frame) {
		for i := 0; i < len(more) && r.Fate == world.Alive; i++ {
			r.Step(more[i])
			frames = append(frames, more[i])
		}
	}
	for _, frame := range (Lives{Frames: f.Frames}).Held(overtime).Frames {
		play(frame)
		if r.trodden&^skipped != 0 {
			skipped |= r.trodden
			play(make([]input.Frame, wait)...)
		}
	}
	if !r.Fate.Dead() || len(frames) < wait {
		return f, false
	}
	slow := r.fallOf(frames)
	slow.lingers = true
	return slow, true
}

// inLinesOfFire returns, for each turret or other entity that kills, the body of the life that it killed nearest to it.
func inLinesOfFire(bodies []Fall) (found []Fall) {
	apart := func(f Fall) int32 { return abs(f.Cell().X-f.killer.X) + abs(f.Cell().Y-f.killer.Y) }
	for _, f := range bodies {
		if f.killer == nil {
			continue
		}
		i := slices.IndexFunc(found, func(other Fall) bool { return *other.killer == *f.killer })
		if i < 0 {
			found = append(found, f)
		} else if apart(f) < apart(found[i]) {
			found[i] = f
		}
	}
	return found
}
