package player

// rideGrace is for how many ticks after a platform has stopped, or been left, a jump still takes its speed.
const rideGrace = 10

// Ride tells the player the speed, in sub-pixels a tick, of a platform that they stand
// on or can kick off. Call it before each Step, once the platform has moved. A jump
// then takes that speed with it, except downwards, and keeps the sideways part until it lands.
func (p *Player) Ride(speedX, speedY int32) {
	if speedX != 0 || speedY < 0 { // A stop leaves the last speed to run out.
		p.RideX, p.RideY, p.RideTicks = speedX, min(0, speedY), rideGrace+2
	}
}

// Catch is for a platform that has pushed the player up, at a speed in sub-pixels a
// tick. A player who was rising more slowly than that lands on it.
func (p *Player) Catch(speedY int32) {
	if speedY < p.SpeedY && p.SpeedY < 0 && p.Dash == 0 {
		p.SpeedY, p.RemY, p.JumpHold = 0, 0, 0
	}
}

// takeRide adds the platform's speed to a jump that has just started.
func (p *Player) takeRide() {
	p.DriftX = 0
	if p.RideTicks == 0 {
		return
	}
	p.DriftX = p.RideX
	p.SpeedY += p.RideY
	if p.RideTicks > rideGrace { // The platform has made this tick's share of the move already.
		p.RemX -= p.RideX
		p.RemY -= p.RideY
	}
	p.RideTicks = 0
}

// takeRideFromWall leaves out a speed that would drag the player back to the wall.
func (p *Player) takeRideFromWall() {
	if p.RideX*p.Facing < 0 {
		p.RideX = 0
	}
	p.takeRide()
}
