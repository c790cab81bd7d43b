package player

func (p *Player) run(in Controls, t *Tuning) {
	x := p.steering(in)
	if x != 0 {
		p.Facing = sign(x)
	}
	accel := t.RunAccel
	if p.SpeedX*sign(x) > perTick(t.RunSpeed) {
		accel = t.RunBrake
	}
	if !p.Grounded {
		accel = accel * t.AirPercent / 100
	}
	p.SpeedX = approach(p.SpeedX, perTick(t.RunSpeed)*x/full, accel)
}

// steering returns the direction held. Just after a wall jump it is away from
// the wall, as the player is most likely still pushing into it.
func (p *Player) steering(in Controls) int32 {
	if p.WallJump > 0 {
		return p.Facing * full
	}
	return in.X
}

func (p *Player) fall(in Controls, t *Tuning, room Room) {
	if p.Grounded && room.Floor(p.Box()) {
		p.SpeedY, p.RemY, p.JumpHold = 0, 0, 0
		return
	}
	limit := perTick(t.FallSpeed)
	p.Sliding = p.SpeedY >= 0 && p.steering(in) != 0 && room.Solid(p.Box().Moved(p.Facing, 0))
	if p.Sliding {
		slow := min(limit, perTick(t.WallSlideSpeed))
		limit = slow + (limit-slow)*p.SlideTicks/t.WallSlideTicks
		p.SlideTicks = min(p.SlideTicks+1, t.WallSlideTicks)
	}
	if p.JumpHold > 0 && in.Jump {
		p.JumpHold--
		return
	}
	p.JumpHold = 0
	gravity := t.Gravity
	if in.Jump && abs(p.SpeedY) < perTick(t.ApexSpeed) {
		gravity = (gravity + 1) / 2
	}
	p.SpeedY = approach(p.SpeedY, limit, gravity)
}
