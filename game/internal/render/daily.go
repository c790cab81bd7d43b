package render

import (
	"image"
	"sync"

	"example.com/oncemore/game/internal/daily"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

var twistBadges = [...]string{
	daily.Mirrored: "twist.mirrored", daily.Chased: "twist.chased", daily.Moon: "twist.moon",
	daily.Ice: "twist.ice", daily.Swift: "twist.swift", daily.Rocket: "twist.rocket",
}

// TwistBadge returns the picture of a twist, which is 13 pixels square and anchored at its middle.
func TwistBadge(t daily.Twist) *canvas.Sprite { return art.Shared().Sprite(twistBadges[t]) }

var swingingBell = sync.OnceValue(func() (frames []*canvas.Sprite) {
	for _, slope := range [...]int{0, 2, 3, 2, 0, -2, -3, -2} {
		frames = append(frames, art.Tilt(art.Shared().Sprite("bell.small"), slope))
	}
	return frames
})

// DayBell returns the little bell of a day, anchored where it hangs. One that has been rung swings, and else it is an outline.
func DayBell(rung bool, tick int) *canvas.Sprite {
	const frameTicks = 8
	if !rung {
		return art.Shared().Sprite("bell.unrung")
	}
	return loop(swingingBell(), tick, frameTicks)
}

// CalendarRing returns a ring of a calendar's binding, anchored on the top edge of the leaf.
func CalendarRing() *canvas.Sprite { return art.Shared().Sprite("calendar.ring") }

// Beam draws the wooden beam that the days' bells hang from, with its top left corner at x, y.
func Beam(c canvas.Canvas, x, y, width int) {
	wood := art.Shared().Ramp("wood")
	for row, shade := range [...]int{2, 1, 0} {
		c.Fill(image.Rect(x, y+row, x+width, y+row+1), wood[shade])
	}
}
