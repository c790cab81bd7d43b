package player

// Launch throws the player at the given speeds, in pixels a second, as a spring
// does. It ends a dash and gives it back. A speedX of 0 keeps the present one,
// up to a run. A wall jump can cut it short: see [Player.Throw].
func (p *Player) Launch(speedX, speedY int32, t *Tuning) {
	p.leaveGround()
	p.Dash, p.JumpHold, p.WallJump, p.CanDash = 0, 0, 0, true
	p.SpeedY, p.RemY = perTick(speedY), 0
	p.DriftX = 0
	p.Dismount()
	if speedX == 0 {
		p.SpeedX = max(-perTick(t.RunSpeed), min(perTick(t.RunSpeed), p.SpeedX))
		return
	}
	p.SpeedX, p.Facing, p.WallJump = perTick(speedX), sign(speedX), t.WallJumpTicks+1
}

// Throw is a [Player.Launch] that no jump can weaken: there is no wall jump for as
// long as the player is faster than one, upwards or sideways.
func (p *Player) Throw(speedX, speedY int32, t *Tuning) {
	p.Launch(speedX, speedY, t)
	p.Thrown = true
}

func (p *Player) outrunsAJump(t *Tuning) bool {
	return -p.SpeedY > perTick(t.JumpSpeed) || abs(p.SpeedX) > perTick(t.WallJumpSpeed)
}
