package player

func (p *Player) jump(in Controls, t *Tuning, room Room) Events {
	if p.JumpBuffer == 0 {
		return 0
	}
	if p.Coyote > 0 {
		p.endDash(t)
		p.startJump(t)
		top := perTick(topSpeed)
		p.SpeedX = max(-top, min(top, p.SpeedX+perTick(t.JumpBoost)*in.X/full))
		return Jumped
	}
	for _, side := range [...]int32{p.Facing, -p.Facing} {
		if p.nearWall(side, t, room) {
			p.endDash(t)
			p.startJump(t)
			p.Facing, p.WallJump = -side, t.WallJumpTicks+1
			p.SpeedX, p.RemX = -side*perTick(t.WallJumpSpeed), 0
			return WallJumped
		}
	}
	return 0
}

func (p *Player) startJump(t *Tuning) {
	p.leaveGround()
	p.JumpBuffer = 0
	p.SpeedY, p.RemY = -perTick(t.JumpSpeed), 0 // With no remainder, every jump is as high.
	p.JumpHold = t.JumpHoldTicks
}

func (p *Player) leaveGround() {
	p.Grounded, p.Sliding = false, false
	p.Coyote, p.SlideTicks = 0, 0
}

func (p *Player) nearWall(side int32, t *Tuning, room Room) bool {
	return room.Solid(p.Box().Moved(side*(t.WallJumpPixels+1), 0))
}

// Launch throws the player at the given speeds, in pixels a second, as a spring
// does. It ends a dash and gives it back. A speedX of 0 keeps the present one,
// up to a run.
func (p *Player) Launch(speedX, speedY int32, t *Tuning) {
	p.leaveGround()
	p.Dash, p.JumpHold, p.WallJump, p.CanDash = 0, 0, 0, true
	p.SpeedY, p.RemY = perTick(speedY), 0
	if speedX == 0 {
		p.SpeedX = max(-perTick(t.RunSpeed), min(perTick(t.RunSpeed), p.SpeedX))
		return
	}
	p.SpeedX, p.Facing, p.WallJump = perTick(speedX), sign(speedX), t.WallJumpTicks+1
}
