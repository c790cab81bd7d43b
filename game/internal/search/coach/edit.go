package coach

import (
	"example.com/oncemore/game/internal/search/route"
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
	jump                    // a jump is added
	dash                    // a dash is added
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
	at    int // the index of the frame that the edit concerns
	by    int // ticks by which it delays something: a change of input, each kick or all the rest
	lasts int // ticks for which a jump or a direction is held

	control  route.Controls
	together bool  // the other controls that change at that frame go along
	x, y     int32 // a direction, as -1, 0 or 1
	andJump  bool  // jump is held on along with the direction
	steers   bool  // a jump also holds x from then on
}

// isTimed reports whether a player has to make the change at the right moment.
func (e edit) isTimed() bool { return e.kind != keep && e.kind != drop && e.kind != aim }

func (e edit) addsDash() bool { return e.kind == dash || e.kind == leap }

// pressAt returns the index of the frame with the press that e adds or moves.
func (e edit) pressAt() int { return e.at + e.by }

// isMadeAt reports whether e's press has taken effect in the step at index i, which led to w.
func (e edit) isMadeAt(i int, w *world.World) bool {
	return i >= e.pressAt() && w.Did(eventsOf(e.control)...)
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

// override is a move that is held until an index, whatever the fatal run's input was.
type override struct {
	route.Move
	until int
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
		if o.At <= i && i < o.until {
			f = o.Apply(f)
		}
	}
	return f
}

func (c *change) set(what route.Controls, value int32, from, ticks int) {
	move := route.Move{At: from, Controls: what, To: what.Set(input.Frame{}, value)}
	c.overrides, c.from = append(c.overrides, override{move, from + ticks}), min(c.from, from)
}

// press releases the button for a tick first, in case it is down.
func (c *change) press(button route.Controls, at, ticks int) {
	if at > 0 {
		c.set(button, 0, at-1, 1)
	}
	c.set(button, 1, at, ticks)
	c.set(button, 0, at+ticks, 1)
}

func (c *change) point(x, y int32, at int) {
	c.set(route.Steer, x*input.Full, at, dashHold)
	c.set(route.Aim, y*input.Full, at, dashHold)
}

// changeOf returns what an edit does, or false if it makes no sense at its time.
func (f *fatalRun) changeOf(e edit) (c change, ok bool) {
	if e.at < 0 || e.at >= len(f.frames) {
		return c, false
	}
	if (e.kind == jump || e.kind == leap) && f.happened(e.at, eventsOf(route.Jump)...) {
		return c, false // "Jump here" is no advice to a player who did.
	}
	c.from, ok = e.at, true
	switch e.kind {
	case keep:
		c.set(route.Steer, route.Steer.Get(f.heldBefore(e.at)), e.at, toTheEnd)
		if e.andJump {
			c.set(route.Jump, 1, e.at, fullJump)
		}
	case retime:
		ok = f.retime(&c, e)
	case shift, drop:
		f.shiftOrDrop(&c, e)
	case aim:
		c.point(e.x, e.y, e.at)
	case jump:
		c.press(route.Jump, e.at, e.lasts)
		if e.steers {
			c.set(route.Steer, e.x*input.Full, e.at, toTheEnd)
		}
	case dash:
		c.press(route.Dash, e.at, dashHold)
		c.point(e.x, e.y, e.at)
		if e.x != 0 {
			c.set(route.Steer, e.x*input.Full, e.at, toTheEnd)
		}
	case leap:
		const top = 22 // ticks
		c.press(route.Jump, e.at, top)
		c.set(route.Steer, e.x*input.Full, e.at, toTheEnd)
		c.press(route.Dash, e.at+top, dashHold)
		c.point(e.x, e.y, e.at+top)
	case climb:
		c.climber, ok = &climber{way: f.worlds[e.at].Player.Facing, delay: e.by}, e.by >= 0
	case steer:
		c.set(route.Steer, e.x*input.Full, e.at, e.lasts)
	case wait:
		c.inserted, ok = e.by, e.by > 0
	case replace:
		ok = false // Its frames come from a search: see playScript.
	}
	return c, ok && c.from >= 0
}

// retime fails if the change would reach the previous or next change of the same control, and so undo it.
func (f *fatalRun) retime(c *change, e edit) bool {
	for _, what := range route.EachControl {
		before, after := what.Get(f.frames[e.at-1]), what.Get(f.frames[e.at])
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
	if held := f.frames[e.at]; e.control == route.Dash {
		c.point(sign(held.Axis(world.X)), sign(held.Axis(world.Y)), e.at+e.by)
	}
}

// heldRange returns the indexes around i over which c keeps its value. A value that is still held at the death lasts
// for ever.
func (f *fatalRun) heldRange(c route.Controls, i int) (from, to int) {
	value := c.Get(f.frames[i])
	from, to = i, i
	for from > 0 && c.Get(f.frames[from-1]) == value {
		from--
	}
	for to < len(f.frames) && c.Get(f.frames[to]) == value {
		to++
	}
	if to == len(f.frames) {
		return from, toTheEnd
	}
	return from, to
}
