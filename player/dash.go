package player

// diagonal is 1/√2 in ten-thousandths, so that a dash is as fast in all eight directions.
const diagonal = 7071

func (p *Player) dash(in Controls, t *Tuning) Events {
	switch {
	case p.Dash > 1:
		p.Dash--
		// Two fingers rarely land on the same tick, so the aim may come a little late.
		if t.DashTicks-p.Dash <= t.DashAimTicks && in.Dash && (in.X != 0 || in.Y != 0) {
			p.aim(in, t)
		}
	case p.Dash == 1:
		p.endDash(t)
	case p.DashBuffer > 0 && p.CanDash:
		p.Dash, p.CanDash, p.Sliding = t.DashTicks, false, false
		p.DashBuffer, p.JumpHold, p.WallJump = 0, 0, 0
		p.RemX, p.RemY, p.Thrown = 0, 0, false
		if p.Coyote == 0 { // A wall lends a dash nothing.
			p.Dismount()
		}
		p.aim(in, t)
		return Dashed
	}
	return 0
}

// aim points the dash along the nearest of eight directions, or straight ahead.
func (p *Player) aim(in Controls, t *Tuning) {
	x, y := sign(in.X), sign(in.Y)
	// 2/5 is close to tan 22.5°, half-way between two directions.
	if abs(in.X)*5 < abs(in.Y)*2 {
		x = 0
	}
	if abs(in.Y)*5 < abs(in.X)*2 {
		y = 0
	}
	if x == 0 && y == 0 {
		x = p.Facing
	}
	speed := perTick(t.DashSpeed)
	if x != 0 && y != 0 {
		speed = speed * diagonal / 10000
	}
	p.SpeedX, p.SpeedY, p.DriftX = x*speed, y*speed, 0
	if x != 0 {
		p.Facing = x
	}
	if y < 0 {
		p.leaveGround()
		p.addRide()
	}
}

func (p *Player) endDash(t *Tuning) {
	if p.Dash == 0 {
		return
	}
	p.Dash = 0
	p.SpeedX = p.SpeedX * min(t.DashEndSpeed, t.DashSpeed) / t.DashSpeed
	p.SpeedY = p.SpeedY * min(t.DashEndSpeed, t.DashSpeed) / t.DashSpeed
	if p.SpeedY < 0 {
		p.SpeedY = p.SpeedY * 3 / 4 // Otherwise a dash would go further upwards than sideways.
	}
}
