package player

// move sweeps the box along each axis a pixel at a time, so that no speed can
// carry it through a solid.
func (p *Player) move(t *Tuning, room Room) {
	pixelsX := takeWholePixels(&p.RemX, p.SpeedX+p.DriftX)
	for dx := pixelsX; dx != 0; dx -= sign(dx) {
		if !p.tryMoveX(sign(dx), room) && !p.tryRoundLedge(sign(dx), t, room) {
			p.SpeedX, p.RemX = 0, 0
			p.driftAgainst(sign(dx), room)
			break
		}
	}
	pixelsY := takeWholePixels(&p.RemY, p.SpeedY)
	for dy := pixelsY; dy != 0; dy -= sign(dy) {
		if !p.tryMoveY(sign(dy), room) && (dy > 0 || !p.tryRoundCeiling(t, room)) {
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

func (p *Player) tryMoveX(dx int32, room Room) bool {
	if room.Solid(p.Box().Moved(dx, 0)) {
		return false
	}
	p.X += dx
	return true
}

func (p *Player) tryMoveY(dy int32, room Room) bool {
	if dy > 0 && room.Floor(p.Box()) || dy < 0 && room.Solid(p.Box().Moved(0, dy)) {
		return false
	}
	p.Y += dy
	return true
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
	for dx != 0 && p.tryMoveX(sign(dx), room) {
		dx -= sign(dx)
	}
	for dy != 0 && p.tryMoveY(sign(dy), room) {
		dy -= sign(dy)
	}
	return dx == 0 && dy == 0
}
