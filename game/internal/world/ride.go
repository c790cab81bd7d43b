package world

import "example.com/oncemore/player"

// This file is which platform the player goes with, where platforms move together.

// carrier returns the index of the platform that has the player's weight, or noPlatform. Of all that
// they stand on, that is what rises most, and then what is under most of their feet. Firm ground wins
// a tie, but the platform that has them already needs only half.
func (w *World) carrier() int32 {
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
		if p.Coyote > 1 || p.Dash > 0 { // It is still the ground that the player has left.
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
	return w.fixed.platforms[platform].path.speed(&w.Entities[platform])
}
