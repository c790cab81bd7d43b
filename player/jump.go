package player

func (p *Player) jump(in Controls, t *Tuning, room Room) Events {
	if p.Coyote > 0 {
		p.endDash(t)
		p.startJump(t)
		p.boost(in, t)
		p.addRide()
		p.Dismount()
		return Jumped
	}
	if p.Thrown {
		return 0 // The press waits in the buffer, in case a wall ends the throw.
	}
	for _, side := range [...]int32{p.Facing, -p.Facing} {
		if p.nearWall(side, t, room) {
			p.endDash(t)
			p.startJump(t)
			p.Facing, p.WallJump = -side, t.WallJumpTicks+1
			p.SpeedX, p.RemX = -side*perTick(t.WallJumpSpeed), 0
			if p.RideX*side > 0 { // It would drag the player back to the wall.
				p.RideX = 0
			}
			p.addRide()
			p.Dismount()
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

// boost adds to a jump some speed in the direction held.
func (p *Player) boost(in Controls, t *Tuning) {
	if p.Thrown && in.X*p.SpeedX < 0 {
		return
	}
	top := perTick(topSpeed)
	p.SpeedX = max(-top, min(top, p.SpeedX+perTick(t.JumpBoost)*in.X/full))
}

func (p *Player) leaveGround() {
	p.Grounded, p.Sliding = false, false
	p.Coyote, p.SlideTicks = 0, 0
}

func (p *Player) nearWall(side int32, t *Tuning, room Room) bool {
	return room.Solid(p.Box().Moved(side*(t.WallJumpPixels+1), 0))
}
