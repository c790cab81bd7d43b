package world

import "example.com/oncemore/player"

// This file decides which platform carries the player, under the rules where platforms move together.

// carrier returns the index of the platform that carries the player, or noPlatform. Of the platforms under the player,
// it is the one that rises fastest, and then the one under most of their feet. Firm ground wins a tie. The platform
// that already carries the player needs only half of their feet.
func (w *World) carrier() int32 {
	if !w.Player.Grounded {
		return noPlatform
	}
	carrier, rise, width := int32(noPlatform), int8(0), w.firmWidth()
	for i := range int32(len(w.fixed.platforms)) {
		e := &w.Entities[i]
		feet, deck := w.Player.Box(), e.before()
		if !w.standsOn(deck) {
			continue
		}
		under := min(feet.Right(), deck.Right()) - max(feet.X, deck.X)
		if i == w.ridden && 2*under >= player.Width {
			under = player.Width + 1
		}
		if width == 0 || -e.movedY > rise || -e.movedY == rise && under > width {
			carrier, rise, width = i, -e.movedY, under
		}
	}
	return carrier
}

// firmWidth returns how many pixels of the player's feet are on something other than a platform.
func (w *World) firmWidth() (pixels int32) {
	if !(stillSolids{w}).Floor(w.Player.Box()) {
		return 0
	}
	column := w.Player.Box()
	for column.W = 1; column.X < w.Player.X+player.Width; column.X++ {
		if (stillSolids{w}).Floor(column) {
			pixels++
		}
	}
	return pixels
}

// catch lands a player whom a platform has scooped up in mid-air.
func (w *World) catch() {
	if under := w.platformIn(soles(w.Player.Box())); under != noPlatform {
		w.Player.Catch(w.speedOf(under).y)
	}
}

// ride offers the next jump the speed of what it would leave from: the carrier, or in mid-air a wall.
func (w *World) ride(carrier int32) {
	p, ridden := &w.Player, carrier
	if !p.Grounded {
		if p.Coyote > 1 || p.Dash > 0 { // The jump would still leave from the ground that the player has just left.
			return
		}
		reach := w.Tuning().WallJumpPixels + 1
		ridden = w.platformIn(player.Box{X: p.X - reach, Y: p.Y, W: player.Width + 2*reach, H: player.Height})
	}
	if ridden != w.ridden {
		w.ridden = ridden
		p.Dismount()
	}
	if ridden != noPlatform && w.fixed.rules.jumpsKeepPlatformSpeed {
		speed := w.speedOf(ridden)
		p.Ride(speed.x, speed.y)
	}
}

// WallSpeed implements player.MovingRoom.
func (w *World) WallSpeed(b player.Box) int32 {
	wall := w.platformIn(b)
	if wall == noPlatform || (stillSolids{w}).Solid(b) {
		return 0
	}
	return w.speedOf(wall).x
}

func (w *World) speedOf(platform int32) vector {
	if w.Entities[platform].Phase == Resting {
		return vector{}
	}
	return w.fixed.platforms[platform].path.speed(&w.Entities[platform])
}
