package coach

import (
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// foothold is what a changed run has reached beyond the fatal one. A higher value is better.
type foothold uint8

const (
	noFoothold    foothold = iota
	onCourse               // in a long fall, well below the death
	onWall                 // sliding down a wall
	onLooseGround          // where the player cannot stay
	onBoost                // a spring, a diamond or a beetle
	onFirmFooting          // or at the goal, or in a fall on purpose
)

// Lengths, in ticks.
const (
	firmTicks = 30  // for which a player can let go on a firm footing, and never leave the ground
	overtime  = 100 // for which a trial goes on after its input has run out
	// shortTicks is how long after the death a run that stops short must still be standing.
	shortTicks = 60
)

// trial plays one change after another in the same memory.
type trial struct {
	fatal          *fatalRun
	world, scratch world.World
	from           int
	frames         []input.Frame // from there on
	steps          int           // in all trials
}

// result is the best foothold of a trial, and how many frames it took to get there.
type result struct {
	foothold foothold
	ticks    int
}

func (t *trial) begin(c *change) {
	t.from, t.frames = c.from, t.frames[:0]
	t.world.CopyFrom(t.fatal.worlds[c.from])
	t.steps++
}

func (t *trial) step(f input.Frame) {
	t.frames = append(t.frames, f) // First, so that a crash has its fatal frame.
	t.steps++
	t.world.Step(f)
}

// playOnward plays a change until it reaches a firm footing further on, or fails to.
func (t *trial) playOnward(e edit, c *change) (best result) {
	t.begin(c)
	w, end, nextLook := &t.world, len(t.fatal.frames)+c.inserted+overtime, 0
	if c.script != nil {
		end = c.from + len(c.script) + overtime
	} else if c.climber != nil {
		end += overtime
	}
	awaited, nearest := t.fatal.isAboutAPress(e), route.Unreachable
	for i := c.from; i < end && w.Fate == world.Alive; i++ {
		t.step(c.frame(i, w, t.fatal.frames))
		awaited = awaited && !e.isMadeAt(i, w)
		if awaited && i >= e.pressAt()+t.fatal.graceOf(e) {
			return result{} // The move that the advice would name is not possible here.
		}
		if awaited {
			continue
		}
		held := t.fatal.footholdAt(w)
		if held == onLooseGround && i >= nextLook && w.Fate == world.Alive {
			nextLook = i + 4
			if t.standsFirm() {
				return result{onFirmFooting, len(t.frames)}
			}
		}
		// In a chain of boosts, the same input may carry the player from one to the next.
		chained := held == onBoost && t.fatal.distance(w) <= nearest-footholdMargin && i < len(t.fatal.frames)+longestFix/2
		if chained {
			nearest, end = t.fatal.distance(w), max(end, i+overtime)
		}
		if (held > best.foothold || chained) && w.Fate == world.Alive {
			best = result{held, len(t.frames)}
		}
	}
	if !awaited && t.fatal.isOverWell(w) {
		return result{onFirmFooting, len(t.frames)}
	}
	return best
}

// isAboutAPress reports whether e adds or moves a jump or a dash.
func (f *fatalRun) isAboutAPress(e edit) bool {
	switch e.kind {
	case jump, dash, leap, shift, climb:
		return true
	case retime:
		return e.control.Has(route.Buttons) && e.control.Get(f.frames[e.at]) != 0
	default:
		return false
	}
}

// graceOf returns how many ticks e's press may take to have an effect. An added press gets none, since it is tried at
// other times too.
func (f *fatalRun) graceOf(e edit) int {
	if e.kind == shift || e.kind == retime {
		return f.bufferTicks()
	}
	if e.kind == climb {
		return toTheEnd
	}
	return 0
}

// standsFirm reports whether the player is on a firm footing further on. If so, it adds the test's wait to the frames.
func (t *trial) standsFirm() bool {
	if !onLastingGround(&t.world) {
		return false
	}
	end, before := &t.scratch, len(t.frames)
	t.frames = append(t.frames, make([]input.Frame, firmTicks)...) // First, so that a crash has its fatal frame.
	stands := route.FootingTest{Ticks: firmTicks}.Passes(&t.world, end)
	waited := int(end.Tick - t.world.Tick)
	t.steps += waited
	if end.Fate == world.Won || stands && t.fatal.footholdAt(end) == onLooseGround && onLastingGround(end) {
		t.frames = t.frames[:before+waited]
		return true
	}
	t.frames = t.frames[:before]
	return false
}

// playToStop plays a change, lets go once the player stands after it, and reports whether they outlive the fatal run there.
func (t *trial) playToStop(e edit, c *change) result {
	if e.kind == climb {
		return result{}
	}
	t.begin(c)
	w, stopped, awaited := &t.world, false, t.fatal.isAboutAPress(e)
	for i := c.from; i < len(t.fatal.frames)+shortTicks && w.Fate == world.Alive; i++ {
		f := c.frame(i, w, t.fatal.frames)
		stopped = stopped || i > e.at && w.Did(world.Landed) || i >= len(t.fatal.frames) && w.Player.Grounded
		if stopped {
			f = input.Frame{}
		}
		t.step(f)
		awaited = awaited && !e.isMadeAt(i, w)
	}
	if awaited || w.Fate != world.Alive || !w.Player.Grounded {
		return result{}
	}
	return result{onFirmFooting, len(t.frames)}
}
