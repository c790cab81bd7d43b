// Package player is a kinematic platformer controller in integers: run,
// variable jump, wall slide, wall jump and dash, with the small forgivenesses
// that make them feel fair. It sees the world only through a [Room].
//
// Recorded games depend on it, so the same calls always give the same moves. What
// is added comes as a new call, such as [Player.Ride] or [Player.Throw].
package player

// The size of the player's box, in pixels.
const (
	Width  = 8
	Height = 11
)

// full is a direction held all the way.
const full = 100

// Controls is what is held during one tick.
type Controls struct {
	X, Y       int32 // from -100 (left, up) to 100
	Jump, Dash bool
}

// Events is the set of things that happened during a step.
type Events uint8

// What a step can report.
const (
	Jumped Events = 1 << iota
	WallJumped
	Dashed
	Landed
)

// Player is the whole state of the controller. It holds no pointers, so an
// assignment copies it.
type Player struct {
	X, Y           int32 // the box's top left corner, in pixels
	RemX, RemY     int32 // movement not yet made, in sub-pixels
	SpeedX, SpeedY int32 // sub-pixels a tick
	Facing         int32 // -1 or 1

	Grounded bool
	Sliding  bool // down the wall that the player faces
	CanDash  bool

	// Timers, in ticks left.
	Coyote     int32
	JumpBuffer int32
	DashBuffer int32
	JumpHold   int32
	WallJump   int32
	Dash       int32

	SlideTicks int32 // spent sliding since the last jump or landing

	JumpHeld, DashHeld bool // on the tick before

	// These stay zero until Ride is called. The speeds are in sub-pixels a tick.
	RideX, RideY int32 // the speed that a platform lends to a jump
	RideTicks    int32 // ticks left in which a jump gets that speed
	DriftX       int32 // what a jump took of RideX; it moves the player besides SpeedX

	Thrown bool // set by Throw, for as long as the player is faster than a jump
}

// New returns a player at rest, with the box's top left corner at x, y.
func New(x, y int32, room Room) Player {
	p := Player{X: x, Y: y, Facing: 1, CanDash: true}
	p.Grounded = room.Floor(p.Box())
	return p
}

// Box returns the box that collides with solids.
func (p *Player) Box() Box { return Box{p.X, p.Y, Width, Height} }

// HurtBox returns the smaller box that hazards test, so that a graze is a miss.
func (p *Player) HurtBox() Box { return Box{p.X + 1, p.Y + 2, Width - 2, Height - 3} }

// Step advances the player by one tick.
func (p *Player) Step(in Controls, t *Tuning, room Room) Events {
	p.updateTimers(in, t)
	var events Events
	if p.Dash > 0 || p.DashBuffer > 0 {
		events = p.dash(in, t)
	}
	if p.Dash == 0 {
		p.run(in, t)
		p.fall(in, t, room)
	}
	p.Thrown = p.Thrown && p.outrunsAJump(t)
	if p.JumpBuffer != 0 { // After fall, so that a jump starts at full speed.
		events |= p.jump(in, t, room)
	}
	p.move(t, room)
	return events | p.land(room)
}

func (p *Player) updateTimers(in Controls, t *Tuning) {
	p.JumpBuffer = buffer(p.JumpBuffer, in.Jump && !p.JumpHeld, t)
	p.DashBuffer = buffer(p.DashBuffer, in.Dash && !p.DashHeld, t)
	p.JumpHeld, p.DashHeld = in.Jump, in.Dash
	p.WallJump = max(0, p.WallJump-1)
	p.RideTicks = max(0, p.RideTicks-1)
	p.Coyote = max(0, p.Coyote-1)
	if p.Grounded {
		p.Coyote = t.CoyoteTicks + 1 // This tick, and CoyoteTicks in the air.
	}
}

// buffer keeps a press for its own tick and BufferTicks more.
func buffer(left int32, pressed bool, t *Tuning) int32 {
	if pressed {
		return t.BufferTicks + 1
	}
	return max(0, left-1)
}

func (p *Player) land(room Room) Events {
	wasGrounded := p.Grounded
	p.Grounded = p.SpeedY >= 0 && room.Floor(p.Box())
	if !p.Grounded {
		return 0
	}
	p.SlideTicks, p.Sliding, p.DriftX = 0, false, 0
	if p.Dash == 0 {
		p.CanDash = true
	}
	if wasGrounded {
		return 0
	}
	return Landed
}

func approach(value, target, maxChange int32) int32 {
	return value + max(-maxChange, min(maxChange, target-value))
}

func sign(v int32) int32 { return max(-1, min(1, v)) }

func abs(v int32) int32 { return max(v, -v) }
