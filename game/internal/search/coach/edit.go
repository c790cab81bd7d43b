package coach

import (
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

type editKind uint8

const (
	keep    editKind = iota // a direction is held on
	retime                  // a change of input comes earlier or later
	shift                   // a press and its release both do
	drop                    // a press is left out
	aim                     // a dash goes another way
	jump                    // one is put in
	dash                    // one is put in
	leap                    // a jump, with a dash at its top
	climb                   // kicks from wall to wall
	steer                   // another direction is held
	wait                    // everything from here on comes later
	replace                 // a search has chosen everything from here on
)

// Lengths, in ticks.
const (
	fullJump = 28
	tapJump  = 4
	dashHold = 9
	toTheEnd = 1 << 20
)

// edit is one candidate change to the fatal run.
type edit struct {
	kind  editKind
	cost  int // how large the change feels to a player
	at    int // the index of the frame that it is about
	by    int // ticks by which it delays something: a change of input, each kick or all the rest
	lasts int // ticks for which a jump or a direction is held

	control  control
	together bool  // the other controls that change at that frame go along
	x, y     int32 // a direction, as -1, 0 or 1
	andJump  bool  // jump is held on along with the direction
	steers   bool  // a jump also holds x from then on
}

// isTimed reports whether a player has to make the change at the right moment.
func (e edit) isTimed() bool { return e.kind != keep && e.kind != drop && e.kind != aim }

// pressAt returns the index of the frame with the press that e adds or moves.
func (e edit) pressAt() int { return e.at + e.by }

// isMadeAt reports whether the step at index i, which has led to w, has made the move of e's press.
func (e edit) isMadeAt(i int, w *world.World) bool {
	return i >= e.pressAt() && w.Did(e.control.events()...)
}

// later returns e made some ticks later.
func (e edit) later(ticks int) edit {
	if e.kind == retime || e.kind == shift || e.kind == wait || e.kind == climb {
		e.by += ticks
	} else {
		e.at += ticks
	}
	return e
}

// override holds a control at one value for the indexes from to to-1.
type override struct {
	control  control
	value    int32
	from, to int
}

// change is what an edit does to the frames.
type change struct {
	from      int // the index of the first frame that differs
	overrides []override
	inserted  int           // empty frames, at from
	script    []input.Frame // in place of the frames from there on
	climber   *climber      // likewise
}

// frame returns the changed run's frame at index i, for the world there. The last one is held on.
func (c *change) frame(i int, w *world.World, recorded []input.Frame) (f input.Frame) {
	switch {
	case c.climber != nil:
		return c.climber.next(w)
	case c.script != nil:
		return c.script[min(i-c.from, len(c.script)-1)]
	case i < c.from+c.inserted:
		return f
	}
	f = recorded[min(i-c.inserted, len(recorded)-1)]
	for _, o := range c.overrides {
		if o.from <= i && i < o.to {
			f = o.control.set(f, o.value)
		}
	}
	return f
}

func (c *change) set(what control, value int32, from, ticks int) {
	c.overrides, c.from = append(c.overrides, override{what, value, from, from + ticks}), min(c.from, from)
}

// press releases the button for a tick first, in case it is down.
func (c *change) press(button control, at, ticks int) {
	if at > 0 {
		c.set(button, 0, at-1, 1)
	}
	c.set(button, 1, at, ticks)
	c.set(button, 0, at+ticks, 1)
}

func (c *change) point(x, y int32, at int) {
	c.set(xControl, x*input.Full, at, dashHold)
	c.set(yControl, y*input.Full, at, dashHold)
}

// changeOf returns what an edit does, or false if it makes no sense at its time.
func (f *fatalRun) changeOf(e edit) (c change, ok bool) {
	if e.at < 0 || e.at >= len(f.frames) {
		return c, false
	}
	if (e.kind == jump || e.kind == leap) && f.happened(e.at, jumpControl.events()...) {
		return c, false // "Jump here" is no advice to a player who did.
	}
	c.from, ok = e.at, true
	switch e.kind {
	case keep:
		c.set(xControl, xControl.get(f.heldBefore(e.at)), e.at, toTheEnd)
		if e.andJump {
			c.set(jumpControl, 1, e.at, fullJump)
		}
	case retime:
		ok = f.retime(&c, e)
	case shift, drop:
		f.shiftOrDrop(&c, e)
	case aim:
		c.point(e.x, e.y, e.at)
	case jump:
		c.press(jumpControl, e.at, e.lasts)
		if e.steers {
			c.set(xControl, e.x*input.Full, e.at, toTheEnd)
		}
	case dash:
		c.press(dashControl, e.at, dashHold)
		c.point(e.x, e.y, e.at)
		if e.x != 0 {
			c.set(xControl, e.x*input.Full, e.at, toTheEnd)
		}
	case leap:
		const top = 22 // ticks
		c.press(jumpControl, e.at, top)
		c.set(xControl, e.x*input.Full, e.at, toTheEnd)
		c.press(dashControl, e.at+top, dashHold)
		c.point(e.x, e.y, e.at+top)
	case climb:
		c.climber, ok = &climber{way: f.worlds[e.at].Player.Facing, delay: e.by}, e.by >= 0
	case steer:
		c.set(xControl, e.x*input.Full, e.at, e.lasts)
	case wait:
		c.inserted, ok = e.by, e.by > 0
	case replace:
		ok = false // Its script is the search's.
	}
	return c, ok && c.from >= 0
}

// retime stops short of the neighbouring changes, or it would undo one.
func (f *fatalRun) retime(c *change, e edit) bool {
	for what := range controlCount {
		before, after := what.get(f.frames[e.at-1]), what.get(f.frames[e.at])
		if before == after || what != e.control && !e.together {
			continue
		}
		from, _ := f.heldRange(what, e.at-1)
		_, to := f.heldRange(what, e.at)
		switch {
		case e.by == 0 || e.at+e.by <= from || e.at+e.by >= to:
			return false
		case e.by < 0:
			c.set(what, after, e.at+e.by, -e.by)
		default:
			c.set(what, before, e.at, e.by)
		}
	}
	return true
}

func (f *fatalRun) shiftOrDrop(c *change, e edit) {
	_, end := f.heldRange(e.control, e.at)
	c.set(e.control, 0, e.at, end-e.at)
	if e.kind == drop {
		return
	}
	c.press(e.control, e.at+e.by, end-e.at)
	if held := f.frames[e.at]; e.control == dashControl {
		c.point(sign(held.Axis(world.X)), sign(held.Axis(world.Y)), e.at+e.by)
	}
}

// heldRange returns the indexes around i over which c keeps its value. One that is
// still held at the death is taken to last.
func (f *fatalRun) heldRange(c control, i int) (from, to int) {
	value := c.get(f.frames[i])
	from, to = i, i
	for from > 0 && c.get(f.frames[from-1]) == value {
		from--
	}
	for to < len(f.frames) && c.get(f.frames[to]) == value {
		to++
	}
	if to == len(f.frames) {
		return from, toTheEnd
	}
	return from, to
}
