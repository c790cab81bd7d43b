package route

import (
	"cmp"
	"slices"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/player"
)

// node is a run so far: its parent's, and one more line or a whole leg.
type node struct {
	parent *node
	line   input.Line   // its Frame is what is held at the end, in either case
	anchor *anchor      // set at a safe footing
	world  *world.World // kept on some nodes; the others are played again from those

	key         key
	cost, guess cost
	strain      cost  // the part of cost that is for narrow windows
	surcharge   cost  // added to its rank in the queue; see search.deferred
	section     int16 // how many waypoints it has passed
	steady      int16 // ticks since the last move
	replays     uint8 // nodes since one that keeps its world
	stride
	arriving bool // it may be at a footing, and is yet to be measured
	won      bool
	dashing  bool // all its children but the dashes have been made
}

// anchor is a leg that has been measured.
type anchor struct {
	frames []input.Frame
	onward approach
}

// framesAfter returns the frames from an ancestor, or from the start if that is nil.
func (n *node) framesAfter(ancestor *node) []input.Frame {
	var parts [][]input.Frame
	for ; n != ancestor; n = n.parent {
		if n.anchor != nil {
			parts = append(parts, n.anchor.frames)
		} else {
			parts = append(parts, input.Frames([]input.Line{n.line}))
		}
	}
	slices.Reverse(parts)
	return slices.Concat(parts...)
}

func (n *node) lastAnchor() *node {
	for n.anchor == nil {
		n = n.parent
	}
	return n
}

// beyond reports whether n seems further along than other.
func (n *node) beyond(other *node) bool {
	return n.section > other.section || n.section == other.section && n.guess < other.guess
}

// beforeTightest returns the anchor one leg before the start of the tightest leg that leads to n.
func (n *node) beforeTightest() *node {
	from, worst := n, cost(-1)
	for ; n.parent != nil; n = n.parent {
		if strain := n.strain - n.parent.strain; strain > worst {
			from, worst = n.parent, strain
		}
	}
	return cmp.Or(from.parent, from)
}

// restore puts n's world in w, and returns the steps that it took.
func (n *node) restore(w *world.World) int {
	if n.world != nil {
		w.CopyFrom(n.world)
		return 0
	}
	steps := n.parent.restore(w)
	for range n.line.Ticks {
		w.Step(n.line.Frame)
	}
	return steps + n.line.Ticks
}

// key is a coarse state. Of the nodes that share one, only the cheapest goes on.
type key struct {
	x, y, moment   int16
	section        int16
	speedX, speedY int8
	flags          uint8
}

// How coarsely a key rounds position, time and speed.
const (
	keyPixels = 4
	keyTicks  = 12
	keySpeed  = player.SubPixels // a pixel a tick
)

func (t *terrain) keyOf(w *world.World, n *node) key {
	p := &w.Player
	k := key{x: int16(p.X / keyPixels), y: int16(p.Y / keyPixels), section: n.section}
	k.speedX, k.speedY = int8(p.SpeedX/keySpeed), int8(p.SpeedY/keySpeed)
	if at := Place(p); t.timed.at(at.X, at.Y) {
		k.moment = int16(w.Tick / keyTicks)
		if !p.Grounded { // There are many more states in the air, and each has a time from its take-off.
			k.x, k.y = k.x/2*2, k.y/2*2
		}
	}
	for i, set := range [...]bool{n.flown, p.Grounded, p.CanDash, p.JumpHeld, p.JumpHold > 0, p.Coyote > 0, p.Sliding, standing(w, n.line.Frame)} {
		if set {
			k.flags |= 1 << i
		}
	}
	return k
}

// flownFlag is the first of a key's flags.
const flownFlag = 1

// rough returns a key for some cells round k, at any time and speed.
func (k key) rough() key {
	return key{x: k.x / 8, y: k.y, section: k.section, flags: k.flags & flownFlag}
}
