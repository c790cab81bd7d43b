package play

import (
	"slices"

	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/player"
)

// keptSelf is an attempt that died, and plays again beside the next ones.
type keptSelf struct {
	frames []input.Frame
	trace  *trace.Trace
	body   player.Box // where it will lie; empty if it falls out of the level, or if that is not known
	slowed bool
}

// crowd is the earlier selves of a visit, the oldest first. No death ever pushes one out, and whatever the player
// lets go of can be brought back.
type crowd struct {
	selves []keptSelf
	// before is the selves as they were before the player last let go of any, until another is kept.
	before  []keptSelf
	largest int // the most selves that it has had
}

// keeping is what has become of an attempt that is over.
type keeping int

const (
	notOffered keeping = iota // It did not die, it does not count, or the level keeps no selves.
	kept
	noRoom
	nothingLeft // It pressed no plate, and fell out of the level.
	sameAgain   // It pressed no plate, and fell where a self lies already.
	unkeepable  // It is too long, or the start is not safe for a longer head start.
)

// hasGrown reports whether the crowd is larger than at any earlier call.
func (c *crowd) hasGrown() bool {
	grown := len(c.selves) > c.largest
	c.largest = max(c.largest, len(c.selves))
	return grown
}

func (c *crowd) earlier() (e world.Earlier) {
	for _, s := range c.selves {
		e = append(e, s.frames)
	}
	return e
}

// offer keeps an attempt if it died, and there is a place and a use for it.
func (c *crowd) offer(a *attempt) keeping {
	end := a.world()
	if end.Level().Selves == 0 || !end.Fate.Dead() || a.takenOver != nil {
		return notOffered
	}
	body, lies := end.Remains()
	switch {
	case len(c.selves) >= int(end.Level().Selves):
		return noRoom
	case !a.pressed && !lies:
		return nothingLeft
	case !a.pressed && slices.ContainsFunc(c.selves, func(s keptSelf) bool { return addsNothing(body, s.body) }):
		return sameAgain
	}
	if _, err := world.Following(a.replay()); err != nil { // This comes last, since it builds the next attempt's world.
		return unkeepable
	}
	c.selves, c.before = append(slices.Clip(c.selves), keptSelf{a.replay().Frames, a.trace, body, a.isSlowed()}), nil
	return kept
}

// addsNothing reports whether a body lies on another, and hardly reaches past it.
func addsNothing(body, other player.Box) bool {
	const slack = 3 // pixels
	return body.Moved(0, 1).Overlaps(other) && body.X >= other.X-slack && body.Right() <= other.Right()+slack
}

// letGo removes a self. Those after it now set off a head start sooner, so they wait for as long, and keep time with the scenery.
// They may have needed it, so it is no longer known where they will lie.
func (c *crowd) letGo(i int) {
	c.before, c.selves = c.selves, slices.Delete(slices.Clone(c.selves), i, i+1)
	for n := i; n < len(c.selves); n++ {
		frames := append(make([]input.Frame, world.HeadStart), c.selves[n].frames...)
		c.selves[n].frames, c.selves[n].body = frames[:min(len(frames), world.MaxEarlierTicks)], player.Box{}
	}
}

func (c *crowd) letAllGo() {
	if len(c.selves) > 0 {
		c.before, c.selves = c.selves, nil
	}
}

func (c *crowd) bringBack() { c.selves, c.before = c.before, nil }

// bodiesToCome returns where the selves that are still on their way in w will lie, and where this attempt will once it is kept.
func (a *attempt) bodiesToCome(w *world.World) (bodies []player.Box) {
	selves := a.selves
	if a.keeping == kept {
		selves = a.visit.crowd.selves
	}
	for i, s := range selves {
		if s.body.W > 0 && (i >= len(w.Selves()) || w.Selves()[i].Phase < world.SelfLying) {
			bodies = append(bodies, s.body)
		}
	}
	return bodies
}
