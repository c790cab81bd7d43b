package route

import (
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/player"
)

const (
	// carryOn is how many ticks an input that is already held goes on for, at least.
	carryOn = 4
	// longestHold ends a line that is getting nowhere.
	longestHold = 60
)

// dashAims leaves out the dashes downwards, which a level should not ask for.
var dashAims = [...]struct{ x, y int32 }{{1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {0, -1}}

// expand tries what the player could hold next, from n's world in s.here.
func (s *search) expand(n *node) {
	p, held := &s.here.Player, n.line.Frame
	// Buttons are let go once they do no more, so that they are ready for the next press.
	spent := p.Grounded || p.SpeedY*world.TicksPerSecond >= s.here.Tuning().ApexSpeed*player.SubPixels
	same := held.WithButton(world.Dash, false).WithAxis(world.Y, 0).WithButton(world.Jump, p.JumpHeld && !spent)
	s.try(n, same, carryOn)
	if int(n.steady) < s.hold {
		return
	}
	canJump := p.Grounded || p.Coyote > 1 || byWall(&s.here, cell-1)
	for _, x := range [...]int32{input.Full, 0, -input.Full} {
		f := same.WithAxis(world.X, x)
		if f != same {
			s.try(n, f, s.hold)
		}
		if same.Held(world.Jump) {
			s.try(n, f.WithButton(world.Jump, false), s.hold)
		} else if canJump && !p.JumpHeld {
			s.try(n, f.WithButton(world.Jump, true), s.hold)
		}
	}
	if p.CanDash && !p.DashHeld && !s.NoDash {
		// Most nodes are left behind before a dash is worth its price.
		n.dashing = true
		s.open.push(n, s.rank(n)+s.dash/2)
	}
}

func (s *search) expandDashes(n *node) {
	for _, to := range dashAims {
		f := input.Frame{}.WithAxis(world.X, to.x*input.Full).WithAxis(world.Y, to.y*input.Full)
		s.try(n, f.WithButton(world.Dash, true), int(s.here.Tuning().DashTicks)+1)
	}
}

// try holds f for some ticks, and on until the coarse state changes. A landing
// or a stop cuts it short, so that a leg ends on a node.
func (s *search) try(parent *node, f input.Frame, ticks int) {
	w, n := &s.next, parent.child()
	w.CopyFrom(&s.here)
	idlePress := f.Held(world.Jump) && !w.Player.JumpHeld
	for n.line.Ticks < longestHold {
		was := n.arriving
		s.step(&n, w, f)
		if w.Fate.Dead() {
			return
		}
		idlePress = idlePress && w.Player.JumpBuffer > 0
		if idlePress && w.Player.JumpBuffer == 1 || idlePress && n.line.Ticks >= ticks {
			return
		}
		if n.won || n.arriving && !was {
			break
		}
		if n.line.Ticks >= ticks && s.terrain.keyOf(w, &n) != parent.key {
			break
		}
	}
	if s.finish(&n, w) && !s.beaten(&n) {
		kept := n // Only a node that is kept goes on the heap.
		s.open.push(&kept, s.rank(&kept))
	}
}

func (n *node) child() node {
	return node{
		parent: n, line: input.Line{Frame: n.line.Frame}, cost: n.cost, strain: n.strain, section: n.section, steady: n.steady,
		replays: n.replays + 1, stride: n.stride, arriving: n.arriving,
	}
}

// step adds a tick to n, whose world is w.
func (s *search) step(n *node, w *world.World, f input.Frame) {
	w.Step(f)
	s.steps++
	n.cost += s.of(w, n.line.Frame, f)
	if m := (move{controls: changed(n.line.Frame, f), frame: f}); m.controls&steer != 0 || m.presses() != 0 {
		n.steady = 0
	}
	n.steady = min(n.steady+1, longestHold)
	n.line = input.Line{Ticks: n.line.Ticks + 1, Frame: f}
	for int(n.section) < len(s.Via) && s.Via[n.section].passes(w) {
		n.section++
	}
	n.won = w.Fate == world.Won
	n.arriving = n.endsLeg(w, f) || n.won
}

// finish gives n its key and its guess, and reports whether it can lead anywhere.
func (s *search) finish(n *node, w *world.World) bool {
	n.key = s.terrain.keyOf(w, n)
	if n.won {
		return int(n.section) == len(s.Via)
	}
	guess := s.sections[n.section].field.from(w)
	n.guess = guess + s.sections[n.section].rest
	return guess < unreachable
}
