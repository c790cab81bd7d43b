package player

const (
	// rideGrace is for how many ticks after a platform has stopped, or been left, a jump still takes its speed.
	rideGrace = 10
	// justRidden is RideTicks during a Step that comes straight after Ride.
	justRidden = rideGrace + 1
)

// MovingRoom is a [Room] that knows how fast its walls move. In any other, a wall
// takes all of the speed that a jump has kept from a platform.
type MovingRoom interface {
	Room
	// WallSpeed returns the sideways speed, in sub-pixels a tick, of the solid that b overlaps.
	WallSpeed(b Box) int32
}

// Ride tells the player the speed, in sub-pixels a tick, of a platform that they stand on or can kick off. Call it
// before each Step, once the platform has moved. A jump or an upward dash then adds that speed, except for any
// downward part, and keeps the sideways part until the player lands.
func (p *Player) Ride(speedX, speedY int32) {
	if speedX != 0 || speedY < 0 { // A stop leaves the last speed to run out.
		p.RideX, p.RideY, p.RideTicks = speedX, min(0, speedY), justRidden+1 // Step counts one down first.
	}
}

// Dismount forgets the speed given to Ride. Call it when the next jump would leave from something else.
func (p *Player) Dismount() { p.RideX, p.RideY, p.RideTicks = 0, 0, 0 }

// Catch is for a platform that has pushed the player up, at a speed in sub-pixels a
// tick. A player who was rising more slowly than that lands on it.
func (p *Player) Catch(speedY int32) {
	if speedY < p.SpeedY && p.SpeedY < 0 && p.Dash == 0 {
		p.SpeedY, p.RemY, p.JumpHold = 0, 0, 0
	}
}

// addRide adds the platform's speed to a move that has just been set going.
func (p *Player) addRide() {
	p.DriftX = 0
	if p.RideTicks == 0 {
		return
	}
	p.DriftX = p.RideX
	p.SpeedY += p.RideY
	if p.RideTicks == justRidden { // The platform has made this tick's share of the move already.
		p.RemX -= p.RideX
		p.RemY -= p.RideY
	}
}

// driftAgainst slows the drift to the speed of a wall that is in the way, on one side.
func (p *Player) driftAgainst(side int32, room Room) {
	if p.DriftX*side <= 0 {
		return
	}
	var wallSpeed int32
	if moving, ok := room.(MovingRoom); ok {
		wallSpeed = moving.WallSpeed(p.Box().Moved(side, 0))
	}
	p.DriftX = side * max(0, min(side*p.DriftX, side*wallSpeed))
}
