package player

// move sweeps the box along each axis a pixel at a time, so that no speed can
// carry it through a solid.
func (p *Player) move(t *Tuning, room Room) {
	for dx := takeWholePixels(&p.RemX, p.SpeedX+p.DriftX); dx != 0; dx -= sign(dx) {
		dx = p.sweepX(dx, room)
		if dx != 0 && !p.tryRoundLedge(sign(dx), t, room) {
			p.SpeedX, p.RemX = 0, 0
			p.driftAgainst(sign(dx), room)
			break
		}
	}
	for dy := takeWholePixels(&p.RemY, p.SpeedY); dy != 0; dy -= sign(dy) {
		dy = p.sweepY(dy, room)
		if dy > 0 || dy < 0 && !p.tryRoundCeiling(t, room) {
			p.SpeedY, p.RemY, p.JumpHold = 0, 0, 0
			break
		}
	}
}

// takeWholePixels adds speed to the remainder, and takes the whole pixels out of it.
func takeWholePixels(remainder *int32, speed int32) int32 {
	*remainder += speed
	pixels := *remainder / SubPixels
	*remainder -= pixels * SubPixels
	return pixels
}

// sweepX moves the player until something is in the way, and returns the part of dx that is left.
func (p *Player) sweepX(dx int32, room Room) int32 {
	for ; dx > 0 && !room.Solid(p.Box().Moved(1, 0)); dx-- {
		p.X++
	}
	for ; dx < 0 && !room.Solid(p.Box().Moved(-1, 0)); dx++ {
		p.X--
	}
	return dx
}

// sweepY is sweepX for the other axis, where a one-way platform stops a fall.
func (p *Player) sweepY(dy int32, room Room) int32 {
	for ; dy > 0 && !room.Floor(p.Box()); dy-- {
		p.Y++
	}
	for ; dy < 0 && !room.Solid(p.Box().Moved(0, -1)); dy++ {
		p.Y--
	}
	return dy
}

// tryRoundCeiling slips a rising player past a corner that the head only clips.
// It never goes against the way that the player is moving.
func (p *Player) tryRoundCeiling(t *Tuning, room Room) bool {
	for reach := int32(1); reach <= t.CornerPixels; reach++ {
		for _, side := range [...]int32{p.Facing, -p.Facing} {
			if (p.SpeedX+p.DriftX)*side >= 0 && p.trySlip(side*reach, 0, 0, -1, room) {
				return true
			}
		}
	}
	return false
}

// tryRoundLedge lifts a horizontal dash onto a ledge that the feet only clip.
func (p *Player) tryRoundLedge(dx int32, t *Tuning, room Room) bool {
	if p.Dash == 0 || p.SpeedY != 0 {
		return false
	}
	for reach := int32(1); reach <= t.CornerPixels; reach++ {
		if p.trySlip(0, -reach, dx, 0, room) {
			return true
		}
	}
	return false
}

// trySlip moves aside and then ahead, if both places are free. The first move is
// shorter than the box, so nothing can lie between them.
func (p *Player) trySlip(asideX, asideY, aheadX, aheadY int32, room Room) bool {
	aside := p.Box().Moved(asideX, asideY)
	ahead := aside.Moved(aheadX, aheadY)
	if room.Solid(ahead) || room.Solid(aside) {
		return false
	}
	p.X, p.Y = ahead.X, ahead.Y
	return true
}

// Shove moves the player as a moving solid does, and reports whether the whole
// way was free. The player's own speed is untouched.
func (p *Player) Shove(dx, dy int32, room Room) bool {
	dx = p.sweepX(dx, room)
	dy = p.sweepY(dy, room)
	return dx == 0 && dy == 0
}
